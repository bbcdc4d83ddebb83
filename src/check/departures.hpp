#pragma once
#include <vector>

#include "nav/move_graph.hpp"

namespace foothold {

/// The ticks to wait at a foothold that has been expanded, after which its moves might reach carrier `id`,
/// from the shortest. Each finds the carrier nearer than the one before, and the last finds it at its
/// nearest.
[[nodiscard]] std::vector<Tick> waits_for(const MoveGraph& graph, FootholdId from, int id);

/// A wait at a foothold that has been expanded, after which the carriers around it are in other phases.
/// Shares that are spread from 0 to 1 give phases that are spread too. 0 where no carrier comes near.
[[nodiscard]] Tick wait_by_share(const MoveGraph& graph, FootholdId at, float share);

}  // namespace foothold
