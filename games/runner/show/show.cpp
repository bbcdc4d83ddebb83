#include "runner/agents/player.hpp"
#include "runner/files/level_files.hpp"
#include "runner/levels/own_levels.hpp"
#include "runner/runner.hpp"
#include "runner/show/debug_layer.hpp"
#include "runner/show/editing.hpp"
#include "runner/show/presenter.hpp"
#include "runner/show/title.hpp"

namespace foothold::runner {

const session::Show& show() {
    static const session::Show runner{
        .game = &game(),
        .title = "Lode Runner",
        .aim = "Take all the gold, then climb to the top. Dig holes to trap the guards.",
        .draw_title = draw_title,
        .speeds = {14, 18, 23, 29, 35},
        .lives = 5,
        .most_lives = 100,
        .waits_for_first_key = true,
        .controls = player_controls(),
        .preferences = player_preferences(),
        .switches = debug_switches(),
        .level_sets = own_level_sets,
        .make_player = make_player,
        .make_presenter = make_presenter,
        .editing = session::Editing{brushes(), blank_level(), level_exports(), draw_level, remarks_on},
    };
    return runner;
}

}  // namespace foothold::runner
