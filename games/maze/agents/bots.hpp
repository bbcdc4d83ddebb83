#pragma once
#include "maze/match.hpp"

namespace foothold::maze {

/// Makes for the nearest gem by the first way that it can live through, which it finds by playing ahead in a
/// copy with draws of its own.
[[nodiscard]] std::unique_ptr<session::Agent> make_dodger(std::uint64_t seed);

/// A player with a habit, for learning monsters to catch. At a fork he takes the way that is furthest to the
/// `habit` side four times in five, and otherwise any. He heeds no monster.
[[nodiscard]] std::unique_ptr<session::Agent> make_creature_of_habit(Side habit, std::uint64_t seed);

}  // namespace foothold::maze
