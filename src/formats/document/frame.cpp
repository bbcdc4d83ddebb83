#include "formats/document/frame.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace foothold::formats {
namespace {

/// Drops the rounding errors of scaling and turning.
Point snapped(Vec pixels) {
    constexpr double steps = 256;
    return {static_cast<float>(std::rint(pixels.x * steps) / steps),
            static_cast<float>(std::rint(pixels.y * steps) / steps)};
}

}  // namespace

Vec Frame::size() const {
    return {std::hypot(across.x, across.y), std::hypot(down.x, down.y)};
}

Frame Frame::turned(double degrees) const {
    const double angle = degrees * std::numbers::pi / 180;
    const Frame axes{{}, {std::cos(angle), std::sin(angle)}, {-std::sin(angle), std::cos(angle)}};
    return {axes.at(corner), axes.at(across), axes.at(down)};
}

Frame Frame::flipped(Flips flips) const {
    const Vec from{flips.across ? 1.0 : 0.0, flips.down ? 1.0 : 0.0};
    Frame frame = part(from, Vec{1, 1} - from);
    if (flips.diagonal) std::swap(frame.across, frame.down);
    return frame;
}

Frame Frame::part(Vec from, Vec to) const {
    return {at(from), across * (to.x - from.x), down * (to.y - from.y)};
}

std::vector<Point> Frame::place(const Outline& outline) const {
    std::vector<Point> points(outline.points.size());
    std::ranges::transform(outline.points, points.begin(), [&](Vec point) { return snapped(at(point)); });
    return points;
}

Box Frame::bounds() const {
    return bounds_of(
        std::array{snapped(corner), snapped(at({1, 0})), snapped(at({1, 1})), snapped(at({0, 1}))});
}

Box bounds_of(std::span<const Point> points) {
    const auto [left, right] = std::ranges::minmax(points, {}, &Point::x);
    const auto [top, bottom] = std::ranges::minmax(points, {}, &Point::y);
    return {left.x, top.y, right.x - left.x, bottom.y - top.y};
}

}  // namespace foothold::formats
