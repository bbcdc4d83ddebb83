#include "nav/map/sweep.hpp"

#include <algorithm>
#include <bit>
#include <functional>
#include <numeric>
#include <utility>

namespace foothold::live {

Sweep::Sweep(const RoomGrid& grid, float sense_margin) : grid_(&grid), margin_(sense_margin) {
    constexpr std::size_t usual_most_rooms = 256;
    patches_.reserve(usual_most_rooms);
}

void Sweep::clear() {
    patches_.clear();
}

void Sweep::add(const Box& box, Layer layer) {
    const RoomGrid::Span span = grid_->span_of(box.grown(margin_, margin_));
    if (window_layer_ < 0) {
        const auto corner_for = [](int cell) {
            return std::max(cell - window_cells / 2 + room_cells / 2, 0) & -room_cells;
        };
        corner_ = {corner_for(span.first.x), corner_for(span.first.y)};
        window_layer_ = layer;
    }
    const int left = span.first.x - corner_.x;
    const int top = span.first.y - corner_.y;
    const int right = span.last.x - corner_.x;
    const int bottom = span.last.y - corner_.y;
    if (left < 0 || top < 0 || std::max(right, bottom) >= window_cells || span.last.x >= grid_->columns() ||
        span.last.y >= grid_->rows() || layer != window_layer_)
        return add_to_rooms(span, layer);
    const std::uint64_t columns =
        (~std::uint64_t{0} << left) & (~std::uint64_t{0} >> (window_cells - 1 - right));
    for (int row = top; row <= bottom; ++row) window_[row] |= columns;
}

void Sweep::add(const Pose& start, std::span<const Pose> poses) {
    constexpr int ticks_at_once = 3;  // More would sweep many cells that the body never came near.
    const float size = start.box.width + start.box.height;
    const Pose* before = &start;
    Box way = start.box;
    int ticks = 0;
    for (const Pose& pose : poses) {
        const float reach = std::abs(before->velocity.x) + std::abs(before->velocity.y) + size;
        if (pose.layer != before->layer ||
            std::abs(pose.box.x - before->box.x) + std::abs(pose.box.y - before->box.y) > 3 * reach) {
            // A door or a teleporter: it set off from one place and is at another, and was never in between.
            add(way.grown(reach, reach), before->layer);
            way = pose.box.grown(reach, reach);
        }
        way = way.joined(pose.box);
        before = &pose;
        if (++ticks % ticks_at_once == 0 || ticks == std::ssize(poses))
            add(std::exchange(way, pose.box), pose.layer);
    }
}

void Sweep::add_to_room(RoomId room, CellMask cells) {
    const auto known = std::find_if(patches_.rbegin(), patches_.rend(),
                                    [&](const Patch& patch) { return patch.room == room; });
    if (known == patches_.rend()) return patches_.push_back({room, cells});
    known->cells |= cells;
}

void Sweep::add_to_rooms(const RoomGrid::Span& span, Layer layer) {
    grid_->for_each_room(span, layer, [&](RoomId room, CellMask cells) { add_to_room(room, cells); });
}

void Sweep::file() {
    if (window_layer_ < 0) return;
    for (int top = 0; top < window_cells; top += room_cells) {
        const auto rows = std::span(window_).subspan(top, room_cells);
        for (std::uint64_t used = std::accumulate(rows.begin(), rows.end(), std::uint64_t{0}, std::bit_or{});
             used != 0;) {
            const int left = std::countr_zero(used) & -room_cells;
            CellMask cells = 0;
            for (int row = 0; row < room_cells; ++row)
                cells |= (rows[row] >> left & 0xFFU) << (room_cells * row);
            add_to_room(
                grid_->room_of({corner_.x + left, corner_.y + top}, static_cast<Layer>(window_layer_)),
                cells);
            used &= ~(std::uint64_t{0xFF} << left);
        }
    }
    window_ = {};
    window_layer_ = -1;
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
