#include "body/placement.hpp"

#include <algorithm>

namespace foothold {

std::optional<Point> nearest_fit(Point feet, float cell_width, float cell_height,
                                 const std::function<bool(Point)>& fits) {
    constexpr int cells_up = 4;
    if (fits(feet)) return feet;
    const int furthest = static_cast<int>(std::max(cell_width, cells_up * cell_height));
    for (int pixels = 1; pixels <= furthest; ++pixels) {
        const auto away = static_cast<float>(pixels);
        if (away <= cells_up * cell_height && fits({feet.x, feet.y - away}))
            return Point{feet.x, feet.y - away};
        if (away <= cell_width && fits({feet.x + away, feet.y})) return Point{feet.x + away, feet.y};
        if (away <= cell_width && fits({feet.x - away, feet.y})) return Point{feet.x - away, feet.y};
        if (away <= cell_height && fits({feet.x, feet.y + away})) return Point{feet.x, feet.y + away};
    }
    return std::nullopt;
}

}  // namespace foothold
