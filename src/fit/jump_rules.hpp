#pragma once
#include <vector>

#include "fit/fit.hpp"
#include "fit/track.hpp"

namespace foothold::fit {

/// Sets when the body may jump (a fresh press, the buffer, coyote time and jumps in the air) to the weakest
/// rules that best explain which presses launched it. Returns the number of ticks that they do not explain.
int choose_jump_rules(const Track& vertical, BodySpec& spec);

/// Adds those that might be stronger than they are in `spec`.
void add_open_jump_rules(const Track& vertical, BodySpec spec, std::vector<Unshown>& unshown);

}  // namespace foothold::fit
