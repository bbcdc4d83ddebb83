#pragma once
#include "maze/rules/state.hpp"

/// What each instruction means in this game.
namespace foothold::maze {

/// The world as one pack's scripts see it.
struct Turn {
    const Board& board;
    State& state;
    std::size_t breed = 0;

    [[nodiscard]] Pack& pack() const { return state.packs[breed]; }
};

/// The standard instructions, the extensions, and the maze's own.
[[nodiscard]] const mind::Instructions<Turn>& instructions();

/// Readies a pack for its scripts at the start of a beat: it wakes or pauses each monster.
void begin_beat(const Turn& turn);

/// Where the player will walk if he takes the `habit` side wherever it is open, from his next cell on.
[[nodiscard]] std::vector<Vec2> forecast(const Board& board, const Player& player, Side habit);

/// The habit that a CUT instruction counts on; nothing for any other.
[[nodiscard]] std::optional<Side> habit_behind(mind::Op op);

}  // namespace foothold::maze
