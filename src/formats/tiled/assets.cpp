#include "formats/tiled/assets.hpp"

#include <fmt/format.h>

#include <cstdlib>

#include "formats/document/extent.hpp"
#include "formats/input/json.hpp"
#include "formats/input/linked.hpp"
#include "formats/tiled/properties.hpp"
#include "formats/tiled/tmx.hpp"

namespace foothold::formats {
namespace {

Result<Tree> parse_xml_or_json(Source source) {
    const std::size_t first = source.text.find_first_not_of(" \t\r\n");
    const bool is_xml = first != std::string::npos && source.text[first] == '<';
    return is_xml ? parse_tmx(std::move(source)) : parse_json(std::move(source));
}

Vec read_anchor(const Field& alignment) {
    constexpr std::size_t unspecified = 9;
    constexpr std::size_t bottom_left = 6;
    std::size_t index = alignment
                            .choice({"topleft", "top", "topright", "left", "center", "right", "bottomleft",
                                     "bottom", "bottomright", "unspecified"})
                            .value_or(unspecified);
    if (index == unspecified) index = bottom_left;
    const auto [row, column] = std::div(static_cast<int>(index), 3);
    return {column / 2.0, row / 2.0};
}

/// For the tables that Tiled kept by tile id before 1.2.
std::uint32_t id_in_key(const Field& entry) {
    return std::strtoul(std::string(entry.key()).c_str(), nullptr, 10);
}

}  // namespace

template <class T, class Read>
T Assets::load(std::map<std::filesystem::path, T>& loaded, const Field& link, std::string_view type,
               Read read) {
    const std::filesystem::path path = linked_path(link).lexically_normal();
    if (const auto found = loaded.find(path); found != loaded.end()) return found->second;
    if (depth_ == max_nesting) {
        link.fail(fmt::format("files include each other more than {0} deep; the limit is {0}", max_nesting),
                  "break the circle of templates and tilesets");
    }
    T value{};
    ++depth_;
    follow(link, parse_xml_or_json, [&](const Field& top) {
        if (top["type"] && top["type"].spelling() != type) {
            link.fail(fmt::format("'{}' is a {}, not a {}", link.spelling(), top["type"].spelling(), type),
                      "correct this path");
        } else {
            value = read(top);
        }
    });
    --depth_;
    return loaded[path] = value;
}

Palette Assets::read_palette(const Field& tilesets) {
    Palette palette;
    for (const Field& entry : tilesets.one_or_many()) {
        const auto read = [this](const Field& field) { return read_tileset(field); };
        const Code first = entry.required("firstgid").integer(1, number_mask).value_or(1);
        palette.tilesets[first] =
            entry["source"] ? load(tilesets_, entry["source"], "tileset", read) : read(entry);
    }
    return palette;
}

Object Assets::read_object(const Field& field, const Palette& palette, Vec layer_offset) {
    ObjectDraft draft;
    if (const Field link = field["template"]) {
        draft = load(templates_, link, "template", [this](const Field& top) {
            ObjectDraft original;
            original.read(top.required("object"), read_palette(top["tileset"]));
            return original;
        });
    }
    draft.read(field, palette);
    return std::move(draft).finish(layer_offset);
}

const Tileset* Assets::read_tileset(const Field& field) {
    Tileset tileset{.name = field["name"].spelling(),
                    .tile_size = read_pixels(field.required("tilewidth"), field.required("tileheight")),
                    .offset = read_pixels(field["tileoffset"]["x"], field["tileoffset"]["y"]),
                    .anchor = read_anchor(field["objectalignment"]),
                    .fills_cell = field["tilerendersize"].spelling() == "grid"};
    const Field tiles = field["tiles"];
    const bool is_keyed = tiles.holds<Node::Table>();
    for (const Field& tile : is_keyed ? tiles.entries() : tiles.list()) {
        const std::uint32_t id =
            is_keyed ? id_in_key(tile) : tile.required("id").integer(0, number_mask).value_or(0);
        read_tile(tile, tileset.tile_size, tileset.tiles[id]);
    }
    for (const Field& entry : field["tileproperties"].entries()) {
        read_properties(entry, tileset.tiles[id_in_key(entry)].properties);
    }
    return document_.keep(std::move(tileset));
}

void Assets::read_tile(const Field& field, Vec tileset_size, Tile& tile) {
    tile.type = read_type(field);
    read_properties(field["properties"], tile.properties);
    const Vec image_size = read_pixels(field["imagewidth"], field["imageheight"], tileset_size);
    const Vec size = read_pixels(field["width"], field["height"], image_size);
    if (size.x <= 0 || size.y <= 0) return;
    tile.size = size;

    for (const Field& shape : field["objectgroup"]["objects"].list()) {
        // A missing template matters only if something collides with the tile.
        std::error_code ignored;
        if (shape["template"] && !std::filesystem::exists(linked_path(shape["template"]), ignored)) {
            tile.lost_template = linked_path(shape["template"]).string();
            tile.outlines.clear();
            return;
        }
        Object object = read_object(shape, {}, {});
        if (object.frame.size() == Vec{}) continue;  // A point marks a spot, and blocks nothing.
        Outline& outline = tile.outlines.emplace_back(std::move(object.outline));
        for (Vec& point : outline.points) point = object.frame.at(point) * Vec{1 / size.x, 1 / size.y};
        // A line that ends where it began is drawn around the solid part.
        if (outline.points.front() == outline.points.back()) outline.closed = true;
    }
}

}  // namespace foothold::formats
