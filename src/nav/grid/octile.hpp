#pragma once
#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <foothold/grid.hpp>

/// The geometry of steps in eight directions.
namespace foothold::octile {

/// Directions are numbered clockwise. Diagonal k lies between straight directions k and k + 1.
inline constexpr std::array<Cell, 4> straight_steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

[[nodiscard]] constexpr int turned(int direction, int quarters) {
    return (direction + quarters) & 3;
}

/// The diagonal that heads most nearly from one cell to another.
[[nodiscard]] constexpr int diagonal_towards(Cell from, Cell to) {
    return static_cast<int>(to.x < from.x) ^ (3 * static_cast<int>(to.y < from.y));
}

/// The length of a shortest path, were nothing in the way.
[[nodiscard]] inline GridLength distance(Cell from, Cell to) {
    const int across = std::abs(to.x - from.x);
    const int down = std::abs(to.y - from.y);
    return {std::abs(across - down), std::min(across, down)};
}

/// Whole costs for the two kinds of step.
struct Metric {
    std::uint32_t straight = 0;
    std::uint32_t diagonal = 0;

    [[nodiscard]] constexpr std::uint64_t cost(GridLength length) const {
        return std::uint64_t{straight} * static_cast<std::uint32_t>(length.straight) +
               std::uint64_t{diagonal} * static_cast<std::uint32_t>(length.diagonal);
    }
};

/// A convergent of the square root of 2. No fraction with a smaller denominator lies between the two, so it
/// ranks paths exactly as their true lengths do, up to 15,994,427 diagonal steps. A shortest path has at most
/// two of those for every three cells of the grid.
inline constexpr Metric exact{15'994'428, 22'619'537};
static_assert(max_grid_cells * 2 / 3 < exact.straight);

/// How many steps can be taken from a cell along each diagonal, as far as is known.
using Reach = std::array<std::uint16_t, 4>;

/// A cell, with enough of its surroundings to tell who can make straight for it.
struct Target {
    Cell at;
    std::array<int, 4> clearance{};  ///< The open cells before a wall, in each straight direction.

    /// Whether diagonal steps and then straight ones lead here. No path can be shorter than such a one.
    [[nodiscard]] bool is_seen_from(Cell from, const Reach& reach) const {
        const int across = std::abs(at.x - from.x);
        const int down = std::abs(at.y - from.y);
        // No branch, and no index that varies, so that many targets can be tried at once.
        const auto pick = [](bool is_first, int first, int second) {
            return second + ((first - second) & -static_cast<int>(is_first));
        };
        const bool is_left = at.x < from.x;
        const bool is_above = at.y < from.y;
        const int slant =
            pick(is_above, pick(is_left, reach[2], reach[3]), pick(is_left, reach[1], reach[0]));
        const int run = pick(across > down, pick(is_left, clearance[0], clearance[2]),
                             pick(is_above, clearance[1], clearance[3]));
        return std::min(slant - std::min(across, down), run - std::abs(across - down)) >= 0;
    }
};

}  // namespace foothold::octile
