#pragma once
#include "runner/files/level_text.hpp"

/// Images of the Apple II game's disks, and of the data disks that its editor made.
namespace foothold::runner {

inline constexpr std::size_t apple_disk_bytes = 143'360;

/// `bytes` has apple_disk_bytes. Each level is named after `file` and its number on the disk.
[[nodiscard]] formats::Result<Levels> parse_apple_disk(const std::string& file, std::string_view bytes);

}  // namespace foothold::runner
