#pragma once
#include <cstddef>

namespace foothold::formats {

inline constexpr std::size_t max_file_megabytes = 256;
inline constexpr std::size_t max_file_bytes = max_file_megabytes << 20U;  ///< On disk, and once inflated.
inline constexpr int max_nesting = 64;  ///< Of lists, tables, elements and groups.

}  // namespace foothold::formats
