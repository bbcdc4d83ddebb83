#pragma once
#include <cstdint>
#include <foothold/geometry.hpp>
#include <foothold/kit/game.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace foothold::runner {

enum class Tile : std::uint8_t {
    empty,
    brick,
    solid,
    ladder,
    rope,
    false_brick,
    hidden_ladder,
    gold,
    guard,
    runner,
};

/// In the order of Tile.
inline constexpr std::string_view tile_symbols = ".#@H-XS$0&";

inline constexpr int classic_width = 28;
inline constexpr int classic_height = 16;
inline constexpr int max_side = 4096;  ///< In cells.

/// A level as it is drawn, before the rules have chosen its runner and guards.
struct Layout {
    int width = 0;
    int height = 0;
    std::vector<Tile> tiles;  ///< In reading order.

    [[nodiscard]] Tile& at(int x, int y) { return tiles[static_cast<std::size_t>(y) * width + x]; }
    [[nodiscard]] Tile at(int x, int y) const { return tiles[static_cast<std::size_t>(y) * width + x]; }
    bool operator==(const Layout&) const = default;
};

/// This game's LevelText::text: rows of tile_symbols, each ending in '\n'.
[[nodiscard]] std::string text_of(const Layout& layout);
/// Takes only what text_of() gives. The readers in files/ are the ones for what people type.
[[nodiscard]] formats::Result<Layout> layout_of(const session::LevelText& level);

}  // namespace foothold::runner
