#include "formats/ldtk/definitions.hpp"

#include <climits>

#include "formats/document/extent.hpp"

namespace foothold::formats {
namespace {

std::uint32_t read_id(const Field& field, int fallback = 0) {
    return field.integer(0, number_mask - 1).value_or(fallback);
}

Tileset read_tileset(const Field& field) {
    Tileset tileset{.name = field["identifier"].spelling(), .fills_cell = true};
    for (const Field& tag : field["enumTags"].list()) {
        for (const Field& id : tag["tileIds"].list()) {
            tileset.tiles[read_id(id)].properties[tag["enumValueId"].spelling()] = "true";
        }
    }
    for (const Field& entry : field["customData"].list()) {
        tileset.tiles[read_id(entry["tileId"])].properties["data"] = entry["data"].spelling();
    }
    return tileset;
}

Tileset read_int_grid(const Field& layer) {
    Tileset values{.fills_cell = true};
    std::map<int, std::string> groups;
    for (const Field& group : layer["intGridValuesGroups"].list()) {
        groups[read_uid(group["uid"])] = group["identifier"].spelling();
    }
    int position = 0;  // Early versions number the values by their order.
    for (const Field& field : layer["intGridValues"].list()) {
        Tile& value = values.tiles[read_id(field["value"], ++position)];
        value.type = field["identifier"].spelling();
        const std::string& group = groups[read_uid(field["groupUid"])];
        if (!group.empty()) value.properties["group"] = group;
    }
    return values;
}

}  // namespace

int read_uid(const Field& field) {
    return field.integer(-1, INT_MAX).value_or(-1);
}

Definitions read_definitions(const Field& defs, Document& document) {
    Definitions definitions;
    for (const Field& field : defs["tilesets"].list()) {
        definitions.tilesets[read_uid(field["uid"])] = document.keep(read_tileset(field));
    }
    for (const Field& field : defs["layers"].list()) {
        definitions.int_grids[read_uid(field["uid"])] = document.keep(read_int_grid(field));
    }
    for (const Field& field : defs["entities"].list()) {
        Definitions::Entity& entity = definitions.entities[read_uid(field["uid"])];
        entity.size = read_pixels(field["width"], field["height"]);
        entity.pivot = read_pixels(field["pivotX"], field["pivotY"]);
        for (const Field& tag : field["tags"].list()) entity.tags[tag.spelling()] = "true";
    }
    return definitions;
}

}  // namespace foothold::formats
