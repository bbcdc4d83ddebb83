#include "formats/document/extent.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <climits>
#include <cmath>

namespace foothold::formats {

std::optional<Error> oversize(const std::string& file, double columns, double rows, Vec cell_size) {
    Error error{.file = file, .remedy = "split it into smaller levels"};
    if (columns * rows > max_level_cells) {
        error.what = fmt::format("the level is {}x{} cells, over the limit of 16 million ({})", columns, rows,
                                 max_level_cells);
    } else if (std::max(columns * cell_size.x, rows * cell_size.y) > max_level_pixels) {
        error.what = fmt::format("the level is {}x{} pixels, over the limit of {} a side",
                                 columns * cell_size.x, rows * cell_size.y, max_level_pixels);
    } else {
        return std::nullopt;
    }
    return error;
}

Box whole_cells_around(const Box& box, Vec cell_size) {
    const Vec first{std::floor(box.x / cell_size.x), std::floor(box.y / cell_size.y)};
    const Vec last{std::max(std::ceil(box.right() / cell_size.x), first.x + 1),
                   std::max(std::ceil(box.bottom() / cell_size.y), first.y + 1)};
    return Frame::upright(first * cell_size, (last - first) * cell_size).bounds();
}

std::optional<Box> content_bounds(const Layer& layer) {
    Cell least{INT_MAX, INT_MAX};
    Cell most{INT_MIN, INT_MIN};
    for (const Chunk& chunk : layer.chunks) {
        chunk.for_each_cell([&](Cell cell, Code /*code*/) {
            least = {std::min(least.x, cell.x), std::min(least.y, cell.y)};
            most = {std::max(most.x, cell.x), std::max(most.y, cell.y)};
        });
    }
    std::optional<Box> bounds;
    if (least.x <= most.x) bounds = layer.frame_of(least).bounds().joined(layer.frame_of(most).bounds());
    for (const Object& object : layer.objects) {
        const Box box = object.frame.bounds();
        bounds = bounds.value_or(box).joined(box);
    }
    return bounds;
}

Vec read_pixels(const Field& x, const Field& y, Vec fallback) {
    return {x.number(-max_level_pixels, max_level_pixels).value_or(fallback.x),
            y.number(-max_level_pixels, max_level_pixels).value_or(fallback.y)};
}

bool CellBudget::spend(const Field& layer, int columns, int rows, Vec cell_size) {
    if (const auto error = oversize(layer.file(), columns, rows, cell_size))
        layer.fail(error->what, error->remedy);
    if (layer.failed()) return false;
    left_ -= std::int64_t{columns} * rows;
    if (left_ < 0) {
        layer.fail(fmt::format("the layers inflate to over the limit of {} MB", max_file_megabytes),
                   "remove layers, or split the file");
    }
    return left_ >= 0;
}

bool has_every_cell(const Field& data, std::size_t count, int columns, int rows) {
    const std::size_t expected = static_cast<std::size_t>(columns) * rows;
    if (count == expected) return true;
    data.fail(fmt::format("the layer is {}x{}, which is {} cells, but its data has {}", columns, rows,
                          expected, count > expected ? "more" : std::to_string(count)),
              "save the file again from its editor");
    return false;
}

}  // namespace foothold::formats
