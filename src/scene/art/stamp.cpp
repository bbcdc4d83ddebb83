#include <foothold/kit/art.hpp>

#include "scene/draw/image.hpp"

namespace foothold::scene {
namespace {

/// Unlike over(), it lets both be translucent.
Colour layered(Colour below, Colour top) {
    if (top.opacity == 255 || below.opacity == 0) return top;
    const int opacity = top.opacity + below.opacity * (255 - top.opacity) / 255;
    top.opacity = static_cast<std::uint8_t>(top.opacity * 255 / opacity);
    Colour mixed = over(below, top);
    mixed.opacity = static_cast<std::uint8_t>(opacity);
    return mixed;
}

}  // namespace

Bitmap clear_bitmap(int width, int height) {
    return {width, height, std::vector(static_cast<std::size_t>(width) * height, Colour{0, 0, 0, 0})};
}

void stamp(Bitmap& bitmap, const Frame& frame, Cell corner, Colour tint) {
    const Bitmap& source = *frame.bitmap;
    const Cell shift{static_cast<int>(frame.part.x) - corner.x, static_cast<int>(frame.part.y) - corner.y};
    const int right = std::min(corner.x + static_cast<int>(frame.part.width), bitmap.width);
    const int bottom = std::min(corner.y + static_cast<int>(frame.part.height), bitmap.height);
    for (int y = std::max(corner.y, 0); y < bottom; ++y) {
        for (int x = std::max(corner.x, 0); x < right; ++x) {
            const Colour colour =
                source.pixels[static_cast<std::size_t>(y + shift.y) * source.width + x + shift.x];
            if (colour.opacity == 0) continue;
            Colour& pixel = bitmap.pixels[static_cast<std::size_t>(y) * bitmap.width + x];
            pixel = layered(pixel, tinted(colour, tint));
        }
    }
}

Frame frame_of(Bitmap bitmap) {
    const Box part{0, 0, static_cast<float>(bitmap.width), static_cast<float>(bitmap.height)};
    return {std::make_shared<const Bitmap>(std::move(bitmap)), part};
}

}  // namespace foothold::scene
