#pragma once
#include "carts/rules/cast.hpp"

namespace foothold::carts {

/// The symbols of a shop's map.
namespace symbol {
inline constexpr char floor = '.';
inline constexpr char wall = '#';
inline constexpr char shelf = '=';
inline constexpr char freezer = 'F';
inline constexpr char produce = 'V';
inline constexpr char till = 'T';
inline constexpr char lane = 'C';
inline constexpr char start = '@';
inline constexpr char groceries = '$';
inline constexpr char bomb = 'B';
inline constexpr char boost = '>';
inline constexpr char cans = 'O';
inline constexpr std::string_view all = ".#=FVTC@$B>O";

[[nodiscard]] constexpr bool is_solid(char cell) {
    return cell == wall || cell == shelf || cell == freezer || cell == produce || cell == till;
}
}  // namespace symbol

/// Where wares are put out.
struct Spot {
    Vec2 at;
    Ware ware = Ware::none;  ///< The power-up that it always has; `none` for groceries by chance.
};

/// All that never changes in a race. Places are the middles of cells, in reading order.
struct Shop {
    static constexpr int max_side = 128;
    static constexpr std::size_t max_spots = 256;
    static constexpr std::size_t max_stacks = 32;
    static constexpr std::size_t max_lanes = 32;

    int width = 0;
    int height = 0;
    std::string cells;  ///< Symbols, row by row.
    std::vector<Vec2> starts;
    std::vector<Spot> spots;
    std::vector<Vec2> stacks;
    std::vector<Vec2> lanes;

    /// From rows of symbols, all as long as the first.
    [[nodiscard]] static Shop of(std::span<const std::string_view> rows);

    /// All round it is wall.
    [[nodiscard]] char at(Vec2 cell) const {
        return cell.x < 0 || cell.y < 0 || cell.x >= width || cell.y >= height ? symbol::wall
                                                                               : cells[index_of(cell)];
    }
    [[nodiscard]] bool is_solid(Vec2 cell) const { return symbol::is_solid(at(cell)); }
    [[nodiscard]] std::size_t index_of(Vec2 cell) const { return cell.y * width + cell.x; }
    [[nodiscard]] Vec2 size_in_pixels() const { return Vec2{width, height} * tile_pixels; }

    /// The open cells within `most_steps` of an open one, by sides and not corners.
    [[nodiscard]] std::vector<Vec2> flood(Vec2 from, int most_steps = INT32_MAX) const;
};

inline constexpr std::array<Vec2, 4> sides{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

[[nodiscard]] constexpr Vec2 cell_of(Vec2 place) {
    static_assert(tile == 1 << 12);
    return {place.x >> 12, place.y >> 12};
}
[[nodiscard]] constexpr Vec2 middle_of(Vec2 cell) {
    return cell * tile + Vec2{tile / 2, tile / 2};
}

}  // namespace foothold::carts
