#pragma once
#include <foothold/body.hpp>

#include "level/terrain.hpp"
#include "level/track.hpp"

namespace foothold {

/// How far beyond its open edges a level is worth following a body.
struct Range {
    Rect alive;  ///< A box that does not overlap this has left the level for good.
    /// False if the body might gain something by going further, so that cutting it off there proves nothing.
    bool is_ample = true;
};

[[nodiscard]] Range range_of(const BodySpec& spec, const Terrain& terrain, const Tracks& tracks, Point start);

}  // namespace foothold
