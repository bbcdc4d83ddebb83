#pragma once
#include "nav/gait.hpp"
#include "nav/rehearsal.hpp"

namespace foothold {

// Each of these plays on from a supported pose and watches the body as it goes, so that it suits any
// acceleration or surface. Each gives up, and returns false, at the first tick without support.

/// Comes to rest with no button held.
bool brake(Rehearsal& body, const Gait& gait);

/// Walks towards `x` and comes to rest about there, or at whatever is in the way. Holds `also` as it walks.
bool walk_to(Rehearsal& body, const Gait& gait, float x, Buttons also = 0);

/// Whether the last tick moved the body further than its speed explains: a teleporter, or a wrapping edge.
[[nodiscard]] bool has_warped(const Rehearsal& body, const Gait& gait);

}  // namespace foothold
