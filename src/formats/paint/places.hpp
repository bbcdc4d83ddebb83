#pragma once
#include <foothold/level.hpp>
#include <optional>
#include <vector>

#include "formats/legend/legend.hpp"

/// Finds the places that a legend names in a painted level.
namespace foothold::formats {

/// The strip of the level along one side, `depth` pixels thick.
[[nodiscard]] Box strip_along(const Level& level, Side side, double depth);

/// Each box stands on its feet(). `markers` are the things that are a start.
[[nodiscard]] std::vector<Box> find_starts(const Level& level, const Place& place, std::vector<Box> markers);

/// The things that are a goal are in the level's course.
[[nodiscard]] std::vector<Goal> find_goals(const Level& level, const Place& place);

}  // namespace foothold::formats
