#pragma once
#include <span>
#include <vector>

#include "level/terrain.hpp"

namespace foothold::scene {

/// The parts of the terrain that some footholds are on, in the level's pixels.
struct ReachedGround {
    std::vector<Box> floors;  ///< The space, a cell high, over each level stretch of floor.
    std::vector<Box> holds;   ///< The parts of ladders, ropes and water. None overlaps another.
};

/// Footholds are samples about a cell apart, and may hang over an edge. This joins them up along the floor's
/// own surface, slopes included, and stops at each edge, wall and hazard.
[[nodiscard]] ReachedGround reached_ground(const Terrain& terrain, std::span<const Box> footholds);

}  // namespace foothold::scene
