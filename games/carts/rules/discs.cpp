#include "carts/rules/discs.hpp"

#include <cstdlib>

namespace foothold::carts {
namespace {

/// Keeps the disc a radius away from one point of a fitting.
std::int32_t rebound(Disc& disc, const Build& build, Vec2 point) {
    const Vec2 away = disc.at - point;
    const std::int32_t distance = length(away);
    if (distance >= build.radius) return 0;
    disc.at = point + scaled(away, build.radius, distance);
    const auto speed =
        static_cast<std::int32_t>(std::max<std::int64_t>(-dot(disc.velocity, away) / distance, 0));
    disc.velocity = limited(disc.velocity + scaled(away, speed * (100 + build.bounce) / 100, distance));
    return speed;
}

/// Sides come before corners, so that a disc slides along a row of shelves without catching on the joins.
std::int32_t keep_clear(const Shop& shop, Disc& disc, const Build& build) {
    const Vec2 cell = cell_of(disc.at);
    const Vec2 offset = disc.at - middle_of(cell);
    const Vec2 toward{offset.x < 0 ? -1 : 1, offset.y < 0 ? -1 : 1};
    // Just outside the cell, so that it is never the disc's own middle.
    const Vec2 corner = middle_of(cell) + toward * (tile / 2 + 1);
    const bool is_beside = shop.is_solid(cell + Vec2{toward.x, 0});
    const bool is_ahead = shop.is_solid(cell + Vec2{0, toward.y});
    std::int32_t impact = 0;
    if (is_beside) impact = rebound(disc, build, {corner.x, disc.at.y});
    if (is_ahead) impact = std::max(impact, rebound(disc, build, {disc.at.x, corner.y}));
    if (!is_beside && !is_ahead && shop.is_solid(cell + toward)) impact = rebound(disc, build, corner);
    return impact;
}

}  // namespace

Vec2 limited(Vec2 velocity) {
    return is_within(velocity, {}, speed_limit) ? velocity
                                                : scaled(velocity, speed_limit, length(velocity) + 1);
}

std::int32_t shift(const Shop& shop, Disc& disc, const Build& build, Vec2 step) {
    // In parts shorter than the radius, so that its middle never gets into a fitting.
    const std::int32_t parts = (std::abs(step.x) + std::abs(step.y)) / build.radius + 1;
    std::int32_t impact = 0;
    for (std::int32_t part = 0; part < parts; ++part) {
        const Vec2 next = disc.at + step / parts;
        if (!shop.is_solid(cell_of(next))) disc.at = next;
        impact = std::max(impact, keep_clear(shop, disc, build));
    }
    return impact;
}

void coast(const Shop& shop, Disc& disc, const Build& build, std::int32_t drag) {
    const std::int32_t speed = length(disc.velocity);
    if (speed == 0) return;
    disc.velocity = scaled(disc.velocity, std::max(speed - speed / drag - 2, 0), speed);
    shift(shop, disc, build, disc.velocity);
}

std::int32_t collide(Disc& a, const Build& a_build, Disc& b, const Build& b_build) {
    if (!is_within(a.at, b.at, a_build.radius + b_build.radius) || a.at == b.at) return 0;
    const Vec2 apart = b.at - a.at;
    const std::int32_t distance = length(apart);
    const std::int64_t speed = dot(a.velocity - b.velocity, apart) / distance;
    if (speed <= 0) return 0;
    const std::int64_t change = speed * (100 + std::max(a_build.bounce, b_build.bounce));
    const std::int64_t whole = std::int64_t{100} * distance * (a_build.mass + b_build.mass);
    a.velocity = limited(a.velocity - scaled(apart, change * b_build.mass, whole));
    b.velocity = limited(b.velocity + scaled(apart, change * a_build.mass, whole));
    return static_cast<std::int32_t>(speed);
}

}  // namespace foothold::carts
