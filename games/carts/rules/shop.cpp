#include "carts/rules/shop.hpp"

namespace foothold::carts {

Shop Shop::of(std::span<const std::string_view> rows) {
    Shop shop{.width = rows.empty() ? 0 : static_cast<int>(rows[0].size()),
              .height = static_cast<int>(rows.size())};
    for (const std::string_view row : rows) shop.cells += row;
    shop.cells.resize(shop.index_of({0, shop.height}), symbol::floor);
    for (int y = 0; y < shop.height; ++y) {
        for (int x = 0; x < shop.width; ++x) {
            const Vec2 place = middle_of({x, y});
            switch (shop.at({x, y})) {
                case symbol::start:
                    shop.starts.push_back(place);
                    break;
                case symbol::groceries:
                    shop.spots.push_back({place});
                    break;
                case symbol::bomb:
                    shop.spots.push_back({place, Ware::bomb});
                    break;
                case symbol::boost:
                    shop.spots.push_back({place, Ware::boost});
                    break;
                case symbol::cans:
                    shop.stacks.push_back(place);
                    break;
                case symbol::lane:
                    shop.lanes.push_back(place);
                    break;
                default:
                    break;
            }
        }
    }
    return shop;
}

std::vector<Vec2> Shop::flood(Vec2 from, int most_steps) const {
    std::vector<bool> is_found(cells.size());
    is_found[index_of(from)] = true;
    std::vector<Vec2> found{from};
    std::size_t next = 0;
    for (int steps = 0; steps < most_steps && next < found.size(); ++steps) {
        for (const std::size_t end = found.size(); next < end; ++next) {
            for (const Vec2 side : sides) {
                const Vec2 cell = found[next] + side;
                if (is_solid(cell) || is_found[index_of(cell)]) continue;
                is_found[index_of(cell)] = true;
                found.push_back(cell);
            }
        }
    }
    return found;
}

}  // namespace foothold::carts
