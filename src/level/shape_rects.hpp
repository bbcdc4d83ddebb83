#pragma once
#include <foothold/level.hpp>
#include <vector>

#include "level/terrain.hpp"

namespace foothold {

struct ShapeRects {
    std::vector<Rect> fill;
    std::vector<Rect> tops;  ///< The pixels of `fill` with none of it right above them.
};

/// The top rows of these rectangles, but for the parts on which another of them stands.
[[nodiscard]] std::vector<Rect> tops_of(std::vector<Rect> rects);

/// A shape's pixels within 0,0 to `width`,`height`, in as few rectangles as stacking equal rows gives.
[[nodiscard]] ShapeRects rects_of(const Shape& shape, int width, int height);

}  // namespace foothold
