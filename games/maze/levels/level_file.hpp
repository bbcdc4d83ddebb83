#pragma once
#include <foothold/kit/level_file.hpp>

/// Files of levels; docs/maze.md has the format. They may hold levels that cannot be won yet.
namespace foothold::maze {

/// At least one. A level with no name takes that of the file.
[[nodiscard]] formats::Result<std::vector<session::LevelText>> read_levels(const formats::Source& source);

}  // namespace foothold::maze
