#include "runner/rules/layout.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace foothold::runner {

std::string text_of(const Layout& layout) {
    std::string text(layout.tiles.size() + layout.height, '\n');
    auto symbol = text.begin();
    for (auto row = layout.tiles.begin(); row != layout.tiles.end(); row += layout.width) {
        symbol = 1 + std::transform(row, row + layout.width, symbol,
                                    [](Tile tile) { return tile_symbols[static_cast<std::size_t>(tile)]; });
    }
    return text;
}

formats::Result<Layout> layout_of(const session::LevelText& level) {
    const auto refuse = [&](std::string what, std::string remedy) {
        return tl::unexpected(
            formats::Error{.file = level.name, .what = std::move(what), .remedy = std::move(remedy)});
    };
    const auto malformed = [&] {
        return refuse("this is not a grid of Lode Runner cells",
                      fmt::format("give rows of equal length, made of {}", tile_symbols));
    };
    const std::string& text = level.text;
    const std::size_t width = text.find('\n');
    if (width == 0 || width == std::string::npos || text.size() % (width + 1) != 0) return malformed();
    const std::size_t height = text.size() / (width + 1);
    if (width > max_side || height > max_side) {
        return refuse(
            fmt::format("the level is {} by {} cells; the limit is {} a side", width, height, max_side),
            "make it smaller");
    }

    Layout layout{static_cast<int>(width), static_cast<int>(height)};
    layout.tiles.reserve(width * height);
    for (std::size_t start = 0; start < text.size(); start += width + 1) {
        if (text[start + width] != '\n') return malformed();
        for (const char symbol : std::string_view(text).substr(start, width)) {
            const std::size_t tile = tile_symbols.find(symbol);
            if (tile == std::string_view::npos) return malformed();
            layout.tiles.push_back(static_cast<Tile>(tile));
        }
    }
    return layout;
}

}  // namespace foothold::runner
