#pragma once
#include "formats/document/document.hpp"

namespace foothold::formats {

inline constexpr int default_text_cell_pixels = 16;

/// One cell for each character. Short rows end in empty cells, and a blank line between rows holds one space.
[[nodiscard]] Result<Document> read_text(Source source);

/// An error with a caret under a cell of a text level.
[[nodiscard]] Error error_at_cell(const Document& document, Cell cell, std::string what, std::string remedy);

}  // namespace foothold::formats
