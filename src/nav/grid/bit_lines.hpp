#pragma once
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/bytes_held.hpp"

namespace foothold {

/// A grid's rows, or its columns, end to end as a bit a cell, so that walls are found 64 cells at a time.
/// Each line must have a wall at either end.
class BitLines {
public:
    /// All walls.
    explicit BitLines(std::size_t cells) : words_(cells / 64 + 1, ~std::uint64_t{0}) {}

    [[nodiscard]] bool is_wall(std::size_t cell) const {
        return (words_[cell / 64] >> (cell % 64) & 1U) != 0;
    }
    void flip(std::size_t cell) { words_[cell / 64] ^= std::uint64_t{1} << (cell % 64); }

    /// The open cells between an open one and the next wall.
    [[nodiscard]] int clearance_after(std::size_t cell) const {
        std::size_t word = cell / 64;
        std::uint64_t walls = words_[word] & (~std::uint64_t{0} << (cell % 64));
        while (walls == 0) walls = words_[++word];
        return static_cast<int>(64 * word + std::countr_zero(walls) - cell - 1);
    }

    [[nodiscard]] int clearance_before(std::size_t cell) const {
        std::size_t word = cell / 64;
        std::uint64_t walls = words_[word] & (~std::uint64_t{0} >> (63 - cell % 64));
        while (walls == 0) walls = words_[--word];
        return static_cast<int>(cell + std::countl_zero(walls) - 64 * word - 64);
    }

    [[nodiscard]] std::size_t memory_bytes() const { return bytes_held(words_); }

private:
    std::vector<std::uint64_t> words_;
};

}  // namespace foothold
