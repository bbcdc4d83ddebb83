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

std::vector<Rect> tops_of(std::vector<Rect> rects) {
    std::ranges::sort(
        rects, {}, [](const Rect& rect) { return std::tuple(rect.bottom, rect.left, rect.right, rect.top); });
    std::vector<Rect> tops;
    for (const Rect& rect : rects) {
        const auto first = std::ranges::lower_bound(rects, rect.top, {}, &Rect::bottom);
        add_uncovered({rect.left, rect.top, rect.right, rect.top + 1},
                      {first, std::ranges::upper_bound(rects, rect.top, {}, &Rect::bottom)}, tops);
    }
    return tops;
}

ShapeRects rects_of(const Shape& shape, int width, int height) {
    std::vector<Rect> spans;
    const auto scan = shape.closed ? scan_polygon : scan_polyline;
    scan(shape.points, width, height, [&](int y, int left, int right) {
        spans.push_back({left, y, right, y + 1});
    });

    ShapeRects rects;
    rects.tops = tops_of(spans);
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
