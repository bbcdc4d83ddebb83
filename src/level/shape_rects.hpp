#pragma once
#include <foothold/level.hpp>
#include <vector>

#include "level/terrain.hpp"

namespace foothold {

struct ShapeRects {
    std::vector<Rect> fill;
    std::vector<Rect> tops;  ///< The pixels of `fill` with none of it right above them.
};

/// A shape's pixels within 0,0 to `width`,`height`, in as few rectangles as stacking equal rows gives.
[[nodiscard]] ShapeRects rects_of(const Shape& shape, int width, int height);

}  // namespace foothold
