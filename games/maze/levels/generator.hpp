#pragma once
#include <foothold/kit/game.hpp>

namespace foothold::maze {

/// A maze of 25 by 15 cells with no dead end, 16 gems, a heart, and one monster of each breed.
[[nodiscard]] session::LevelText generate(std::uint64_t seed);

}  // namespace foothold::maze
