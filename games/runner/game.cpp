#include "runner/agents/seats.hpp"
#include "runner/runner.hpp"

namespace foothold::runner {

const session::Game& game() {
    static const session::Game runner{
        .name = "runner",
        .rules_version = 1,
        .tick_rate = 23,
        .patience = 23 * 60 * 5,
        .options = {"carry", "birth"},
        .tallies = {"score", "gold"},
        .bots =
            {
                {"classic", guard_role,
                 [](const session::Match&, int seat, std::uint64_t) { return make_classic_guard(seat); }},
            },
        .start = Match::start,
    };
    return runner;
}

}  // namespace foothold::runner
