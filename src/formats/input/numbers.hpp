#pragma once
#include <cstddef>
#include <optional>
#include <string_view>

#include "formats/input/tree.hpp"

namespace foothold::formats {

/// The number that all of `text` spells.
[[nodiscard]] std::optional<double> number_in(std::string_view text);

/// Appends the comma-separated whole numbers that `text` starts with, and returns the length that they and
/// the white space around them take.
std::size_t scan_numbers(std::string_view text, Node::Packed& numbers);

}  // namespace foothold::formats
