#pragma once
#include <array>

#include "runner/rules/actors.hpp"

namespace foothold::runner {

/// The part of the rules that a variant replaces. The engine reads a policy through the state's own copy of
/// it, so another may hold settings where this has constants.
struct ClassicPolicy {
    static constexpr int most_runners = 1;  ///< The first in reading order are kept.
    static constexpr int most_guards = 5;   ///< The last are kept.
    static constexpr Tick hole_ticks = 186;
    static constexpr Tick held_ticks = 66;

    /// How many turns the guards share in a tick. The more of them there are, the slower each is.
    [[nodiscard]] static int turns(Tick tick, int guards) {
        static constexpr std::array<std::array<std::uint8_t, 6>, most_guards + 1> by_guards_and_tick{{
            {0, 0, 0, 0, 0, 0},
            {0, 1, 0, 1, 0, 1},
            {1, 1, 1, 1, 1, 1},
            {1, 2, 1, 1, 2, 1},
            {1, 2, 2, 1, 2, 2},
            {2, 2, 2, 2, 2, 2},
        }};
        return by_guards_and_tick[guards][static_cast<unsigned>(tick) % 6];
    }

    /// The runner whom a guard is after.
    [[nodiscard]] static const Runner& target(const auto& state, const Guard& /*guard*/) {
        return state.runners[0];
    }

    [[nodiscard]] static Outcome outcome(const auto& state) {
        const Runner& runner = state.runners[0];
        if (!runner.is_alive()) return Outcome::lost;
        return state.is_exit_open() && runner.y == 0 && runner.dy == 0 ? Outcome::won : Outcome::running;
    }

    bool operator==(const ClassicPolicy&) const = default;
};

}  // namespace foothold::runner
