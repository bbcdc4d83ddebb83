#pragma once
#include "mind/objectives/trip.hpp"

namespace foothold::mind {

/// Sets the `chance` and `rival` of candidates whose costs are known.
void allow_for_rivals(std::span<Candidate> candidates, const Situation& now, std::int32_t wariness,
                      const ManagerOptions& options);

/// Whether a rival in view would get to the place before the agent.
[[nodiscard]] bool is_outrun(Vec2 place, const Situation& now, const ManagerOptions& options);

}  // namespace foothold::mind
