#pragma once
#include <map>

#include "formats/document/document.hpp"
#include "formats/input/tree.hpp"

namespace foothold::formats {

/// What the levels of an LDtk project share, by uid.
struct Definitions {
    struct Entity {
        Vec size;
        Vec pivot;
        Properties tags;
    };

    std::map<int, const Tileset*> tilesets;
    std::map<int, const Tileset*> int_grids;  ///< A layer's values, as tiles whose type is their identifier.
    std::map<int, Entity> entities;
};

/// The tilesets go to `document`.
[[nodiscard]] Definitions read_definitions(const Field& defs, Document& document);

/// -1 when it is absent.
[[nodiscard]] int read_uid(const Field& field);

}  // namespace foothold::formats
