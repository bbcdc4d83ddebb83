#pragma once
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <foothold/geometry.hpp>
#include <memory>
#include <string>
#include <variant>
#include <vector>

namespace foothold {
class Terrain;
}

/// What to draw, as data. Lengths are in the picture's pixels unless they say otherwise.
namespace foothold::scene {

struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t opacity = 255;

    [[nodiscard]] constexpr Colour faded(float share) const {
        return {red, green, blue, static_cast<std::uint8_t>(static_cast<float>(opacity) * share)};
    }
    bool operator==(const Colour&) const = default;
};

/// Its sides snap to whole pixels, and it is never less than one across.
struct Rectangle {
    Box box;
    Colour colour;
};

/// With equal sides and the largest radius, a disc.
struct RoundedBox {
    Box box;
    float radius = 0;
    Colour colour;
    float outline = 0;  ///< The thickness of a line just inside its border; 0 fills it.
};

struct Polygon {
    std::vector<Point> points;
    Colour colour;
};

struct Line {
    std::vector<Point> points;
    float thickness = 1;
    Colour colour;
    float dash = 0;  ///< The length of each dash and of each gap; 0 for none.
};

struct Font {
    float size = 14;  ///< The em.
    bool bold = false;
};

struct Text {
    Point at;          ///< The left end, halfway up the capitals.
    std::string text;  ///< One line of UTF-8. What is not text shows as U+FFFD.
    Font font;
    Colour colour;
};

/// Shows a part of a level in a part of the picture.
struct View {
    Box area;
    Point corner;    ///< The point of the level at the area's top left corner.
    float zoom = 1;  ///< Picture pixels for each of the level's.

    [[nodiscard]] Point of(Point point) const {
        return {area.x + (point.x - corner.x) * zoom, area.y + (point.y - corner.y) * zoom};
    }
    [[nodiscard]] Box of(const Box& box) const {
        const Point at = of(Point{box.x, box.y});
        return {at.x, at.y, box.width * zoom, box.height * zoom};
    }
};

/// A level's geometry, each material in its own colour and pattern. It costs by the pixel, not by the cell.
struct Landscape {
    std::shared_ptr<const Terrain> terrain;
    View view;
};

/// Pixel art. It never changes once it is shared, so a viewer may keep a texture for as long as it lives.
struct Bitmap {
    int width = 0;
    int height = 0;
    std::vector<Colour> pixels;  ///< Row by row.
};

/// A part of a bitmap, stretched over a box with no smoothing.
struct Sprite {
    std::shared_ptr<const Bitmap> bitmap;
    Box part;  ///< In the bitmap's pixels.
    Box box;
    bool is_mirrored = false;    ///< Left for right, before it is turned.
    Colour tint{255, 255, 255};  ///< Multiplies each pixel, opacity too.
    float turn = 0;              ///< Clockwise about the middle of the box, in radians.
};

using Figure = std::variant<Rectangle, RoundedBox, Polygon, Line, Text, Landscape, Sprite>;
using Figures = std::vector<Figure>;

struct Layer {
    Box clip;
    Figures figures;  ///< From back to front, as are the layers.
};

struct Scene {
    int width = 0;
    int height = 0;
    Colour background;
    std::vector<Layer> layers;

    [[nodiscard]] Box bounds() const { return {0, 0, static_cast<float>(width), static_cast<float>(height)}; }
};

[[nodiscard]] constexpr Point centre_of(const Box& box) {
    return {box.x + box.width / 2, box.y + box.height / 2};
}

[[nodiscard]] constexpr Box centred_on(Point centre, float width, float height) {
    return {centre.x - width / 2, centre.y - height / 2, width, height};
}

[[nodiscard]] constexpr Box at_least(const Box& box, float side) {
    return centred_on(centre_of(box), std::max(box.width, side), std::max(box.height, side));
}

/// To the nearest whole pixel.
[[nodiscard]] inline Box moved_into(const Box& room, Box box) {
    box.x = std::round(std::max(std::min(box.x, room.right() - box.width), room.x));
    box.y = std::round(std::max(std::min(box.y, room.bottom() - box.height), room.y));
    return box;
}

}  // namespace foothold::scene
