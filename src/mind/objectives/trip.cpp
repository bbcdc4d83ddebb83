#include "mind/objectives/trip.hpp"

#include <cstdlib>

namespace foothold::mind {
namespace {

std::int32_t turn_to(const Mover& mover, Vec2 place) {
    return place == mover.at ? 0 : std::abs(turn_between(mover.heading, angle_of(place - mover.at)));
}

}  // namespace

std::optional<Trip> trip_of(const Mover& mover, Vec2 to, const ManagerOptions& options) {
    const std::optional<Way> way =
        mover.ways == nullptr ? Way{length(to - mover.at), to} : mover.ways->way(mover.at, to);
    if (!way) return std::nullopt;
    const std::int64_t pace = std::clamp(mover.pace, 0, 100);
    const std::int64_t turn = turn_to(mover, way->first);
    const std::int64_t loss = options.starting_loss * (100 - pace) / 100 +
                              (options.turning_loss + options.braking_loss * pace / 100) * turn / half_turn;
    // A turn loses the same ground on any trip, so it is a larger factor of a short one.
    const std::int32_t distance = std::max(way->length, 1);
    const auto factor = static_cast<std::int32_t>(100 + 100 * loss / distance);
    return Trip{distance, factor, std::int64_t{distance} * factor / 100};
}

bool is_in_view(const Mover& viewer, Vec2 place, const ManagerOptions& options) {
    return Bounds::around(viewer.at, options.view).holds(place) &&
           turn_to(viewer, place) <= options.view_angle;
}

}  // namespace foothold::mind
