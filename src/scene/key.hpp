#pragma once
#include <foothold/check.hpp>

#include <foothold/kit/scene.hpp>
#include "level/terrain.hpp"

namespace foothold::scene {

/// Explains each material and mark that the check's picture shows, and no others, in as many rows of `width`
/// as it takes. Gives the y of its bottom.
float add_key(Figures& to, Point corner, float width, const Terrain& terrain, const Level& level,
              const Report& report);

}  // namespace foothold::scene
