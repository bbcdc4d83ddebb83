#pragma once
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "nav/grid/bit_lines.hpp"
#include "nav/grid/octile.hpp"

namespace foothold {

/// Counts cells row by row, with a border of walls round the grid.
using CellIndex = std::int32_t;

/// Both corners are included.
struct CellArea {
    Cell first;
    Cell last;

    /// Row by row.
    void for_each(auto visit) const {
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) visit(Cell{x, y});
        }
    }
};

/// Diagonal steps and then straight ones, which end at a jump point.
struct Jump {
    CellIndex to = 0;
    int arrival = 0;  ///< A straight direction in which `to` is a jump point.
    GridLength length;
};

/// The cells, and how far it is from each to the next jump point in each straight direction.
///
/// Among the shortest paths there is always one that takes its diagonal steps as early as it can. It turns
/// out of a straight line only where it has just passed the corner of a wall. Such a cell is a *jump point*
/// for that direction (Harabor and Grastien's jump point search).
class JumpTable {
public:
    /// A straight jump that an edit may have changed.
    struct Line {
        CellIndex from = 0;
        int direction = 0;
    };

    /// More steps than any diagonal has.
    static constexpr int endless = UINT16_MAX;

    /// All blocked.
    JumpTable(int width, int height);

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }
    /// One more than the last index.
    [[nodiscard]] CellIndex size() const { return static_cast<CellIndex>(squares_.size()); }
    [[nodiscard]] CellIndex index_of(Cell cell) const { return (cell.y + 1) * (width_ + 2) + cell.x + 1; }
    [[nodiscard]] CellIndex straight_step(int direction) const { return steps_[direction]; }
    [[nodiscard]] CellIndex diagonal_step(int diagonal) const { return diagonal_steps_[diagonal]; }
    /// The part of an area that is in the grid, which may be empty.
    [[nodiscard]] CellArea clipped(CellArea area) const;

    [[nodiscard]] bool is_open(CellIndex cell) const { return !rows_.is_wall(cell); }
    [[nodiscard]] bool is_open(Cell cell) const {
        return cell.x >= 0 && cell.x < width_ && cell.y >= 0 && cell.y < height_ && is_open(index_of(cell));
    }
    [[nodiscard]] bool is_jump_point(CellIndex cell) const { return squares_[cell].flags >= right_turn; }
    /// Of an open cell.
    [[nodiscard]] octile::Target target(Cell cell) const;
    /// Whether diagonal steps and then straight ones lead from an open cell to the target.
    [[nodiscard]] bool sees(Cell from, const octile::Target& target) const;

    /// Opens or blocks a cell. Nothing else is right until refresh().
    void flip(Cell cell);
    /// `area` must hold the flipped cells and their neighbours. Lists the jumps from outside it that may
    /// differ.
    void refresh(CellArea area, std::vector<Line>& changed);

    /// Visits each Jump of a path that starts at `from`.
    template <class Visit>
    octile::Reach jumps_from(CellIndex from, Visit visit) const {
        octile::Reach reach{};
        scan(from, every_direction, every_direction, endless, reach, visit);
        return reach;
    }

    /// The same for a path that came to `from` in a straight direction: none unless it is a jump point for
    /// that. Sets the reach of the diagonals that it takes. They are cut short at `limit` steps, which must
    /// be a multiple of 16.
    template <class Visit>
    void jumps_after(CellIndex from, int arrival, int limit, octile::Reach& reach, Visit visit) const {
        const unsigned turns = squares_[from].flags;
        const unsigned right = (turns & (right_turn << arrival)) != 0 ? 1 : 0;
        const unsigned left = (turns & (left_turn << arrival)) != 0 ? 1U << octile::turned(arrival, 3) : 0;
        if ((right | left) == 0) return;
        scan(from, 1U << arrival | right << octile::turned(arrival, 1) | left, right << arrival | left, limit,
             reach, visit);
    }

    [[nodiscard]] std::size_t memory_bytes() const;

