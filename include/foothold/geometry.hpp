#pragma once
#include <algorithm>
#include <cstdint>

namespace foothold {

/// In pixels from the world's top left corner; y points down. Whole pixels are exact up to 2^24.
struct Point {
    float x = 0;
    float y = 0;

    bool operator==(const Point&) const = default;
};

/// One of a world's planes, which doors join. Most games have only layer 0.
using Layer = std::uint8_t;

/// Where the middle of a body's feet is.
struct Place {
    Point feet;
    Layer layer = 0;

    bool operator==(const Place&) const = default;
};

/// In pixels. The right and bottom sides lie outside it, so boxes that only touch do not overlap.
struct Box {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    [[nodiscard]] constexpr float right() const { return x + width; }
    [[nodiscard]] constexpr float bottom() const { return y + height; }
    /// The middle of the bottom side.
    [[nodiscard]] constexpr Point feet() const { return {x + width / 2, bottom()}; }
    [[nodiscard]] constexpr bool overlaps(const Box& other) const {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }
    /// The least box that holds both.
    [[nodiscard]] constexpr Box joined(const Box& other) const {
        const float left = std::min(x, other.x);
        const float top = std::min(y, other.y);
        return {left, top, std::max(right(), other.right()) - left, std::max(bottom(), other.bottom()) - top};
    }
    /// With `across` added at each side, and `down` at the top and the bottom.
    [[nodiscard]] constexpr Box grown(float across, float down) const {
        return {x - across, y - down, width + 2 * across, height + 2 * down};
    }
    [[nodiscard]] constexpr Box grown(float margin) const { return grown(margin, margin); }
    bool operator==(const Box&) const = default;
};

/// A column and a row, from 0.
struct Cell {
    int x = 0;
    int y = 0;

    bool operator==(const Cell&) const = default;
};

}  // namespace foothold
