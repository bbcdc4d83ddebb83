#pragma once
#include <foothold/level.hpp>
#include <vector>

#include "body/rules.hpp"

namespace foothold {

/// What the course lists, and the first place of each material that the built-in body has no settings for.
/// `rules` is null for a game's own controller.
[[nodiscard]] std::vector<Marker> unmodelled_in(const Course& course, const BodyRules* rules);

/// All the things of one name that are not modelled.
struct Unmodelled {
    std::string name;
    Box box;  ///< Of the one nearest the start, which is likely to be met first.
    int count = 0;
};

/// The nearest to the start come first.
[[nodiscard]] std::vector<Unmodelled> unmodelled_by_name(std::vector<Marker> things, Point start);

}  // namespace foothold
