#include "runner/levels/own_levels.hpp"
#include "runner/runner.hpp"

namespace foothold::runner {

const session::Show& show() {
    static const session::Show runner{
        .game = &game(),
        .title = "Lode Runner",
        .aim = "Take all the gold, then climb to the top. Dig holes to trap the guards.",
        .speeds = {14, 18, 23, 29, 35},
        .lives = 5,
        .most_lives = 100,
        .waits_for_first_key = true,
        .level_sets = own_level_sets,
    };
    return runner;
}

}  // namespace foothold::runner
