#pragma once
#include <foothold/waypoints.hpp>

#include "nav/waypoints/walls.hpp"

namespace foothold {

/// Lists, for each cell of a grid, the waypoints that can be the nearest in sight of some point of it. One
/// waypoint for a cell would not do, since a wall may cut through the cell.
class NearestGrid {
public:
    /// Both must outlive it.
    NearestGrid(const WaypointPlan& plan, const Walls& walls);

    /// See WaypointGraph::nearest().
    [[nodiscard]] std::optional<WaypointId> nearest(Vec2 place) const;
    [[nodiscard]] const SpatialIndex& waypoints() const { return index_; }

private:
    /// A waypoint, and the square of its distance from a place or from the nearest point of a cell.
    struct Near {
        std::int64_t square = INT64_MAX;
        WaypointId id = UINT32_MAX;

        bool operator<(const Near& other) const {
            return square != other.square ? square < other.square : id < other.id;
        }
    };
    struct Entry {
        std::uint16_t id = 0;
        bool is_in_sight = false;  ///< Of the whole cell, so that no line need be tried.
    };
    struct Listing {
        std::uint32_t first = 0;
        std::uint32_t count = 0;
        std::int64_t unlisted = INT64_MAX;  ///< No waypoint that matters and is left out has a lesser square.
    };

    /// Those within `radius` of the rectangle, in no order.
    void gather(const Bounds& from, std::int32_t radius, std::vector<Near>& found) const;
    [[nodiscard]] Listing list(const Bounds& cell, std::span<Near> found, std::int64_t unfound);
    [[nodiscard]] std::optional<WaypointId> search(Vec2 place) const;

    const WaypointPlan& plan_;
    const Walls& walls_;
    SpatialIndex index_;
    Vec2 cell_size_;
    std::int32_t whole_radius_;  ///< It takes in the world from anywhere.
    std::vector<Listing> cells_;
    std::vector<Entry> entries_;
};

}  // namespace foothold
