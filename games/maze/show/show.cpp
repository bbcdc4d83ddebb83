#include "maze/agents/player.hpp"
#include "maze/levels/generator.hpp"
#include "maze/levels/level_file.hpp"
#include "maze/maze.hpp"
#include "maze/show/debugger.hpp"
#include "maze/show/presenter.hpp"

namespace foothold::maze {
namespace {

constexpr auto level_files = std::to_array<formats::EmbeddedFile>({
#include "levels.inc"
});
constexpr int generated_levels = 24;

std::vector<session::LevelSet> level_sets() {
    session::LevelSet generated{"Generated mazes"};
    for (int seed = 1; seed <= generated_levels; ++seed) generated.levels.push_back(generate(seed));
    return {{"The crypt", read_levels({"crypt", std::string(level_files[0].text)}).value()}, generated};
}

std::string blank_level() {
    constexpr int columns = 25;
    constexpr int rows = 15;
    const std::string wall = std::string(columns, symbol::wall) + "\n";
    std::string text = wall;
    for (int y = 2; y < rows; ++y)
        text += symbol::wall + std::string(columns - 2, symbol::floor) + symbol::wall + "\n";
    text[wall.size() + 1] = symbol::start;
    text[text.size() - 3] = symbol::exit;
    return text + wall;
}

std::vector<std::string> remarks_on(std::string_view text) {
    const formats::Result<Board> board = Board::read({.text = std::string(text)});
    if (!board) {
        const formats::Error& error = board.error();
        const std::string place = error.line == 0 ? ""
                                                  : " in row " + std::to_string(error.line) + ", column " +
                                                        std::to_string(error.column);
        return {"It cannot be played: " + error.what + place + "; " + error.remedy + "."};
    }
    std::vector<std::string> remarks;
    if (board->cells_of(symbol::gem).empty())
        remarks.emplace_back("There are no gems, so the gate is open from the start.");
    for (const Breed& breed : breeds) {
        const auto is_walled_off = [&](Vec2 home) {
            return board->distance(home, board->start()) == Board::unreachable;
        };
        if (std::ranges::any_of(board->cells_of(breed.symbol), is_walled_off))
            remarks.push_back("One " + std::string(breed.name) + " is walled off.");
    }
    return remarks;
}

session::Editing editing() {
    std::vector<session::Brush> brushes{{symbol::floor, "floor"},       {symbol::wall, "wall"},
                                        {symbol::gem, "gem"},           {symbol::heart, "heart"},
                                        {symbol::start, "start", true}, {symbol::exit, "gate", true}};
    for (const Breed& breed : breeds) brushes.push_back({breed.symbol, breed.name});
    return {.brushes = brushes,
            .blank = blank_level(),
            .exports = {{"Maze levels", ".maze", session::level_file_of}},
            .draw = draw_plan,
            .remarks = remarks_on};
}

}  // namespace

const session::Show& show() {
    static const session::Show maze{
        .game = &game(),
        .title = "Maze",
        .aim = "Take every gem, then leave by the gate. A spark sends a monster home for a while.",
        .draw_title = draw_title,
        .speeds = {12, 18, tick_rate, 30, 36},
        .waits_for_first_key = true,
        .controls = controls(),
        .options =
            {{"learning", "Learning", {"on", "off"}, "Whether owls learn which way you like to turn."}},
        .switches = debug_switches(),
        .level_sets = level_sets,
        .make_player = [](int, const session::Pad& pad, const session::Options&) { return make_player(pad); },
        .make_presenter = make_presenter,
        .editing = editing(),
        .varies_seed = true,
    };
    return maze;
}

}  // namespace foothold::maze
