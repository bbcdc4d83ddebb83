#include "nav/waypoints/walls.hpp"

#include <array>
#include <cstdlib>

namespace foothold {
namespace {

using Corners = std::array<Vec2, 4>;

/// Sides are linear in the point, so what holds at all four corners holds between them.
bool is_out_of_the_way(const Segment& wall, const Corners& corners, Vec2 to) {
    int sides = wall.side_of(to);
    for (const Vec2 corner : corners) sides += wall.side_of(corner);
    if (std::abs(sides) == 5) return true;
    sides = 0;
    for (const Vec2 corner : corners) {
        const Segment line{to, corner};
        sides += line.side_of(wall.from) + line.side_of(wall.to);
    }
    return std::abs(sides) == 8;
}

}  // namespace

Walls::Walls(Vec2 size, std::span<const Segment> walls) : walls_(walls), index_(size, walls.size()) {
    for (const Segment& wall : walls) {
        index_.add(static_cast<std::uint32_t>(bounds_.size()), wall.bounds());
        bounds_.push_back(wall.bounds());
    }
}

bool Walls::is_clear(Vec2 from, Vec2 to) const {
    const Segment line{from, to};
    const Bounds bounds = line.bounds();
    return !index_.any_near(bounds, [&](std::uint32_t wall) {
        return bounds_[wall].overlaps(bounds) && walls_[wall].meets(line);
    });
}

Sight Walls::sight(const Bounds& from, Vec2 to) const {
    const Corners corners{from.low, {from.high.x, from.low.y}, from.high, {from.low.x, from.high.y}};
    const Bounds hull{Bounds::of(from.low, to).low, Bounds::of(from.high, to).high};
    bool is_whole = true;
    const bool is_hidden = index_.any_near(hull, [&](std::uint32_t id) {
        const Segment& wall = walls_[id];
        if (!bounds_[id].overlaps(hull) || is_out_of_the_way(wall, corners, to)) return false;
        is_whole = false;
        // One wall's shadow is convex.
        return std::ranges::all_of(corners, [&](Vec2 corner) { return wall.meets({corner, to}); });
    });
    return is_hidden ? Sight::none : is_whole ? Sight::whole : Sight::unsure;
}

}  // namespace foothold
