#include "nav/map/sweep.hpp"

#include <algorithm>

namespace foothold::live {

Sweep::Sweep(const RoomGrid& grid, float sense_margin) : grid_(&grid), margin_(sense_margin) {
    constexpr std::size_t usual_most_rooms = 256;
    patches_.reserve(usual_most_rooms);
}

void Sweep::clear() {
    patches_.clear();
    inside_layer_ = -1;
}

void Sweep::add(const Pose& start, std::span<const Pose> poses) {
    const Pose* before = &start;
    for (const Pose& pose : poses) {
        const Box both = before->box.joined(pose.box);
        const float reach =
            std::abs(before->velocity.x) + std::abs(before->velocity.y) + pose.box.width + pose.box.height;
        if (pose.layer == before->layer && both.width + both.height < 4 * reach) {
            add(both, pose.layer);
        } else {
            // A door or a teleporter: it set off from one place and is at another, and was never in between.
            add(before->box.grown(reach, reach), before->layer);
            add(pose.box.grown(reach, reach), pose.layer);
        }
        before = &pose;
    }
}

void Sweep::add_cells(const Box& box, Layer layer) {
    const RoomGrid::Span span = grid_->span_of(box.grown(margin_, margin_));
    grid_->for_each_room(span, layer, [&](RoomId room, CellMask cells) {
        const auto known = std::find_if(patches_.rbegin(), patches_.rend(),
                                        [&](const Patch& patch) { return patch.room == room; });
        if (known == patches_.rend()) return patches_.push_back({room, cells});
        known->cells |= cells;
    });
    inside_ = grid_->box_of(span.first).joined(grid_->box_of(span.last)).grown(-margin_, -margin_);
    inside_layer_ = layer;
}

bool Sweep::includes_any(RoomId room, CellMask cells) const {
    return std::ranges::any_of(
        patches_, [&](const Patch& patch) { return patch.room == room && (patch.cells & cells) != 0; });
}

bool Sweep::overlaps(const Box& box, Layer layer) const {
    if (std::ranges::none_of(patches_,
                             [&](const Patch& patch) { return grid_->box_of(patch.room).overlaps(box); }))
        return false;
    bool found = false;
    grid_->for_each_room(grid_->clamped(grid_->span_of(box)), layer,
                         [&](RoomId room, CellMask cells) { found = found || includes_any(room, cells); });
    return found;
}

}  // namespace foothold::live
