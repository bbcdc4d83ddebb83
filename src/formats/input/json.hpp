#pragma once
#include "formats/input/tree.hpp"

namespace foothold::formats {

/// The lists that hold a layer's cells become Node::Packed, so that no node is built for a cell:
/// `data` and `intGridCsv` as they are, and LDtk's `gridTiles` and `autoLayerTiles` as x, y, id and flips.
[[nodiscard]] Result<Tree> parse_json(Source source);

inline constexpr std::size_t numbers_in_a_packed_tile = 4;

}  // namespace foothold::formats
