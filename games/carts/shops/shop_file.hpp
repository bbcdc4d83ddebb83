#pragma once
#include <foothold/kit/level_file.hpp>

#include "carts/rules/shop.hpp"

/// Shop files, as docs/carts.md describes them.
namespace foothold::carts {

/// Each shop's text is its map alone, in capitals. It checks that they are maps, and not that they can be
/// raced in, so that a draft can be opened again.
[[nodiscard]] formats::Result<std::vector<session::LevelText>> parse_shops(const formats::Source& source);

/// Refuses any text that cannot be raced in.
[[nodiscard]] formats::Result<Shop> load_shop(const session::LevelText& level);

/// Why a map cannot be raced in; nothing if it can.
[[nodiscard]] std::vector<std::string> remarks_on(std::string_view map);

/// The three that ship.
[[nodiscard]] std::vector<session::LevelText> own_shops();

}  // namespace foothold::carts
