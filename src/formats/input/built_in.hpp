#pragma once
#include <cstdint>
#include <string_view>
#include <vector>

#include <foothold/kit/input.hpp>

namespace foothold::formats {

/// The folders of data/, whose TOML files are compiled into the program.
enum class Shelf : std::uint8_t { bodies, legends };

/// The files' stems, sorted.
[[nodiscard]] std::vector<std::string_view> built_in_names(Shelf shelf);

/// The built-in file of that name, or else the file at that path. If it is neither, the error lists the
/// names.
[[nodiscard]] Result<Source> read_built_in_or_file(Shelf shelf, std::string_view name_or_path);

}  // namespace foothold::formats
