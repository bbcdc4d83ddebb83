#pragma once
#include <foothold/objectives.hpp>

namespace foothold::mind {

/// What it takes a mover to get somewhere. The numbers are those of Candidate.
struct Trip {
    std::int32_t distance = 0;
    std::int32_t factor = 100;
    std::int64_t cost = 0;  ///< At least 1.
};

/// Nothing if it has no way there.
[[nodiscard]] std::optional<Trip> trip_of(const Mover& mover, Vec2 to, const ManagerOptions& options);

[[nodiscard]] bool is_in_view(const Mover& viewer, Vec2 place, const ManagerOptions& options);

}  // namespace foothold::mind
