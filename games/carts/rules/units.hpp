#pragma once
#include <foothold/kit/game.hpp>
#include <foothold/plane.hpp>

/// The rules measure in 256ths of a pixel, and in ticks.
namespace foothold::carts {

using session::Command;
using session::Tick;

inline constexpr std::int32_t pixel = 256;
inline constexpr std::int32_t tile_pixels = 16;
inline constexpr std::int32_t tile = tile_pixels * pixel;
inline constexpr Tick second = 60;

inline constexpr std::int32_t cart_radius = 6 * pixel;
/// Half of what the screen shows, in pixels. Bots see no more.
inline constexpr Vec2 half_view{240, 135};

/// For a place in the shop.
[[nodiscard]] constexpr Vec2 in_pixels(Vec2 place) {
    return place / pixel;
}

[[nodiscard]] constexpr bool is_within(Vec2 a, Vec2 b, std::int32_t distance) {
    return squared(a - b) < std::int64_t{distance} * distance;
}

}  // namespace foothold::carts