private:
    // A Square's flags. Each is shifted by a direction.
    static constexpr unsigned has_jump = 1;
    static constexpr unsigned step_flag = 1U << 4U;   ///< This diagonal step can be taken.
    static constexpr unsigned right_turn = 1U << 8U;  ///< Round a corner, after arriving this way.
    static constexpr unsigned left_turn = 1U << 12U;

    static constexpr unsigned every_direction = 15;
    static constexpr int far = UINT8_MAX;
    /// After so many steps a diagonal ends at the first jump point that will carry it on. Otherwise each
    /// corner of a slanting wall would scan the whole wall.
    static constexpr int relay_after = 16;

    struct Square {
        /// Steps to the next jump point: 0 if a wall comes first, and `far` for that many or more.
        std::array<std::uint8_t, 4> jumps{};
        std::uint16_t flags = 0;
    };

    [[nodiscard]] static constexpr unsigned turn_flags(int arrival) {
        return (right_turn | left_turn) << arrival;
    }
    [[nodiscard]] bool can_step(CellIndex from, int diagonal) const {
        return (squares_[from].flags & (step_flag << diagonal)) != 0;
    }
    [[nodiscard]] std::size_t column_index_of(Cell cell) const {
        return (cell.x + 1) * (height_ + 2) + cell.y + 1;
    }

    /// `straights` and `diagonals` have a bit for each direction to take.
    template <class Visit>
    void scan(CellIndex from, unsigned straights, unsigned diagonals, int limit, octile::Reach& reach,
              Visit& visit) const;
    [[nodiscard]] int far_jump(CellIndex from, int direction) const;
    void refresh_shapes(CellArea area);
    void refresh_jump(CellIndex from, int direction);
    void refresh_line(CellIndex edge, int direction, std::vector<Line>& changed);

    int width_;
    int height_;
    std::array<CellIndex, 4> steps_;
    std::array<CellIndex, 4> diagonal_steps_;
    std::vector<Square> squares_;
    BitLines rows_;
    BitLines columns_;
};

template <class Visit>
void JumpTable::scan(CellIndex from, unsigned straights, unsigned diagonals, int limit, octile::Reach& reach,
                     Visit& visit) const {
    // Which cells have a straight jump is close to random, so they are gathered without a branch. Each is its
    // steps along a diagonal, that diagonal, and the directions that have one, in bits.
    constexpr unsigned a_diagonal = 16;
    constexpr unsigned a_step = 4 * a_diagonal;
    std::array<unsigned, 128> bends;
    unsigned* end = bends.data();
    const auto gather = [&](unsigned place, unsigned directions) {
        *end = place + directions;
        end += static_cast<int>(directions != 0);
    };
    const auto visit_all = [&] {
        for (const unsigned bend : std::span(bends.data(), std::exchange(end, bends.data()))) {
            const auto slant = static_cast<int>(bend / a_step);
            const CellIndex cell = from + slant * diagonal_steps_[bend / a_diagonal % 4];
            for (unsigned rest = bend % a_diagonal; rest != 0; rest &= rest - 1) {
                const int direction = std::countr_zero(rest);
                int steps = squares_[cell].jumps[direction];
                if (steps == far) steps = far_jump(cell, direction);
                visit(Jump{cell + steps * steps_[direction], direction, {steps, slant}});
            }
        }
    };

    gather(0, squares_[from].flags & straights);
    for (diagonals &= squares_[from].flags / step_flag; diagonals != 0; diagonals &= diagonals - 1) {
        const int diagonal = std::countr_zero(diagonals);
        const int other = octile::turned(diagonal, 1);
        const unsigned sides = has_jump << diagonal | has_jump << other;
        const unsigned goes_on = step_flag << diagonal;
        const std::ptrdiff_t step = diagonal_steps_[diagonal];
        const Square* square = &squares_[from] + step;
        unsigned place = a_step + diagonal * a_diagonal;
        unsigned relays = 0;
        while ((square->flags & (goes_on | relays)) == goes_on) {
            gather(place, square->flags & sides);
            square += step;
            place += a_step;
            if (place % (relay_after * a_step) >= a_step) continue;
            if (place / a_step == static_cast<unsigned>(limit)) break;
            relays = turn_flags(diagonal) | turn_flags(other);
            if (bends.data() + bends.size() - end < 4 * relay_after) visit_all();
        }
        const auto slant = static_cast<int>(place / a_step);
        reach[diagonal] = static_cast<std::uint16_t>(slant);
        if ((square->flags & relays) == 0) {
            gather(place, square->flags & sides);
        } else {
            const int arrival = (square->flags & turn_flags(diagonal)) != 0 ? diagonal : other;
            visit(Jump{from + slant * diagonal_steps_[diagonal], arrival, {0, slant}});
        }
    }
    visit_all();
}

}  // namespace foothold
