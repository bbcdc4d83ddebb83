#include "level/shape_rects.hpp"

#include <algorithm>
#include <span>
#include <tuple>

#include "core/scan.hpp"

namespace foothold {
namespace {

/// Adds the parts of `span` that no span of `above` covers. `above` is sorted by its left ends.
void add_uncovered(Rect span, std::span<const Rect> above, std::vector<Rect>& tops) {
    for (const Rect& cover : above) {
        if (cover.left >= span.right) break;
        if (cover.left > span.left) tops.push_back({span.left, span.top, cover.left, span.bottom});
        span.left = std::max(span.left, cover.right);
    }
    if (span.left < span.right) tops.push_back(span);
}

}  // namespace

ShapeRects rects_of(const Shape& shape, int width, int height) {
    std::vector<Rect> spans;
    const auto scan = shape.closed ? scan_polygon : scan_polyline;
    scan(shape.points, width, height, [&](int y, int left, int right) {
        spans.push_back({left, y, right, y + 1});
    });

    ShapeRects rects;
    std::ranges::sort(spans, {},
                      [](const Rect& span) { return std::tuple(span.top, span.left, span.right); });
    for (const Rect& span : spans) {
        add_uncovered(span, std::ranges::equal_range(spans, span.top - 1, {}, &Rect::top), rects.tops);
    }

    std::ranges::sort(spans, {},
                      [](const Rect& span) { return std::tuple(span.left, span.right, span.top); });
    for (const Rect& span : spans) {
        Rect* last = rects.fill.empty() ? nullptr : &rects.fill.back();
        if (last != nullptr && last->left == span.left && last->right == span.right &&
            last->bottom >= span.top) {
            last->bottom = span.bottom;
        } else {
            rects.fill.push_back(span);
        }
    }
    return rects;
}

}  // namespace foothold
