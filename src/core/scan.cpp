#include "core/scan.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace foothold {
namespace {

/// The first pixel whose centre is at or past `position`, kept within 0 to `limit`.
int pixel_from(double position, int limit) {
    return static_cast<int>(std::clamp(std::ceil(position - 0.5), 0.0, static_cast<double>(limit)));
}

double x_at(Point from, Point to, double y) {
    return from.x +
           (y - from.y) * (static_cast<double>(to.x) - from.x) / (static_cast<double>(to.y) - from.y);
}

void scan_segment(Point top, Point bottom, int width, int height, const SpanSink& sink) {
    // Row y takes the part of the line from y - 0.5 to y + 0.5, so a level line at y lies on top of row y.
    const int first = pixel_from(top.y, height);
    const int last = std::min(pixel_from(bottom.y, height), height - 1);
    if (bottom.y < -0.5F) return;
    for (int y = first; y <= last; ++y) {
        const bool level = top.y == bottom.y;
        const double enter = level ? top.x : x_at(top, bottom, std::max<double>(y - 0.5, top.y));
        const double leave = level ? bottom.x : x_at(top, bottom, std::min<double>(y + 0.5, bottom.y));
        if (std::max(enter, leave) < -0.5) continue;
        const int left = pixel_from(std::min(enter, leave), width);
        const int right = std::min(std::max(pixel_from(std::max(enter, leave), width), left + 1), width);
        if (left < right) sink(y, left, right);
    }
}

}  // namespace

void scan_polygon(std::span<const Point> points, int width, int height, const SpanSink& sink) {
    if (points.size() < 3) return;
    const auto [top, bottom] = std::ranges::minmax(points, {}, &Point::y);
    std::vector<double> crossings;
    for (int y = pixel_from(top.y, height); y < pixel_from(bottom.y, height); ++y) {
        const double centre = y + 0.5;
        crossings.clear();
        Point from = points.back();
        for (const Point to : points) {
            if ((from.y <= centre) != (to.y <= centre)) crossings.push_back(x_at(from, to, centre));
            from = to;
        }
        std::ranges::sort(crossings);
        for (std::size_t i = 0; i + 1 < crossings.size(); i += 2) {
            // A centre right on a side counts as inside, so that mirrored slopes are mirror images.
            const int left = pixel_from(crossings[i], width);
            const int right = width - pixel_from(width - crossings[i + 1], width);
            if (left < right) sink(y, left, right);
        }
    }
}

void scan_polyline(std::span<const Point> points, int width, int height, const SpanSink& sink) {
    for (std::size_t i = 1; i < points.size(); ++i) {
        const bool descends = points[i - 1].y <= points[i].y;
        scan_segment(points[descends ? i - 1 : i], points[descends ? i : i - 1], width, height, sink);
    }
}

}  // namespace foothold
