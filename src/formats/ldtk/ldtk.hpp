#pragma once
#include "formats/document/document.hpp"
#include "formats/input/tree.hpp"

namespace foothold::formats {

/// Reads every level of every world of an LDtk project. Errors are recorded in the tree.
[[nodiscard]] Document read_ldtk(const Field& top);

}  // namespace foothold::formats
