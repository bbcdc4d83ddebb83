#include <utility>

#include "nav/waypoints/graph_parts.hpp"

namespace foothold {

std::string_view WaypointPlan::flaw() const {
    if (!Bounds{{1, 1}, {max_side, max_side}}.holds(size))
        return "the world's sides must be from 1 to 1,048,576";
    if (grid_side < 1 || grid_side > max_grid_side) return "the grid's side must be from 1 to 1,024";
    if (reach < 0 || reach > 2 * max_side) return "the reach must be from 0 to 2,097,152";
    if (waypoints.size() > max_waypoints) return "there are more than 65,536 waypoints";
    if (!std::ranges::all_of(waypoints, [&](Vec2 at) { return Bounds{{}, size}.holds(at); }))
        return "a waypoint is outside the world";
    const Bounds near = Bounds::around({}, Vec2{max_side, max_side} * 2);
    if (!std::ranges::all_of(
            walls, [&](const Segment& wall) { return near.holds(wall.from) && near.holds(wall.to); }))
        return "a wall is more than 2,097,152 from the world's corner";
    if (links.empty()) return {};
    const Walls sight(size, walls);
    for (const WaypointLink& link : links) {
        if (std::max(link.from, link.to) >= waypoints.size())
            return "a link names a waypoint that is not there";
        if (!sight.is_clear(waypoints[link.from], waypoints[link.to])) return "a link crosses a wall";
    }
    return {};
}

WaypointGraph::Parts::Parts(WaypointPlan sound_plan)
    : plan(std::move(sound_plan)), walls(plan.size, plan.walls), grid(plan, walls) {
    std::vector<std::pair<WaypointId, WaypointId>> arcs;
    const auto join = [&](WaypointId a, WaypointId b) { arcs.insert(arcs.end(), {{a, b}, {b, a}}); };
    for (const WaypointLink& link : std::exchange(plan.links, {})) join(link.from, link.to);
    for (WaypointId from = 0; from < plan.waypoints.size(); ++from) {
        const Vec2 at = plan.waypoints[from];
        grid.waypoints().for_each_near(Bounds::around(at, {plan.reach, plan.reach}), [&](WaypointId to) {
            const Vec2 other = plan.waypoints[to];
            if (from < to && squared(other - at) <= squared({plan.reach, 0}) && walls.is_clear(at, other))
                join(from, to);
        });
        links.add_node();
    }
    std::ranges::sort(arcs);
    arcs.erase(std::unique(arcs.begin(), arcs.end()), arcs.end());
    for (const auto& [from, to] : arcs) {
        const std::int32_t cost = length(plan.waypoints[to] - plan.waypoints[from]);
        links.add_arc(from, {to, static_cast<Cost>(cost)});
        longest_link = std::max(longest_link, cost);
        if (from < to) plan.links.push_back({from, to});
    }
}

std::optional<WaypointGraph> WaypointGraph::of(WaypointPlan plan) {
    if (!plan.flaw().empty()) return std::nullopt;
    return WaypointGraph(std::make_shared<const Parts>(std::move(plan)));
}

const WaypointPlan& WaypointGraph::plan() const {
    return parts_->plan;
}

bool WaypointGraph::is_clear(Vec2 from, Vec2 to) const {
    return parts_->walls.is_clear(from, to);
}

std::optional<WaypointId> WaypointGraph::nearest(Vec2 place) const {
    return parts_->grid.nearest(place);
}

}  // namespace foothold
