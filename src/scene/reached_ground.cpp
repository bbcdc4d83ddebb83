#include "scene/reached_ground.hpp"

#include <algorithm>
#include <optional>

namespace foothold::scene {
namespace {

constexpr Materials floors = material::solid | material::tops;
constexpr Materials blocks = material::solid | material::deadly | material::unexplained;
constexpr Materials holdable = material::ladder | material::rope | material::water;

Box box_of(const Rect& rect) {
    return {static_cast<float>(rect.left), static_cast<float>(rect.top),
            static_cast<float>(rect.right - rect.left), static_cast<float>(rect.bottom - rect.top)};
}

class Tracer {
public:
    explicit Tracer(const Terrain& terrain)
        : terrain_(terrain), held_(static_cast<std::size_t>(terrain.columns()) * terrain.rows()) {}

    void add(const Rect& body) {
        for (int x = body.left; x < body.right; ++x) {
            if (!is_surface(x, body.bottom)) continue;
            const int reach = terrain_.cell_width();
            follow({x, body.bottom}, 1, body.right + reach);
            follow({x, body.bottom}, -1, body.left - reach - 1);
            return;
        }
        add_holds(body);
    }

    ReachedGround finish() && { return std::move(ground_); }

private:
    [[nodiscard]] bool is_surface(int x, int y) const {
        return (terrain_.at(x, y) & floors) != 0 && (terrain_.at(x, y - 1) & blocks) == 0;
    }

    [[nodiscard]] std::optional<int> surface_near(int x, int y) const {
        for (const int step : {0, -1, 1, -2, 2}) {
            if (is_surface(x, y + step)) return y + step;
        }
        return std::nullopt;
    }

    /// Walks along the surface from a pixel of it up to column `end`.
    void follow(Cell from, int direction, int end) {
        std::optional<int> y = from.y;
        for (int x = from.x; x != end && (y = surface_near(x, *y)); x += direction) {
            const Box above = box_of({x, *y - terrain_.cell_height(), x + 1, *y});
            Box* last = ground_.floors.empty() ? nullptr : &ground_.floors.back();
            if (last != nullptr && last->y == above.y && last->x <= above.right() &&
                above.x <= last->right()) {
                *last = last->joined(above);
            } else {
                ground_.floors.push_back(above);
            }
        }
    }

    void add_holds(const Rect& body) {
        const int width = terrain_.cell_width();
        const int height = terrain_.cell_height();
        for (int row = std::max(body.top, 0) / height; row < terrain_.rows() && row * height < body.bottom;
             ++row) {
            for (int column = std::max(body.left, 0) / width;
                 column < terrain_.columns() && column * width < body.right; ++column) {
                auto held = held_[static_cast<std::size_t>(row) * terrain_.columns() + column];
                if (!held) add_holds_in(column, row);
                held = true;
            }
        }
    }

    void add_holds_in(int column, int row) {
        const Cell size{terrain_.cell_width(), terrain_.cell_height()};
        std::optional<Box> part;
        if ((terrain_.cell(column, row) & holdable) != 0)
            part = box_of({column * size.x, row * size.y, (column + 1) * size.x, (row + 1) * size.y});
        for (const Terrain::Piece& piece : terrain_.pieces(column, row)) {
            if ((piece.materials & holdable) != 0)
                part = box_of(piece.rect).joined(part.value_or(box_of(piece.rect)));
        }
        if (part) ground_.holds.push_back(*part);
    }

    const Terrain& terrain_;
    std::vector<bool> held_;  ///< For each cell.
    ReachedGround ground_;
};

}  // namespace

ReachedGround reached_ground(const Terrain& terrain, std::span<const Box> footholds) {
    Tracer tracer(terrain);
    for (const Box& box : footholds) tracer.add(cover_of(box));
    return std::move(tracer).finish();
}

}  // namespace foothold::scene
