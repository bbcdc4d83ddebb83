#pragma once
#include <foothold/check.hpp>
#include <vector>

#include "check/findings/prospects.hpp"

namespace foothold {

/// The dead ends, in groups that moves join. A group is proven only if all of it is.
[[nodiscard]] std::vector<Trap> traps_of(const MoveGraph& graph, const Prospects& prospects);

}  // namespace foothold
