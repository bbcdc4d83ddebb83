#include "reading.hpp"

#include <fmt/format.h>

#include <array>
#include <stdexcept>

#include "level/terrain.hpp"

namespace foothold::formats::reading {
namespace {

char symbol_of(Materials materials) {
    constexpr auto symbols = std::to_array<std::pair<Materials, char>>({{material::unexplained, '?'},
                                                                        {material::deadly, '^'},
                                                                        {material::ice, '_'},
                                                                        {material::solid, '#'},
                                                                        {material::one_way, '='},
                                                                        {material::no_drop, '+'},
                                                                        {material::ladder, 'H'},
                                                                        {material::water, '~'}});
    for (const auto& [flag, symbol] : symbols) {
        if ((materials & flag) != 0) return symbol;
    }
    return '.';
}

}  // namespace

Source tmx(std::string_view layers, std::string_view tiles) {
    return {"cave.tmx",
            fmt::format("<map orientation='orthogonal' width='4' height='2' tilewidth='16' tileheight='16'>\n"
                        "<tileset firstgid='1' name='tiles' tilewidth='16' tileheight='16'>{}</tileset>\n"
                        "{}</map>",
                        tiles, layers)};
}

std::string tile_layer(std::string_view name, std::string_view csv) {
    return fmt::format("<layer name='{}' width='4' height='2'><data encoding='csv'>{}</data></layer>", name,
                       csv);
}

std::string object_layer(std::string_view name, std::string_view objects) {
    return fmt::format("<objectgroup name='{}'>{}</objectgroup>", name, objects);
}

std::string object(int column, std::string_view attributes, std::string_view properties) {
    return fmt::format("<object x='{}' y='0' width='16' height='16' {}>{}</object>", column * 16, attributes,
                       properties);
}

std::string property(std::string_view name, std::string_view value) {
    return fmt::format("<properties><property name='{}' value='{}'/></properties>", name, value);
}

BuiltLevel build(const Result<Document>& document, const std::string& legend) {
    if (!document) return {.level = tl::unexpected(document.error())};
    const Result<Legend> parsed = parse_legend({"game.toml", legend});
    if (!parsed) return {.level = tl::unexpected(parsed.error())};
    return build_levels(*document, legend.empty() ? nullptr : &*parsed).front();
}

BuiltLevel build(Source source, const std::string& legend) {
    return build(parse_document(std::move(source)), legend);
}

Level level_of(const BuiltLevel& built) {
    if (!built.level) throw std::runtime_error(built.level.error().message());
    return *built.level;
}

Level level_of(Source source, const std::string& legend) {
    return level_of(build(std::move(source), legend));
}

std::string complaint(const BuiltLevel& built) {
    return built.level ? "no error" : built.level.error().message();
}

std::string complaint(Source source, const std::string& legend) {
    return complaint(build(std::move(source), legend));
}

std::string picture_of(const Level& level, int step) {
    const Terrain terrain(level);
    std::string picture;
    for (int y = step / 2; y < level.height(); y += step) {
        if (!picture.empty()) picture += ' ';
        for (int x = step / 2; x < level.width(); x += step) picture += symbol_of(terrain.at(x, y));
    }
    return picture;
}

}  // namespace foothold::formats::reading
