#pragma once
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <foothold/nav.hpp>
#include <optional>

namespace foothold::live {

using RoomId = std::uint32_t;
inline constexpr RoomId no_room = UINT32_MAX;

/// Some of a room's cells, a bit each, row by row.
using CellMask = std::uint64_t;
static_assert(room_cells * room_cells == 64);

/// Whether a map can be made of it.
[[nodiscard]] bool is_mappable(const World& world);

/// Cuts each layer of a world into cells and rooms.
class RoomGrid {
public:
    /// The world must be mappable.
    explicit RoomGrid(const World& world);

    [[nodiscard]] RoomId room_count() const { return rooms_across_ * rooms_down_ * layers_; }
    [[nodiscard]] int columns() const { return columns_; }
    [[nodiscard]] int rows() const { return rows_; }
    [[nodiscard]] int layers() const { return layers_; }
    [[nodiscard]] const Box& bounds() const { return bounds_; }
    [[nodiscard]] Point cell_size() const { return cell_; }

    /// The nearest cell, for a point outside the world.
    [[nodiscard]] Cell cell_at(Point point) const {
        return {std::clamp(column_of(point.x), 0, columns_ - 1), std::clamp(row_of(point.y), 0, rows_ - 1)};
    }
    /// The cell that holds a body's feet, not the one under them.
    [[nodiscard]] Cell cell_of(Point feet) const { return cell_at({feet.x, feet.y - cell_.y / 4}); }
    [[nodiscard]] RoomId room_of(Cell cell, Layer layer) const {
        return (std::min<int>(layer, layers_ - 1) * rooms_down_ + cell.y / room_cells) * rooms_across_ +
               cell.x / room_cells;
    }
    [[nodiscard]] RoomId room_of(Place place) const { return room_of(cell_of(place.feet), place.layer); }
    /// A number for each cell of each room: 64 times the room, plus its bit.
    [[nodiscard]] std::uint32_t index_of(Cell cell, Layer layer) const {
        return 64 * room_of(cell, layer) + cell.y % room_cells * room_cells + cell.x % room_cells;
    }

    [[nodiscard]] Layer layer_of(RoomId room) const {
        return static_cast<Layer>(room / (rooms_across_ * rooms_down_));
    }
    [[nodiscard]] Cell cell_in(RoomId room, int bit) const {
        return {static_cast<int>(room % rooms_across_) * room_cells + bit % room_cells,
                static_cast<int>(room / rooms_across_ % rooms_down_) * room_cells + bit / room_cells};
    }
    [[nodiscard]] Box box_of(Cell cell) const {
        return {bounds_.x + static_cast<float>(cell.x) * cell_.x,
                bounds_.y + static_cast<float>(cell.y) * cell_.y, cell_.x, cell_.y};
    }
    [[nodiscard]] Box box_of(RoomId room) const {
        return box_of(cell_in(room, 0)).joined(box_of(cell_in(room, 63)));
    }
    /// Those of a room's cells that are in the world.
    [[nodiscard]] CellMask cells_of(RoomId room) const;
    /// The room that is so many across and down from another, or no_room.
    [[nodiscard]] RoomId beside(RoomId room, int across, int down) const;

    /// Cells from `first` to `last`, both included.
    struct Span {
        Cell first;
        Cell last;
    };
    /// Those that a box overlaps, inside the world or not.
    [[nodiscard]] Span span_of(const Box& box) const {
        const Cell first{column_of(box.x), row_of(box.y)};
        return {first,
                {std::max(first.x, -1 - floor_of((bounds_.x - box.right()) * per_cell_.x)),
                 std::max(first.y, -1 - floor_of((bounds_.y - box.bottom()) * per_cell_.y))}};
    }
    /// The nearest that is inside the world.
    [[nodiscard]] Span clamped(const Span& span) const {
        const auto inside = [&](Cell cell) {
            return Cell{std::clamp(cell.x, 0, columns_ - 1), std::clamp(cell.y, 0, rows_ - 1)};
        };
        return {inside(span.first), inside(span.last)};
    }

    /// Calls `visit(room, cells)` for a span. Any world might wrap, so what lies beyond one edge counts as
    /// lying within the other.
    template <class Visit>
    void for_each_room(const Span& span, Layer layer, Visit visit) const {
        if (span.first.x >= 0 && span.first.y >= 0 && span.last.x < columns_ && span.last.y < rows_)
            return for_each_room_inside(span, layer, visit);
        for (const auto [top, bottom] : wrapped(span.first.y, span.last.y, rows_)) {
            for (const auto [left, right] : wrapped(span.first.x, span.last.x, columns_)) {
                if (left <= right && top <= bottom)
                    for_each_room_inside({{left, top}, {right, bottom}}, layer, visit);
            }
        }
    }

    /// The rooms of a span that is inside the world, by number, or nothing after the last.
    [[nodiscard]] std::optional<RoomId> nth_room(const Span& span, Layer layer, int number) const;

private:
    struct Stretch {
        int first;
        int last;
    };

    /// Far-off numbers, and NaN, give a far-off cell.
    static int floor_of(float cells) {
        constexpr float limit = 1 << 28;
        const float held = cells > -limit ? std::min(cells, limit) : -limit;
        const int whole = static_cast<int>(held);
        return whole - static_cast<int>(static_cast<float>(whole) > held);
    }
    [[nodiscard]] int column_of(float x) const { return floor_of((x - bounds_.x) * per_cell_.x); }
    [[nodiscard]] int row_of(float y) const { return floor_of((y - bounds_.y) * per_cell_.y); }
    [[nodiscard]] static std::array<Stretch, 2> wrapped(int first, int last, int size);

    /// The bits of the cells of one room, given from its own corner and cut to its size.
    static CellMask mask_of(int left, int top, int right, int bottom) {
        constexpr int last = room_cells - 1;
        const CellMask row = (0xFFU << std::max(left, 0)) & (0xFFU >> (last - std::min(right, last)));
        const CellMask rows = (~CellMask{0} << (room_cells * std::max(top, 0))) &
                              (~CellMask{0} >> (room_cells * (last - std::min(bottom, last))));
        return row * 0x0101010101010101ULL & rows;
    }

    template <class Visit>
    void for_each_room_inside(const Span& span, Layer layer, Visit& visit) const {
        for (int y = span.first.y & -room_cells; y <= span.last.y; y += room_cells) {
            for (int x = span.first.x & -room_cells; x <= span.last.x; x += room_cells) {
                visit(room_of({x, y}, layer),
                      mask_of(span.first.x - x, span.first.y - y, span.last.x - x, span.last.y - y));
            }
        }
    }

    Box bounds_;
    Point cell_;
    Point per_cell_;
    int columns_;
    int rows_;
    int layers_;
    int rooms_across_;
    int rooms_down_;
};

}  // namespace foothold::live
