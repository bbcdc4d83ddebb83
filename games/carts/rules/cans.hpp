#pragma once
#include "carts/rules/state.hpp"

namespace foothold::carts {

inline constexpr Build can_build{2 * pixel, 55, 1};
inline constexpr std::int32_t stack_radius = 7 * pixel;
inline constexpr std::int32_t can_height = 6 * pixel;
inline constexpr std::int32_t highest_can = 64 * pixel;
/// Below this speed a can stops tumbling, and settles at the nearest quarter turn.
inline constexpr std::int32_t settling_speed = pixel / 3;

struct PlaceInStack {
    Vec2 offset;
    int tier = 0;
};

/// A pyramid of nine, four and one, from the back of the lowest tier.
inline constexpr std::array<PlaceInStack, 14> stack_places = [] {
    std::array<PlaceInStack, 14> places{};
    std::size_t count = 0;
    for (int tier = 0; tier < 3; ++tier) {
        for (int y = tier - 2; y <= 2 - tier; y += 2) {
            for (int x = tier - 2; x <= 2 - tier; x += 2)
                places[count++] = {Vec2{x, y} * can_build.radius, tier};
        }
    }
    return places;
}();

/// A tick of the stacks and the cans. A stack is one dormant disc until a cart or a fast can hits it.
void move_cans(const Race& race, State& state);

}  // namespace foothold::carts
