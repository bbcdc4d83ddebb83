#pragma once
#include "formats/document/document.hpp"
#include "formats/input/tree.hpp"

namespace foothold::formats {

/// Reads a Tiled map from its XML or JSON tree. Errors are recorded in the tree.
[[nodiscard]] Document read_tiled(const Field& top);

}  // namespace foothold::formats
