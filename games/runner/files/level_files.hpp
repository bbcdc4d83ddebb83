#pragma once
#include <foothold/kit/show.hpp>

#include "runner/files/level_text.hpp"

/// Every kind of level file, told apart by what it holds. See docs/runner-files.md.
namespace foothold::runner {

/// Of a file, or of the level files in a folder, in the order of their names. At least one.
[[nodiscard]] formats::Result<Levels> read_levels(const std::filesystem::path& path);
/// The same for a file in memory. Any bytes are safe.
[[nodiscard]] formats::Result<Levels> decode_levels(const std::string& file, std::string bytes);

/// For Editing::exports.
[[nodiscard]] std::vector<session::Export> level_exports();

}  // namespace foothold::runner
