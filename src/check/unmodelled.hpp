#pragma once
#include <foothold/level.hpp>
#include <vector>

#include "body/rules.hpp"

namespace foothold {

/// What the course lists, and the first place of each material that the built-in body has no settings for.
/// `rules` is null for a game's own controller.
[[nodiscard]] std::vector<Marker> unmodelled_in(const Course& course, const BodyRules* rules);

}  // namespace foothold
