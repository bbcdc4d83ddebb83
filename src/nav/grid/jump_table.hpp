#pragma once
#include <array>
#include <cstddef>
#include <cstdint>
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

    /// All blocked.
    JumpTable(int width, int height);

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }
    /// One more than the last index.
    [[nodiscard]] CellIndex size() const { return static_cast<CellIndex>(squares_.size()); }
    [[nodiscard]] CellIndex index_of(Cell cell) const { return (cell.y + 1) * (width_ + 2) + cell.x + 1; }
    [[nodiscard]] CellIndex straight_step(int direction) const { return steps_[direction]; }
    [[nodiscard]] CellIndex diagonal_step(int diagonal) const {
        return steps_[diagonal] + steps_[octile::turned(diagonal, 1)];
    }
    /// The part of an area that is in the grid, which may be empty.
    [[nodiscard]] CellArea clipped(CellArea area) const;

    [[nodiscard]] bool is_open(CellIndex cell) const { return (squares_[cell].steps & open_bit) != 0; }
    [[nodiscard]] bool is_open(Cell cell) const {
        return cell.x >= 0 && cell.x < width_ && cell.y >= 0 && cell.y < height_ && is_open(index_of(cell));
    }
    [[nodiscard]] bool is_jump_point(CellIndex cell) const { return squares_[cell].turns != 0; }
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
        for (int direction = 0; direction < 4; ++direction) {
            jump_straight(from, direction, 0, visit);
            reach[direction] = jump_diagonally(from, direction, visit);
        }
        return reach;
    }

    /// The same for a path that came to `from` in a straight direction: none unless it is a jump point for
    /// that. Sets the reach of the diagonals that it takes.
    template <class Visit>
    void jumps_after(CellIndex from, int arrival, octile::Reach& reach, Visit visit) const {
        const unsigned turns = squares_[from].turns;
        if ((turns & turn_bits(arrival)) == 0) return;
        jump_straight(from, arrival, 0, visit);
        if ((turns & (right_turn << arrival)) != 0) {
            jump_straight(from, octile::turned(arrival, 1), 0, visit);
            reach[arrival] = jump_diagonally(from, arrival, visit);
        }
        if ((turns & (left_turn << arrival)) != 0) {
            const int left = octile::turned(arrival, 3);
            jump_straight(from, left, 0, visit);
            reach[left] = jump_diagonally(from, left, visit);
        }
    }

    [[nodiscard]] std::size_t memory_bytes() const;

private:
    static constexpr unsigned open_bit = 16;
    static constexpr unsigned right_turn = 1;
    static constexpr unsigned left_turn = 16;
    static constexpr int far = UINT8_MAX;
    /// After so many steps a diagonal ends at the first jump point that will carry it on. Otherwise each
    /// corner of a slanting wall would scan the whole wall.
    static constexpr int relay_after = 16;

    struct Square {
        /// Steps to the next jump point: 0 if a wall comes first, and `far` for that many or more.
        std::array<std::uint8_t, 4> jumps{};
        std::uint8_t turns = 0;  ///< Round a corner: right_turn and left_turn, shifted by the arrival.
        std::uint8_t steps = 0;  ///< open_bit, and a bit for each diagonal step that can be taken.
    };

    [[nodiscard]] static constexpr unsigned turn_bits(int arrival) {
        return (right_turn | left_turn) << arrival;
    }
    [[nodiscard]] bool can_step(CellIndex from, int diagonal) const {
        return (squares_[from].steps & (1U << diagonal)) != 0;
    }
    [[nodiscard]] std::size_t column_index_of(Cell cell) const {
        return (cell.x + 1) * (height_ + 2) + cell.y + 1;
    }

    template <class Visit>
    void jump_straight(CellIndex from, int direction, int diagonal_steps, Visit& visit) const {
        int steps = squares_[from].jumps[direction];
        if (steps == 0) return;
        if (steps == far) steps = far_jump(from, direction);
        visit(Jump{from + steps * steps_[direction], direction, {steps, diagonal_steps}});
    }

    template <class Visit>
    std::uint16_t jump_diagonally(CellIndex from, int diagonal, Visit& visit) const {
        const int other = octile::turned(diagonal, 1);
        const CellIndex step = diagonal_step(diagonal);
        int steps = 0;
        while (can_step(from, diagonal)) {
            from += step;
            const unsigned turns = ++steps >= relay_after ? squares_[from].turns : 0;
            if ((turns & (turn_bits(diagonal) | turn_bits(other))) != 0) {
                visit(Jump{from, (turns & turn_bits(diagonal)) != 0 ? diagonal : other, {0, steps}});
                break;
            }
            jump_straight(from, diagonal, steps, visit);
            jump_straight(from, other, steps, visit);
        }
        return static_cast<std::uint16_t>(steps);
    }

    [[nodiscard]] int far_jump(CellIndex from, int direction) const;
    void refresh_shapes(CellArea area);
    void refresh_jump(CellIndex from, int direction);
    void refresh_line(CellIndex edge, int direction, std::vector<Line>& changed);

    int width_;
    int height_;
    std::array<CellIndex, 4> steps_;
    std::vector<Square> squares_;
    BitLines rows_;
    BitLines columns_;
};

}  // namespace foothold
