#pragma once
#include <foothold/check.hpp>
#include <optional>

#include "nav/move_graph.hpp"

namespace foothold {

/// The failed jump that matters most for a course whose goals `graph`, explored from the start, did not
/// reach.
///
/// It leads from reached ground to ground that is not, and its own miss plus the misses estimated from there
/// to a goal are the least. Its figures come from real flights: moving the ledge by that much lets one of
/// them land. Nothing if the goals are walled in, or if walls, hazards or fall damage are all that is in the
/// way.
[[nodiscard]] std::optional<NearestMiss> nearest_miss(const AnyController& controller, const Course& course,
                                                      const MoveGraph& graph);

}  // namespace foothold
