#include "body/placement.hpp"

#include <algorithm>

namespace foothold {

std::optional<Point> nearest_fit(Point feet, Point cell_size,
                                 const std::function<std::optional<Box>(Point)>& box_at) {
    if (box_at(feet)) return feet;
    const Box marker{feet.x - 0.5F, feet.y - 1, 1, 1};
    const int furthest = static_cast<int>(std::max(cell_size.x, cell_size.y));
    for (int pixels = 1; pixels <= furthest; ++pixels) {
        const auto away = static_cast<float>(pixels);
        if (const Point above{feet.x, feet.y - away}; away <= cell_size.y / 2 && box_at(above)) return above;
        for (const Point moved :
             {Point{feet.x + away, feet.y}, Point{feet.x - away, feet.y}, Point{feet.x, feet.y + away}}) {
            if (const std::optional<Box> box = box_at(moved); box && box->overlaps(marker)) return moved;
        }
    }
    return std::nullopt;
}

}  // namespace foothold
