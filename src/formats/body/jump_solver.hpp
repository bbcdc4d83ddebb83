#pragma once
#include <foothold/body.hpp>
#include <optional>

/// From how high and how long, to gravity and launch speed. The textbook formulas miss by half a tick's
/// travel, one way or the other by the order of integration, so these follow the body's own steps.
namespace foothold::formats {

/// The gravity under which a jump rises for `ticks` and peaks at `height` pixels; nothing if over max_speed.
[[nodiscard]] std::optional<Fixed> gravity_for(double height, int ticks, Integration integration);

/// The least launch speed that rises `height` pixels under the body's gravity; nothing if over max_speed.
[[nodiscard]] std::optional<Fixed> launch_speed_for(double height, const BodySpec& body);

}  // namespace foothold::formats
