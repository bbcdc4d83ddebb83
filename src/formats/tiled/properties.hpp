#pragma once
#include "formats/document/document.hpp"
#include "formats/input/tree.hpp"

namespace foothold::formats {

/// Sets each of a "properties" field in `properties`. A member of a class is called "property.member".
void read_properties(const Field& field, Properties& properties, const std::string& prefix = "");

/// Tiled 1.9 alone calls the type of a tile or an object its "class".
[[nodiscard]] std::string read_type(const Field& owner);

}  // namespace foothold::formats
