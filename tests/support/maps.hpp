#pragma once
#include <cstdint>
#include <foothold/level.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace foothold::test {

/// Rows of equal length in 16 px cells: `#` solid, `=` one-way, `^` deadly, `.` empty, `S` start, `G` goal,
/// `H` ladder, `/` and `\` slopes, `-` rope, `~` water, `_` ice, `*` spring and `o` an item.
using Map = std::vector<std::string>;

/// One row for each word of `text`.
[[nodiscard]] Map map_of(std::string_view text);
[[nodiscard]] Map mirrored(Map map);
[[nodiscard]] std::string text_of(const Map& map);
[[nodiscard]] Level level_of(const Map& map);
[[nodiscard]] inline Level level_of(std::string_view text) {
    return level_of(map_of(text));
}

/// Scattered blocks, platforms, caves or rooms, by the seed, in `# = ^ .`. The start and the goal are on
/// floors, with room at the start for every reference body. At least 6 by 5 cells.
[[nodiscard]] Map random_map(std::uint64_t seed, int columns, int rows);

/// A short course of narrow ledges, pits and drops, where speed and falling matter.
[[nodiscard]] Map random_ledges(std::uint64_t seed);

}  // namespace foothold::test
