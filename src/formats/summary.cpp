#include "formats/summary.hpp"

#include <fmt/format.h>

#include <map>

#include "formats/document/code_table.hpp"
#include "formats/input/unicode.hpp"
#include "formats/legend/thing.hpp"

namespace foothold::formats {
namespace {

/// "0-3, 7", from ids in rising order.
std::string spell_ranges(const std::vector<std::uint32_t>& ids) {
    std::vector<std::string> ranges;
    for (std::size_t first = 0, last = 0; first < ids.size(); first = ++last) {
        while (last + 1 < ids.size() && ids[last + 1] == ids[last] + 1) ++last;
        ranges.push_back(first == last ? std::to_string(ids[first])
                                       : fmt::format("{}-{}", ids[first], ids[last]));
    }
    return fmt::format("{}", fmt::join(ranges, ", "));
}

std::vector<Tally> tally_tiles(const Layer& layer) {
    std::map<std::string, std::pair<std::vector<std::uint32_t>, std::int64_t>> tilesets;
    for (const auto& [code, count] : census(layer)) {
        const TileUse use = layer.palette.look_up(code);
        auto& [ids, cells] = tilesets[use.tileset != nullptr ? use.tileset->name : "no tileset"];
        ids.push_back(use.id);
        cells += count;
    }
    std::vector<Tally> tallies;
    tallies.reserve(tilesets.size());
    for (const auto& [name, use] : tilesets) {
        tallies.push_back({fmt::format("{}: {}", name, spell_ranges(use.first)), use.second});
    }
    return tallies;
}

std::vector<Tally> tally_values(const Layer& layer) {
    std::vector<Tally> tallies;
    for (const auto& [code, count] : census(layer)) {
        const std::string& type = layer.palette.look_up(code).tile().type;
        const std::string value = type.empty() ? std::to_string(code) : fmt::format("{} ({})", code, type);
        tallies.push_back({layer.kind == LayerKind::text ? utf8_of(code) : value, count});
    }
    return tallies;
}

std::vector<Tally> tally_objects(const Map& map, const Layer& layer) {
    std::map<std::string_view, std::int64_t> counts;
    for (const Object& object : layer.objects) {
        const std::string_view type = Thing{map, layer, object.tile, &object}.type();
        ++counts[type.empty() ? object.name : type];
    }
    std::vector<Tally> tallies;
    tallies.reserve(counts.size());
    for (const auto& [name, count] : counts)
        tallies.push_back({std::string(name.empty() ? "unnamed" : name), count});
    return tallies;
}

LayerSummary summarize(const Map& map, const Layer& layer) {
    constexpr std::array kinds{"tiles", "IntGrid", "text", "objects"};
    LayerSummary summary{.name = layer.full_name(),
                         .kind = kinds[static_cast<std::size_t>(layer.kind)],
                         .is_grid = layer.kind != LayerKind::objects};
    if (!summary.is_grid) {
        summary.contents = tally_objects(map, layer);
    } else {
        summary.contents = layer.kind == LayerKind::tiles ? tally_tiles(layer) : tally_values(layer);
    }
    for (const Tally& tally : summary.contents) summary.nonempty += tally.count;
    for (const Chunk& chunk : layer.chunks)
        summary.nonempty -= chunk.is_stacked ? std::ssize(chunk.codes) : 0;
    return summary;
}

}  // namespace

Summary summarize(const Document& document) {
    constexpr std::array formats{"text", "Tiled", "LDtk"};
    Summary summary{.format = formats[static_cast<std::size_t>(document.format)]};
    for (const auto& tileset : document.tilesets) {
        if (!tileset->name.empty()) summary.tilesets.push_back(tileset->name);
    }
    for (const Map& map : document.maps) {
        LevelSummary& level = summary.levels.emplace_back(LevelSummary{.name = map.name,
                                                                       .columns = map.size().x,
                                                                       .rows = map.size().y,
                                                                       .cell_width = map.cell_width,
                                                                       .cell_height = map.cell_height,
                                                                       .origin = map.origin()});
        for (const Layer& layer : map.layers) level.layers.push_back(summarize(map, layer));
    }
    return summary;
}

}  // namespace foothold::formats
