#pragma once
#include <array>
#include <span>
#include <vector>

#include <foothold/archive.hpp>
#include "nav/map/room_grid.hpp"

namespace foothold::live {

/// The cells that a body has covered or sensed. What it did can change only if one of them does.
class Sweep {
public:
    struct Patch {
        RoomId room = no_room;
        CellMask cells = 0;

        void transfer(Archive& archive) { archive(room, cells); }
    };

    /// `grid` must outlive it.
    Sweep(const RoomGrid& grid, float sense_margin);

    void clear();
    void add(const Box& box, Layer layer);
    /// The way from `start` through `poses`.
    void add(const Pose& start, std::span<const Pose> poses);

    /// Sorts what has been added into rooms. What follows sees only that.
    void file();

    [[nodiscard]] std::span<const Patch> patches() const { return patches_; }
    [[nodiscard]] bool includes_any(RoomId room, CellMask cells) const;
    [[nodiscard]] bool overlaps(const Box& box, Layer layer) const;

    void transfer(Archive& archive) { archive(patches_); }

private:
    static constexpr int window_cells = 64;  ///< Along each side.

    void add_to_rooms(const RoomGrid::Span& span, Layer layer);
    void add_to_room(RoomId room, CellMask cells);

    const RoomGrid* grid_;
    float margin_;
    std::vector<Patch> patches_;

    // Nearly all of a sweep lies near its start. That part is kept as a row of bits for each row of cells.
    Cell corner_;            ///< Also the corner of a room.
    int window_layer_ = -1;  ///< -1 while it is empty.
    std::array<std::uint64_t, window_cells> window_{};
};

}  // namespace foothold::live
