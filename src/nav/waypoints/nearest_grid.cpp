#include "nav/waypoints/nearest_grid.hpp"

namespace foothold {
namespace {

constexpr std::size_t most_listed = 8;
constexpr std::size_t most_tried = 16;

std::int64_t square_of_furthest(const Bounds& cell, Vec2 place) {
    return squared({std::max(place.x - cell.low.x, cell.high.x - place.x),
                    std::max(place.y - cell.low.y, cell.high.y - place.y)});
}

}  // namespace

NearestGrid::NearestGrid(const WaypointPlan& plan, const Walls& walls)
    : plan_(plan),
      walls_(walls),
      index_(plan.size, plan.waypoints.size()),
      cell_size_(plan.size / plan.grid_side + Vec2{1, 1}),
      whole_radius_(plan.size.x + plan.size.y) {
    for (WaypointId id = 0; id < plan.waypoints.size(); ++id)
        index_.add(id, {plan.waypoints[id], plan.waypoints[id]});

    std::vector<Near> found;
    std::int32_t radius = 1;
    for (int row = 0; row < plan.grid_side; ++row) {
        for (int column = 0; column < plan.grid_side; ++column) {
            const Vec2 corner{column * cell_size_.x, row * cell_size_.y};
            const Bounds cell{corner, corner + cell_size_ - Vec2{1, 1}};
            // The radius that served the last cell nearly always serves this one.
            if (found.size() > most_tried) radius -= radius / 8;
            for (gather(cell, radius, found); found.size() < most_listed && radius < whole_radius_;
                 gather(cell, radius, found)) {
                radius += radius / 4 + 1;
            }
            const bool is_all = found.size() == plan.waypoints.size();
            cells_.push_back(list(cell, found, is_all ? INT64_MAX : squared({radius, 1})));
        }
    }
}

void NearestGrid::gather(const Bounds& from, std::int32_t radius, std::vector<Near>& found) const {
    found.clear();
    const Vec2 margin{radius, radius};
    index_.for_each_near({from.low - margin, from.high + margin}, [&](WaypointId id) {
        const Vec2 at = plan_.waypoints[id];
        const std::int64_t square = squared(from.clamped(at) - at);
        if (square <= squared({radius, 0})) found.push_back({square, id});
    });
}

NearestGrid::Listing NearestGrid::list(const Bounds& cell, std::span<Near> found, std::int64_t unfound) {
    Listing listing{.first = static_cast<std::uint32_t>(entries_.size()), .unlisted = unfound};
    std::int64_t enough = INT64_MAX;  // Every point of the cell sees a waypoint within this.
    for (std::size_t tried = 0; tried < found.size(); ++tried) {
        std::swap(found[tried], *std::ranges::min_element(found.subspan(tried), std::less{}));
        const Near near = found[tried];
        if (near.square > enough || listing.count == most_listed || tried == most_tried) {
            listing.unlisted = near.square;
            break;
        }
        const Vec2 at = plan_.waypoints[near.id];
        const Sight sight = walls_.sight(cell, at);
        if (sight == Sight::none) continue;
        if (sight == Sight::whole) enough = std::min(enough, square_of_furthest(cell, at));
        entries_.push_back({static_cast<std::uint16_t>(near.id), sight == Sight::whole});
        ++listing.count;
    }
    return listing;
}

std::optional<WaypointId> NearestGrid::nearest(Vec2 place) const {
    if (!Bounds{{}, plan_.size}.holds(place)) return std::nullopt;
    const Listing& listing = cells_[place.y / cell_size_.y * plan_.grid_side + place.x / cell_size_.x];
    Near best;
    for (const Entry& entry : std::span(entries_).subspan(listing.first, listing.count)) {
        const Vec2 at = plan_.waypoints[entry.id];
        const Near near{squared(at - place), entry.id};
        if (near < best && (entry.is_in_sight || walls_.is_clear(place, at))) best = near;
    }
    return best.square < listing.unlisted ? best.id : search(place);
}

std::optional<WaypointId> NearestGrid::search(Vec2 place) const {
    std::vector<Near> found;
    std::size_t tried = 0;
    for (std::int32_t radius = cell_size_.x + cell_size_.y; tried < plan_.waypoints.size(); radius *= 2) {
        gather({place, place}, radius, found);
        std::ranges::sort(found, std::less{});
        for (; tried < found.size(); ++tried) {
            if (walls_.is_clear(place, plan_.waypoints[found[tried].id])) return found[tried].id;
        }
    }
    return std::nullopt;
}

}  // namespace foothold
