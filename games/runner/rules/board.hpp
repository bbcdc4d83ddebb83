#pragma once
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "runner/rules/layout.hpp"

namespace foothold::runner {

/// 32 cells of a row, a bit each; the lowest is leftmost. The board is kept as such words, row by row, with a
/// spare row above and below and at least one spare column on the right. That column also lies just before
/// the next row's first, so every cell has four neighbours and no rule tests for an edge.
using Word = std::uint32_t;
inline constexpr int word_bits = 32;
/// As wide as a pointer, so that the step to a neighbouring row folds into the address.
using WordIndex = std::ptrdiff_t;

/// What the cells are made of, gold apart, and what the rules work out from that.
struct Terrain {
    Word brick = 0;  ///< Dug or not.
    Word solid = 0;  ///< The spare cells too.
    Word ladder = 0;
    Word rope = 0;
    Word false_brick = 0;
    Word hidden_ladder = 0;

    Word filled = 0;      ///< Neither empty nor a hidden ladder.
    Word floored = 0;     ///< Over brick, solid or the bottom edge.
    Word firm_below = 0;  ///< Floored, or over a ladder.
    Word side_exit = 0;   ///< A neighbour in the row is rope, or has firm terrain below it.
};

/// The part of a level that no play changes. Any number of states, on any threads, can share it.
class Board {
public:
    explicit Board(const Layout& layout);

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }
    [[nodiscard]] int words_in_row() const { return words_in_row_; }
    [[nodiscard]] int words() const { return words_in_row_ * (height_ + 2); }
    [[nodiscard]] bool holds(int x, int y) const { return x >= 0 && x < width_ && y >= 0 && y < height_; }

    /// words() of them. Once the exit is open, the hidden ladders are ladders.
    [[nodiscard]] const Terrain* terrain(bool is_exit_open) const { return terrain_[is_exit_open].data(); }

private:
    int width_;
    int height_;
    int words_in_row_;
    std::array<std::vector<Terrain>, 2> terrain_;
};

/// A cell, as its word and its bit.
struct Spot {
    WordIndex word = 0;
    Word bit = 0;
};

/// For x from -1 to the width, or y from -1 to the height.
[[nodiscard]] constexpr Spot spot_of(int x, int y, int words_in_row) {
    // With one word, the spare column of the same row serves for -1, and the division is saved.
    return {(WordIndex{y} + 1) * words_in_row + (words_in_row == 1 ? 0 : x >> 5),
            Word{1} << (x & (word_bits - 1))};
}

}  // namespace foothold::runner
