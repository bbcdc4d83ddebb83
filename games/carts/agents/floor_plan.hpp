#pragma once
#include <foothold/waypoints.hpp>

#include "carts/rules/shop.hpp"

namespace foothold::carts {

/// In pixels. There is a waypoint off each corner that sticks out, and more wherever those are far apart.
[[nodiscard]] WaypointGraph waypoints_of(const Shop& shop);

}  // namespace foothold::carts
