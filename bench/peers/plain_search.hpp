#pragma once
#include <foothold/body.hpp>

namespace foothold::bench {

/// Whether the body can finish the level, by breadth-first search of its states: all 12 inputs from each,
/// with a std::unordered_set of those seen. It stops at the first state on a goal.
[[nodiscard]] bool finishes_by_plain_search(const BodySpec& spec, const Level& level);

}  // namespace foothold::bench
