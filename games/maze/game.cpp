#include "maze/agents/bots.hpp"
#include "maze/levels/generator.hpp"
#include "maze/levels/level_file.hpp"
#include "maze/maze.hpp"
#include "maze/rules/turn.hpp"

namespace foothold::maze {
namespace {

session::Bot creature_of_habit(std::string_view name, Side habit) {
    return {name, player_role, [habit](const session::Match&, int, std::uint64_t seed) {
                return make_creature_of_habit(habit, seed);
            }};
}

}  // namespace

const session::Game& game() {
    static const session::Game maze{
        .name = "maze",
        .rules_version = 1,
        .tick_rate = tick_rate,
        .patience = tick_rate * 60 * 5,
        .options = {"script", "peaceful", "learning"},
        .tallies = {"score", "gems", "banished", "wounds"},
        .bots = {{"dodger", player_role,
                  [](const session::Match&, int, std::uint64_t seed) { return make_dodger(seed); }},
                 creature_of_habit("left-handed", Side::left),
                 creature_of_habit("right-handed", Side::right)},
        .start = Match::start,
        .generate = [](std::uint64_t seed, const session::Options&) { return generate(seed); },
        .read_levels =
            [](const std::filesystem::path& path) {
                return formats::read_source(path).and_then(read_levels);
            },
        .instructions = &instructions(),
    };
    return maze;
}

}  // namespace foothold::maze
