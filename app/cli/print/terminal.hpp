#pragma once
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include <foothold/kit/input.hpp>
#include "cli/commands/commands.hpp"

namespace foothold::cli {

/// Any bytes as one line that neither a terminal nor XML will act on: controls and what is not UTF-8 are
/// spelled out, as \x1b is.
[[nodiscard]] std::string printable(std::string_view bytes);
/// The error's message, with each part of it made printable.
[[nodiscard]] std::string printable(formats::Error error);

using Table = std::vector<std::vector<std::string>>;

/// `alignments` has '<' or '>' for each column. The cells are made printable.
void print_table(Table table, std::string_view alignments);

/// On standard error.
void print_error(const formats::Error& error);
/// Reports an error that ends the command; for `json`, on standard output as well.
[[nodiscard]] Status refuse(const formats::Error& error, bool json);

}  // namespace foothold::cli
