#pragma once
#include "carts/rules/shop.hpp"

/// Everything that moves is a disc on the floor.
namespace foothold::carts {

inline constexpr std::int32_t speed_limit = 5 * pixel;

struct Disc {
    Vec2 at;
    Vec2 velocity;
};

/// What a kind of disc is like.
struct Build {
    std::int32_t radius = 0;  ///< Under half a tile.
    std::int32_t bounce = 0;  ///< The percentage of its speed into a wall that comes back.
    std::int32_t mass = 1;
};

/// Moves it, and keeps it out of the fittings. Gives the speed at which it hit one, or 0.
std::int32_t shift(const Shop& shop, Disc& disc, const Build& build, Vec2 step);

/// A tick of rolling with nothing to drive it. It loses one part in `drag` of its speed and a little more, so
/// that it comes to rest.
void coast(const Shop& shop, Disc& disc, const Build& build, std::int32_t drag);

/// Trades momentum between two that touch and are closing. Gives the speed at which they met, or 0.
std::int32_t collide(Disc& a, const Build& a_build, Disc& b, const Build& b_build);

/// Shortened to the speed limit, if it is over it.
[[nodiscard]] Vec2 limited(Vec2 velocity);

}  // namespace foothold::carts
