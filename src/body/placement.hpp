#pragma once
#include <foothold/geometry.hpp>
#include <functional>
#include <optional>

namespace foothold {

/// `feet` if the body fits there, or else the nearest place that does, since editors' markers are often a
/// little inside a floor, a wall or a ceiling. It never passes through anything: it goes up by half a cell at
/// most, and to a side or down only while the box still holds the marker. `box_at` gives the box wherever the
/// body fits.
[[nodiscard]] std::optional<Point> nearest_fit(Point feet, Point cell_size,
                                               const std::function<std::optional<Box>(Point)>& box_at);

}  // namespace foothold
