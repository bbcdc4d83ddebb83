#include "scene/draw/sprite_paint.hpp"

#include <algorithm>
#include <cmath>

namespace foothold::scene {
namespace {

Colour tinted(Colour colour, Colour tint) {
    const auto times = [](int one, int other) { return static_cast<std::uint8_t>(one * other / 255); };
    return {times(colour.red, tint.red), times(colour.green, tint.green), times(colour.blue, tint.blue),
            times(colour.opacity, tint.opacity)};
}

}  // namespace

void paint_sprite(const Sprite& sprite, const Rect& clip, Image& image) {
    const Box& box = sprite.box;
    const Box& part = sprite.part;
    const Bitmap& bitmap = *sprite.bitmap;
    const Point centre = centre_of(box);
    const float cosine = std::cos(sprite.turn);
    const float sine = std::sin(sprite.turn);
    const Box bounds = centred_on(centre, std::abs(box.width * cosine) + std::abs(box.height * sine),
                                  std::abs(box.width * sine) + std::abs(box.height * cosine));
    const Rect area = pixels_touched(bounds, clip);
    for (int y = area.top; y < area.bottom; ++y) {
        for (int x = area.left; x < area.right; ++x) {
            const Point offset{x + 0.5F - centre.x, y + 0.5F - centre.y};
            const float across = (offset.x * cosine + offset.y * sine) / box.width + 0.5F;
            const float down = (offset.y * cosine - offset.x * sine) / box.height + 0.5F;
            if (!(across >= 0 && across < 1 && down >= 0 && down < 1)) continue;
            const float column = std::floor(across * part.width);
            const float from_x = part.x + (sprite.is_mirrored ? part.width - 1 - column : column);
            const float from_y = part.y + std::floor(down * part.height);
            if (!(from_x >= 0 && from_x < bitmap.width && from_y >= 0 && from_y < bitmap.height)) continue;
            const Colour colour =
                bitmap.pixels[static_cast<std::size_t>(from_y) * bitmap.width + static_cast<int>(from_x)];
            image.at(x, y) = over(image.at(x, y), tinted(colour, sprite.tint));
        }
    }
}

}  // namespace foothold::scene
