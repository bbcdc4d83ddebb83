#pragma once
#include <string>
#include <string_view>

#include "formats/levels.hpp"

/// Short ways to write level files and to look at what they become.
namespace foothold::formats::reading {

/// A legend that marks a start and a goal, for tests about other things.
inline const std::string anywhere = "start = { cell = [0, 0] }\ngoal = { edge = 'right' }\n";

/// A Tiled map of 4 by 2 cells of 16 px, with a tileset `tiles` from gid 1 that holds `tiles`.
[[nodiscard]] Source tmx(std::string_view layers, std::string_view tiles = "");
[[nodiscard]] std::string tile_layer(std::string_view name, std::string_view csv);
[[nodiscard]] std::string object_layer(std::string_view name, std::string_view objects);
/// An object that covers one cell of the top row.
[[nodiscard]] std::string object(int column, std::string_view attributes, std::string_view properties = "");
[[nodiscard]] std::string property(std::string_view name, std::string_view value);

/// The first level of a file, or the first error on the way to it. An empty legend is none.
[[nodiscard]] BuiltLevel build(const Result<Document>& document, const std::string& legend = anywhere);
[[nodiscard]] BuiltLevel build(Source source, const std::string& legend = anywhere);
/// Throws the message of an error.
[[nodiscard]] Level level_of(const BuiltLevel& built);
[[nodiscard]] Level level_of(Source source, const std::string& legend = anywhere);
[[nodiscard]] std::string complaint(const BuiltLevel& built);
[[nodiscard]] std::string complaint(Source source, const std::string& legend = anywhere);

/// The level's pixels, sampled every `step`, with a space between rows:
/// `#` solid, `_` ice, `=` one-way, `+` no-drop, `H` ladder, `~` water, `^` deadly, `?` unexplained.
[[nodiscard]] std::string picture_of(const Level& level, int step = 16);

}  // namespace foothold::formats::reading
