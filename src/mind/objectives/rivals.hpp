#pragma once
#include "mind/objectives/trip.hpp"

namespace foothold::mind {

/// Sets each candidate's `chance` and `rival`. `own` has the agent's trip to each.
void allow_for_rivals(std::span<Candidate> candidates, std::span<const Trip> own, const Situation& now,
                      std::int32_t wariness, const ManagerOptions& options);

}  // namespace foothold::mind
