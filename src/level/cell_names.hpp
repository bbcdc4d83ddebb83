#pragma once
#include <algorithm>
#include <cmath>
#include <foothold/level.hpp>
#include <string>

namespace foothold {

/// Numbers cells as a level's editor does, for messages.
struct CellNames {
    Point cell_size;
    Cell origin;

    [[nodiscard]] static CellNames of(const Level& level) {
        return {{static_cast<float>(level.cell_width), static_cast<float>(level.cell_height)},
                level.course.origin};
    }

    [[nodiscard]] static CellNames of(const World& world, const Course& course) {
        return {{world.cell_width, world.cell_height}, course.origin};
    }

    [[nodiscard]] Cell at(Point point) const {
        const auto index = [](float at, float size) {
            return static_cast<int>(std::clamp(std::floor(at / size), -1e9F, 1e9F));
        };
        return {origin.x + index(point.x, cell_size.x), origin.y + index(point.y, cell_size.y)};
    }
    /// The cell that a body fills when its feet are at a point.
    [[nodiscard]] Cell over(Point feet) const { return at({feet.x, feet.y - 1}); }
    [[nodiscard]] Cell amid(const Box& box) const {
        return at({box.x + box.width / 2, box.y + box.height / 2});
    }
};

[[nodiscard]] inline std::string text_of(Cell cell) {
    return std::to_string(cell.x) + "," + std::to_string(cell.y);
}

}  // namespace foothold
