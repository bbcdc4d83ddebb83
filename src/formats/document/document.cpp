#include "formats/document/document.hpp"

#include <fmt/format.h>

namespace foothold::formats {

const Tile& TileUse::tile() const {
    static const Tile plain;
    if (tileset == nullptr) return plain;
    const auto found = tileset->tiles.find(id);
    return found != tileset->tiles.end() ? found->second : plain;
}

Vec TileUse::size() const {
    return tile().size.value_or(tileset != nullptr ? tileset->tile_size : Vec{});
}

TileUse Palette::look_up(Code code) const {
    TileUse use{.id = code & number_mask,
                .flips = {.across = (code & flipped_across) != 0,
                          .down = (code & flipped_down) != 0,
                          .diagonal = (code & flipped_diagonally) != 0}};
    if (auto owner = tilesets.upper_bound(use.id); owner != tilesets.begin()) {
        --owner;
        use.id -= owner->first;
        use.tileset = owner->second;
    }
    return use;
}

std::string Layer::full_name() const {
    return fmt::format("{}", fmt::join(path, "/"));
}

Frame Layer::frame_of(Cell cell, const TileUse& tile) const {
    const Vec corner = offset + Vec{1.0 * cell.x, 1.0 * cell.y} * cell_size;
    if (tile.tileset == nullptr || tile.tileset->fills_cell) return Frame::upright(corner, cell_size);
    Vec size = tile.size();
    if (tile.flips.diagonal) std::swap(size.x, size.y);
    return Frame::upright(corner + tile.tileset->offset + Vec{0, cell_size.y - size.y}, size);
}

const Tileset* Document::keep(Tileset tileset) {
    return tilesets.emplace_back(std::make_unique<const Tileset>(std::move(tileset))).get();
}

}  // namespace foothold::formats
