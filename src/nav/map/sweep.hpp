#pragma once
#include <span>
#include <vector>

#include "core/archive.hpp"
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
    void add(const Box& box, Layer layer) {
        if (box.x < inside_.x || box.y < inside_.y || box.right() > inside_.right() ||
            box.bottom() > inside_.bottom() || layer != inside_layer_)
            add_cells(box, layer);
    }
    /// The way from `start` through `poses`.
    void add(const Pose& start, std::span<const Pose> poses);

    [[nodiscard]] std::span<const Patch> patches() const { return patches_; }
    [[nodiscard]] bool includes_any(RoomId room, CellMask cells) const;
    [[nodiscard]] bool overlaps(const Box& box, Layer layer) const;

    void transfer(Archive& archive) { archive(patches_); }

private:
    void add_cells(const Box& box, Layer layer);

    const RoomGrid* grid_;
    float margin_;
    std::vector<Patch> patches_;
    Box inside_;  ///< A box within this adds nothing new.
    int inside_layer_ = -1;
};

}  // namespace foothold::live
