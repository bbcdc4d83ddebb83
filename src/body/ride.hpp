#pragma once
#include <foothold/body.hpp>

#include "body/rules.hpp"

namespace foothold {

/// One tick of the built-in body in a level with platforms: they move, taking it along, and then it does.
/// False, and `state` is untouched, if no platform has a part in this tick.
[[nodiscard]] bool step_among_platforms(const BodyRules& rules, BodyState& state, Buttons buttons, Tick tick);

}  // namespace foothold
