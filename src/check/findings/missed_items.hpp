#pragma once
#include <foothold/check.hpp>
#include <span>
#include <vector>

#include "check/findings/prospects.hpp"

namespace foothold {

/// The items that cannot be touched, or not without giving up the goal, in the course's order.
/// `prospects` is null, and `route` empty, for a level that does not pass.
[[nodiscard]] std::vector<MissedItem> missed_items_of(Subject& subject, Survey& survey,
                                                      std::span<const Pose> route, Prospects* prospects);

}  // namespace foothold
