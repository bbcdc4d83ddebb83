#pragma once
#include <algorithm>
#include <cstdint>

/// Geometry in whole numbers, for top-down games. It gives the same results on every platform.
namespace foothold {

/// A place or a step, in any unit; y points down. Keep each part within 2^29 of 0.
struct Vec2 {
    std::int32_t x = 0;
    std::int32_t y = 0;

    constexpr Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
    constexpr Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
    constexpr Vec2 operator-() const { return {-x, -y}; }
    constexpr Vec2 operator*(std::int32_t factor) const { return {x * factor, y * factor}; }
    constexpr Vec2 operator/(std::int32_t divisor) const { return {x / divisor, y / divisor}; }
    constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
    constexpr Vec2& operator-=(Vec2 other) { return *this = *this - other; }
    bool operator==(const Vec2&) const = default;

    /// See Archive.
    void transfer(auto& archive) { archive("x", x, "y", y); }
};

[[nodiscard]] constexpr std::int64_t dot(Vec2 a, Vec2 b) {
    return std::int64_t{a.x} * b.x + std::int64_t{a.y} * b.y;
}
/// Above 0 if `b` points to the right of `a`.
[[nodiscard]] constexpr std::int64_t cross(Vec2 a, Vec2 b) {
    return std::int64_t{a.x} * b.y - std::int64_t{a.y} * b.x;
}
[[nodiscard]] constexpr std::int64_t squared(Vec2 step) {
    return dot(step, step);
}
/// Times `over` and divided by `under`, rounded towards 0.
[[nodiscard]] constexpr Vec2 scaled(Vec2 step, std::int64_t over, std::int64_t under) {
    return {static_cast<std::int32_t>(step.x * over / under),
            static_cast<std::int32_t>(step.y * over / under)};
}
/// Rounded down.
[[nodiscard]] std::int32_t length(Vec2 step);

/// Clockwise from the x axis, in 65,536ths of a turn, so that it wraps by itself.
using Angle = std::uint16_t;
inline constexpr std::int32_t quarter_turn = 1 << 14;
inline constexpr std::int32_t half_turn = 1 << 15;

[[nodiscard]] constexpr std::int32_t degrees(std::int32_t count) {
    return count * half_turn / 180;
}
/// The shorter way round; above 0 is clockwise.
[[nodiscard]] constexpr std::int32_t turn_between(Angle from, Angle to) {
    return static_cast<std::int16_t>(to - from);
}
/// A step of that length, true to one part in 5,000 before rounding, and exact at the quarter turns.
[[nodiscard]] Vec2 step_along(Angle angle, std::int32_t length);
/// True to a tenth of a degree. 0 for no step.
[[nodiscard]] Angle angle_of(Vec2 step);

/// A rectangle that holds all four of its sides.
struct Bounds {
    Vec2 low;
    Vec2 high;

    [[nodiscard]] static constexpr Bounds of(Vec2 a, Vec2 b) {
        return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
    }
    [[nodiscard]] static constexpr Bounds around(Vec2 centre, Vec2 half_size) {
        return {centre - half_size, centre + half_size};
    }
    [[nodiscard]] constexpr bool overlaps(const Bounds& other) const {
        return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y &&
               other.low.y <= high.y;
    }
    [[nodiscard]] constexpr bool holds(Vec2 place) const { return overlaps({place, place}); }
    /// The nearest place that it holds.
    [[nodiscard]] constexpr Vec2 clamped(Vec2 place) const {
        return {std::clamp(place.x, low.x, high.x), std::clamp(place.y, low.y, high.y)};
    }
};

/// A straight line that holds both its ends.
struct Segment {
    Vec2 from;
    Vec2 to;

    [[nodiscard]] constexpr Bounds bounds() const { return Bounds::of(from, to); }
    /// 1 for a place to its right, -1 to its left, and 0 in line with it.
    [[nodiscard]] constexpr int side_of(Vec2 place) const {
        const std::int64_t area = cross(to - from, place - from);
        return static_cast<int>(area > 0) - static_cast<int>(area < 0);
    }
    /// Exact. To touch is to meet.
    [[nodiscard]] constexpr bool meets(const Segment& other) const {
        return bounds().overlaps(other.bounds()) && side_of(other.from) * side_of(other.to) <= 0 &&
               other.side_of(from) * other.side_of(to) <= 0;
    }
};

}  // namespace foothold
