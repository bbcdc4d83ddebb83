#include "carts/agents/floor_plan.hpp"

namespace foothold::carts {
namespace {

// In pixels, along each axis.
constexpr int wall_margin = 4;     ///< The most that keeps a round cart's middle outside a square corner.
constexpr int corner_margin = 10;  ///< The most that leaves room for a cart in a gap of one cell.

/// Joins the sides of the fittings that face `out` into long walls.
void add_walls(const Shop& shop, Vec2 out, std::vector<Segment>& walls) {
    const Vec2 along{out.y * out.y, out.x * out.x};
    const auto is_face = [&](Vec2 cell) { return shop.is_solid(cell) && !shop.is_solid(cell + out); };
    // A cell's pixels run from 0 to 15, so its far side is one less than the next cell's near side.
    const Bounds grown{{-wall_margin, -wall_margin}, Vec2{1, 1} * (tile_pixels - 1 + wall_margin)};
    for (int y = -1; y <= shop.height; ++y) {
        for (int x = -1; x <= shop.width; ++x) {
            const Vec2 first{x, y};
            if (!is_face(first) || is_face(first - along)) continue;
            Vec2 last = first;
            while (is_face(last + along)) last += along;
            walls.push_back({first * tile_pixels + grown.clamped((out - along) * tile),
                             last * tile_pixels + grown.clamped((out + along) * tile)});
        }
    }
}

}  // namespace

WaypointGraph waypoints_of(const Shop& shop) {
    constexpr int steps_served = 4;
    WaypointPlan plan{.size = shop.size_in_pixels(), .reach = (2 * steps_served + 2) * tile_pixels};
    for (const Vec2 side : sides) add_walls(shop, side, plan.walls);

    std::vector<bool> is_served(shop.cells.size());
    const auto add = [&](Vec2 cell, Vec2 offset) {
        plan.waypoints.push_back(in_pixels(middle_of(cell)) + offset);
        for (const Vec2 near : shop.flood(cell, steps_served)) is_served[shop.index_of(near)] = true;
    };
    const std::vector<Vec2> floor = shop.flood(cell_of(shop.starts[0]));
    for (const Vec2 cell : floor) {
        for (const Vec2 to : {Vec2{1, 1}, Vec2{-1, 1}, Vec2{-1, -1}, Vec2{1, -1}}) {
            if (shop.is_solid(cell + to) && !shop.is_solid(cell + Vec2{to.x, 0}) &&
                !shop.is_solid(cell + Vec2{0, to.y}))
                add(cell, to * (tile_pixels / 2 - corner_margin));
        }
    }
    for (const Vec2 cell : floor) {
        if (!is_served[shop.index_of(cell)]) add(cell, {});
    }
    return WaypointGraph::of(std::move(plan)).value();
}

}  // namespace foothold::carts
