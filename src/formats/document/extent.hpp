#pragma once
#include <cstdint>
#include <foothold/level.hpp>
#include <optional>
#include <string>

#include <foothold/kit/input.hpp>
#include "formats/document/document.hpp"
#include "formats/input/tree.hpp"

namespace foothold::formats {

/// The error for a level of this size, if it is over a limit of level.hpp.
[[nodiscard]] std::optional<Error> oversize(const std::string& file, double columns, double rows,
                                            Vec cell_size);

/// The smallest box of whole cells around `box`.
[[nodiscard]] Box whole_cells_around(const Box& box, Vec cell_size);
/// Around all of a layer's cells and objects; nothing if it has none.
[[nodiscard]] std::optional<Box> content_bounds(const Layer& layer);

/// A position or a length in pixels, within the size of the largest level.
[[nodiscard]] Vec read_pixels(const Field& x, const Field& y, Vec fallback = {});

/// Keeps the layers of one document within max_file_bytes, however well they were compressed.
class CellBudget {
public:
    /// False, and an error at `layer`, if these cells are over a limit.
    [[nodiscard]] bool spend(const Field& layer, int columns, int rows, Vec cell_size);

private:
    std::int64_t left_ = max_file_bytes / sizeof(Code);
};

/// False, and an error at `data`, unless it has as many cells as its layer declares.
[[nodiscard]] bool has_every_cell(const Field& data, std::size_t count, int columns, int rows);

}  // namespace foothold::formats
