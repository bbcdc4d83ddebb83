#pragma once
#include "runner/files/level_text.hpp"

/// The share strings, links and backup files of the web game Lode Runner - Total Recall.
namespace foothold::runner {

/// Whether its first line that is not blank or a comment is of one of those kinds.
[[nodiscard]] bool is_total_recall(const formats::Source& source);
/// A level a line, named after the file.
[[nodiscard]] formats::Result<Levels> parse_total_recall(const formats::Source& source);

/// A file that the game can restore. It has no place for names or notes, and only for levels of 28 by 16.
[[nodiscard]] formats::Result<std::string> total_recall_backup_of(std::span<const session::LevelText> levels);

inline constexpr std::string_view total_recall_extension = ".lrwg";

}  // namespace foothold::runner
