#pragma once
#include <foothold/geometry.hpp>
#include <functional>
#include <optional>

namespace foothold {

/// `feet` if the body fits there, or else the nearest place that does, straight up, to a side or down.
/// Editors' markers are often a little inside a floor or a wall. Looks 1 cell to the sides and down, and 4
/// up.
[[nodiscard]] std::optional<Point> nearest_fit(Point feet, float cell_width, float cell_height,
                                               const std::function<bool(Point)>& fits);

}  // namespace foothold
