#include "nav/map/room_grid.hpp"

#include <foothold/level.hpp>

namespace foothold::live {
namespace {

double cells_along(float length, float cell) {
    return std::max(std::ceil(static_cast<double>(length) / cell - 1e-3), 1.0);
}

}  // namespace

bool is_mappable(const World& world) {
    const Box& bounds = world.bounds;
    const auto is_size = [](float length) { return length > 0 && length < 1e9F; };
    return is_size(bounds.width) && is_size(bounds.height) && is_size(world.cell_width) &&
           is_size(world.cell_height) &&
           is_size(std::abs(bounds.x) / world.cell_width * 64 + std::abs(bounds.y) / world.cell_height * 64 +
                   1) &&
           world.sense_margin >= 0 && is_size(world.sense_margin + std::abs(world.headroom) + 1) &&
           world.layers >= 1 && world.layers <= 256 && world.carriers >= 0 && world.carriers <= UINT16_MAX &&
           cells_along(bounds.width, world.cell_width) * cells_along(bounds.height, world.cell_height) *
                   world.layers <=
               max_level_cells;
}

RoomGrid::RoomGrid(const World& world)
    : bounds_(world.bounds),
      cell_{world.cell_width, world.cell_height},
      per_cell_{1 / cell_.x, 1 / cell_.y},
      columns_(static_cast<int>(cells_along(bounds_.width, cell_.x))),
      rows_(static_cast<int>(cells_along(bounds_.height, cell_.y))),
      layers_(world.layers),
      rooms_across_((columns_ + room_cells - 1) / room_cells),
      rooms_down_((rows_ + room_cells - 1) / room_cells) {}

CellMask RoomGrid::cells_of(RoomId room) const {
    const Cell corner = cell_in(room, 0);
    return mask_of(0, 0, columns_ - 1 - corner.x, rows_ - 1 - corner.y);
}

RoomId RoomGrid::beside(RoomId room, int across, int down) const {
    const Cell corner = cell_in(room, 0);
    const Cell cell{corner.x + across * room_cells, corner.y + down * room_cells};
    if (cell.x < 0 || cell.y < 0 || cell.x >= columns_ || cell.y >= rows_) return no_room;
    return room + down * rooms_across_ + across;
}

std::optional<RoomId> RoomGrid::nth_room(const Span& span, Layer layer, int number) const {
    const int across = span.last.x / room_cells - span.first.x / room_cells + 1;
    const int row = span.first.y / room_cells + number / across;
    if (row > span.last.y / room_cells) return std::nullopt;
    return room_of({span.first.x + number % across * room_cells, row * room_cells}, layer);
}

std::array<RoomGrid::Stretch, 2> RoomGrid::wrapped(int first, int last, int size) {
    const int start = (first % size + size) % size;
    const int end = start + std::min(last - first, size - 1);
    return {{{start, std::min(end, size - 1)}, {0, end - size}}};
}

}  // namespace foothold::live
