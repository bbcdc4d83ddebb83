#pragma once
#include <foothold/kit/game.hpp>

/// The level text format, and VGLC files, which differ from it only in their symbols. See
/// docs/runner-files.md.
namespace foothold::runner {

using Levels = std::vector<session::LevelText>;

/// At least one. A grid with no `level` line is named after the file. A level need not be playable.
[[nodiscard]] formats::Result<Levels> parse_level_text(const formats::Source& source);
/// Text from which parse_level_text() gives the same levels, with the comments of their files.
[[nodiscard]] formats::Result<std::string> level_text_of(std::span<const session::LevelText> levels);

/// For a level whose file gives it no name: the file's stem, and its number in the file unless that is 0.
[[nodiscard]] std::string name_after(const std::string& file, std::size_t number = 0);

}  // namespace foothold::runner
