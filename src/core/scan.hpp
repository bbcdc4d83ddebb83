#pragma once
#include <foothold/geometry.hpp>
#include <functional>
#include <span>

namespace foothold {

/// Takes the pixels of row `y` from `left` up to, but not including, `right`.
using SpanSink = std::function<void(int y, int left, int right)>;

/// The pixels whose centres lie inside the polygon (even-odd rule), within 0,0 to `width`,`height`.
void scan_polygon(std::span<const Point> points, int width, int height, const SpanSink& sink);

/// A line one pixel thick and without diagonal cracks, below or right of the polyline; clipped likewise.
void scan_polyline(std::span<const Point> points, int width, int height, const SpanSink& sink);

}  // namespace foothold
