#include "formats/text/text.hpp"

#include <algorithm>

#include "core/words.hpp"
#include "formats/document/extent.hpp"
#include "formats/input/unicode.hpp"

namespace foothold::formats {
namespace {

/// Calls `visit(offset, row)` for each line from the first that is not empty to the last that is not blank.
template <class Visit>
void for_each_row(std::string_view text, Visit visit) {
    text = text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
    for (std::size_t start = text.find_first_not_of("\r\n"); start < text.size();) {
        std::string_view rest = text.substr(start);
        const std::string_view line = take_line(rest);
        const std::string_view row = line.substr(0, line.find_last_not_of(" \t") + 1);
        visit(start, row.empty() ? " " : row);
        start = text.size() - rest.size();
    }
}

}  // namespace

Result<Document> read_text(Source source) {
    std::size_t columns = 0;
    std::size_t rows = 0;
    for_each_row(source.text, [&](std::size_t /*offset*/, std::string_view row) {
        columns = std::max(columns, count_characters(row));
        ++rows;
    });
    if (rows == 0) {
        return tl::unexpected(
            Error{.file = source.file,
                  .what = "the file is empty",
                  .remedy = "draw a level with # for walls, S for the start and G for the goal"});
    }
    // The legend has the last word on the size of a cell.
    if (auto error = oversize(source.file, columns, rows, {1, 1})) return tl::unexpected(*error);

    Document document{.format = Format::text, .source = std::move(source)};
    Chunk chunk{.columns = static_cast<int>(columns), .codes = std::vector<Code>(columns * rows)};
    for_each_row(document.source.text, [&](std::size_t offset, std::string_view row) {
        Code* cell = &chunk.codes[document.row_offsets.size() * columns];
        for (std::size_t at = 0; at < row.size();) *cell++ = next_character(row, at);
        document.row_offsets.push_back(offset);
    });

    const Vec cell_size{default_text_cell_pixels, default_text_cell_pixels};
    Map& map = document.maps.emplace_back(
        Map{.name = std::filesystem::path(document.source.file).stem().string(),
            .cell_width = default_text_cell_pixels,
            .cell_height = default_text_cell_pixels,
            .bounds = Frame::upright({}, Vec{1.0 * columns, 1.0 * rows} * cell_size).bounds()});
    map.layers.push_back({.path = {"text"}, .kind = LayerKind::text, .cell_size = cell_size});
    map.layers.back().chunks.push_back(std::move(chunk));
    return document;
}

Error error_at_cell(const Document& document, Cell cell, std::string what, std::string remedy) {
    std::size_t offset = document.row_offsets[std::clamp<int>(cell.y, 0, document.row_offsets.size() - 1)];
    for (int x = 0; x < cell.x && offset < document.source.text.size(); ++x)
        static_cast<void>(next_character(document.source.text, offset));
    return document.source.error_at(offset, std::move(what), std::move(remedy));
}

}  // namespace foothold::formats
