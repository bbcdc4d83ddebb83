#pragma once
#include <cstddef>
#include <filesystem>
#include <string>

#include "formats/error.hpp"

namespace foothold::formats {

/// The text of one input file, in UTF-8 and without a byte-order mark.
struct Source {
    std::string file;  ///< What messages call it.
    std::string text;

    /// An error with the line and column of the byte at `offset`.
    [[nodiscard]] Error error_at(std::size_t offset, std::string what, std::string remedy) const;
    [[nodiscard]] Error too_deep_at(std::size_t offset) const;
};

/// Reads UTF-8, or any Unicode encoding that a byte-order mark announces, up to max_file_bytes.
[[nodiscard]] Result<Source> read_source(const std::filesystem::path& path);

}  // namespace foothold::formats
