#include <cmath>
#include <cstdlib>
#include <foothold/plane.hpp>

namespace foothold {
namespace {

constexpr std::int64_t one = 1 << 16;

/// In 65,536ths, by an odd polynomial of the fifth degree that is exactly 1 at a quarter turn.
std::int64_t sine(Angle angle) {
    std::int64_t turn = turn_between(0, angle);
    if (std::abs(turn) > quarter_turn) turn = (turn > 0 ? half_turn : -half_turn) - turn;
    const std::int64_t x = turn * one / quarter_turn;
    const std::int64_t xx = x * x / one;
    return x * (102'908 - xx * (42'056 - xx * 4'684 / one) / one) / one;
}

/// Of a slope from 0 to 1.
std::int32_t arc_tangent(std::int64_t rise, std::int64_t run) {
    const std::int64_t x = rise * one / run;
    const std::int64_t bulge = x * (one - x) / one * (2'552 + 692 * x / one);
    return static_cast<std::int32_t>((x * (quarter_turn / 2) + bulge) / one);
}

}  // namespace

std::int32_t length(Vec2 step) {
    const std::int64_t square = squared(step);
    // Only a first guess, so the result does not depend on how the platform rounds.
    auto root = static_cast<std::int64_t>(std::sqrt(static_cast<double>(square)));
    while (root * root > square) --root;
    while ((root + 1) * (root + 1) <= square) ++root;
    return static_cast<std::int32_t>(root);
}

Vec2 step_along(Angle angle, std::int32_t length) {
    return {static_cast<std::int32_t>(sine(static_cast<Angle>(angle + quarter_turn)) * length / one),
            static_cast<std::int32_t>(sine(angle) * length / one)};
}

Angle angle_of(Vec2 step) {
    if (step == Vec2{}) return 0;
    const std::int32_t across = std::abs(step.x);
    const std::int32_t down = std::abs(step.y);
    std::int32_t turn = down <= across ? arc_tangent(down, across) : quarter_turn - arc_tangent(across, down);
    if (step.x < 0) turn = half_turn - turn;
    return static_cast<Angle>(step.y < 0 ? -turn : turn);
}

}  // namespace foothold
