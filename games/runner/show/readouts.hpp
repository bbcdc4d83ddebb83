#pragma once
#include <foothold/kit/show.hpp>

#include "runner/rules/world.hpp"

namespace foothold::runner {

/// For the debug panel. `chosen` is a guard's number, or -1.
[[nodiscard]] std::vector<session::Readout> readouts_of(const World<const State>& world, int chosen);

}  // namespace foothold::runner
