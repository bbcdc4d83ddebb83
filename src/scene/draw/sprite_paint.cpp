#include "scene/draw/sprite_paint.hpp"

#include <algorithm>
#include <cmath>

namespace foothold::scene {
namespace {

constexpr int outside = -1;

/// One direction of a sprite: which column or row of the bitmap lies a share of the way along its box.
struct Axis {
    float first = 0;
    float length = 0;
    int limit = 0;
    bool is_reversed = false;

    [[nodiscard]] int at(float share) const {
        if (!(share >= 0 && share < 1)) return outside;
        const float along = std::floor(share * length);
        const float place = first + (is_reversed ? length - 1 - along : along);
        return place >= 0 && place < static_cast<float>(limit) ? static_cast<int>(place) : outside;
    }
};

class SpritePainter {
public:
    explicit SpritePainter(const Sprite& sprite)
        : sprite_(sprite),
          columns_{sprite.part.x, sprite.part.width, sprite.bitmap->width, sprite.is_mirrored},
          rows_{sprite.part.y, sprite.part.height, sprite.bitmap->height},
          is_tinted_(sprite.tint != Colour{255, 255, 255}) {}

    /// Columns are the same in every row, so they are worked out once.
    void paint_upright(const Rect& clip, Image& image) const {
        const Box& box = sprite_.box;
        const Rect area = pixels_touched(box, clip);
        std::vector<int> columns;
        columns.reserve(std::max(area.right - area.left, 0));
        for (int x = area.left; x < area.right; ++x)
            columns.push_back(columns_.at((x + 0.5F - box.x) / box.width));
        for (int y = area.top; y < area.bottom && !columns.empty(); ++y) {
            const int row = rows_.at((y + 0.5F - box.y) / box.height);
            if (row == outside) continue;
            const Colour* const source = row_of(row);
            Colour* pixel = &image.at(area.left, y);
            for (const int column : columns) {
                if (column != outside) lay(source[column], *pixel);
                ++pixel;
            }
        }
    }

    void paint_turned(const Rect& clip, Image& image) const {
        const Box& box = sprite_.box;
        const Point centre = centre_of(box);
        const float cosine = std::cos(sprite_.turn);
        const float sine = std::sin(sprite_.turn);
        const Box bounds = centred_on(centre, std::abs(box.width * cosine) + std::abs(box.height * sine),
                                      std::abs(box.width * sine) + std::abs(box.height * cosine));
        const Rect area = pixels_touched(bounds, clip);
        for (int y = area.top; y < area.bottom; ++y) {
            for (int x = area.left; x < area.right; ++x) {
                const Point offset{x + 0.5F - centre.x, y + 0.5F - centre.y};
                const int column = columns_.at((offset.x * cosine + offset.y * sine) / box.width + 0.5F);
                const int row = rows_.at((offset.y * cosine - offset.x * sine) / box.height + 0.5F);
                if (column != outside && row != outside) lay(row_of(row)[column], image.at(x, y));
            }
        }
    }

private:
    [[nodiscard]] const Colour* row_of(int row) const {
        return sprite_.bitmap->pixels.data() + static_cast<std::size_t>(row) * columns_.limit;
    }

    void lay(Colour colour, Colour& pixel) const {
        if (is_tinted_) colour = tinted(colour, sprite_.tint);
        if (colour.opacity == 255) {
            pixel = colour;
        } else if (colour.opacity != 0) {
            pixel = over(pixel, colour);
        }
    }

    const Sprite& sprite_;
    Axis columns_;
    Axis rows_;
    bool is_tinted_;
};

}  // namespace

void paint_sprite(const Sprite& sprite, const Rect& clip, Image& image) {
    if (sprite.bitmap == nullptr) return;
    if (sprite.turn == 0) {
        SpritePainter(sprite).paint_upright(clip, image);
    } else {
        SpritePainter(sprite).paint_turned(clip, image);
    }
}

}  // namespace foothold::scene
