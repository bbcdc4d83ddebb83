#pragma once
#include <foothold/geometry.hpp>
#include <span>
#include <vector>

namespace foothold::formats {

/// Doubles, so that a corner on a whole pixel is still on it after scaling and turning.
struct Vec {
    double x = 0;
    double y = 0;

    bool operator==(const Vec&) const = default;
    Vec operator+(Vec other) const { return {x + other.x, y + other.y}; }
    Vec operator-(Vec other) const { return {x - other.x, y - other.y}; }
    Vec operator*(Vec other) const { return {x * other.x, y * other.y}; }
    Vec operator*(double factor) const { return {x * factor, y * factor}; }
};

/// A polygon or a polyline in fractions of a Frame: 0,0 is its top left corner and 1,1 its bottom right.
struct Outline {
    std::vector<Vec> points{{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    bool closed = true;
};

/// How a tile is mirrored. The diagonal flip comes first, as in Tiled.
struct Flips {
    bool across = false;
    bool down = false;
    bool diagonal = false;
};

/// Where a tile or an object lies: a rectangle in pixels that may be turned and mirrored.
struct Frame {
    Vec corner;  ///< The top left one, before any turn.
    Vec across;  ///< Along the top side.
    Vec down;    ///< Along the left side.

    [[nodiscard]] static Frame upright(Vec corner, Vec size) { return {corner, {size.x, 0}, {0, size.y}}; }

    [[nodiscard]] Vec at(Vec fraction) const { return corner + across * fraction.x + down * fraction.y; }
    [[nodiscard]] Vec size() const;
    [[nodiscard]] Frame moved(Vec by) const { return {corner + by, across, down}; }
    /// Clockwise about 0,0.
    [[nodiscard]] Frame turned(double degrees) const;
    /// Covers the same pixels, with what is drawn in it mirrored.
    [[nodiscard]] Frame flipped(Flips flips) const;
    /// The part between two corners, given as fractions.
    [[nodiscard]] Frame part(Vec from, Vec to) const;

    /// An outline's points in pixels.
    [[nodiscard]] std::vector<Point> place(const Outline& outline) const;
    [[nodiscard]] Box bounds() const;
};

/// `points` is not empty.
[[nodiscard]] Box bounds_of(std::span<const Point> points);

}  // namespace foothold::formats
