#pragma once
#include <vector>

#include "formats/document/document.hpp"
#include "formats/input/tree.hpp"

namespace foothold::formats {

/// The codes in `data`, by the encoding and compression that `layer` names. Inflates little more than
/// `expected` of them, however many there are.
[[nodiscard]] std::vector<Code> decode_cells(const Field& layer, const Field& data, std::size_t expected);

}  // namespace foothold::formats
