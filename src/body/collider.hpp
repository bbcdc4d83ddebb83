#pragma once
#include <cstdint>
#include <foothold/body.hpp>

#include "body/motion.hpp"
#include "level/terrain.hpp"

namespace foothold {

/// Moves the built-in body's box through terrain, an axis at a time. A box between pixels covers both, so
/// contact is exact and the same in a mirror. `Ground` is Terrain or Surroundings.
template <class Ground>
class Collider {
public:
    Collider(const Ground& terrain, BodyState& state, int width, int height)
        : terrain_(terrain), state_(state), width_(width), height_(height) {}

    void set_height(int height) { height_ = height; }

    [[nodiscard]] Rect cover() const {
        return {state_.x, state_.y - height_, state_.x + width_ + static_cast<int>(state_.x_fraction != 0),
                state_.y + static_cast<int>(state_.y_fraction != 0)};
    }
    [[nodiscard]] Materials touching() const { return terrain_.in(cover()); }
    [[nodiscard]] bool fits() const { return (touching() & material::solid) == 0; }

    [[nodiscard]] Materials underfoot() const {
        const Rect box = cover();
        return state_.y_fraction == 0 ? terrain_.floor(box.left, box.right, box.bottom) : 0;
    }

    /// The column of pixels beside the box, from `top` to `bottom`, is solid somewhere.
    [[nodiscard]] bool is_wall(int side, int top, int bottom) const {
        const int x = side > 0 ? state_.x + width_ : state_.x - 1;
        return state_.x_fraction == 0 && (terrain_.in({x, top, x + 1, bottom}) & material::solid) != 0;
    }
    [[nodiscard]] bool is_beside_wall(int side) const { return is_wall(side, cover().top, cover().bottom); }

    /// False if a wall cut the move short.
    bool move_across(Fixed travel) {
        if (travel == 0) return true;
        const Rect from = cover();
        const BodyState before = state_;
        shift(state_.x, state_.x_fraction, travel);
        const Rect to = cover();
        const Materials swept = terrain_.in(
            {std::min(from.left, to.left), from.top, std::max(from.right, to.right), from.bottom});
        if ((swept & material::solid) == 0) return true;

        const int side = travel > 0 ? 1 : -1;
        state_.x = side > 0 ? from.right - width_ : before.x;
        state_.x_fraction = 0;
        // A box that a changed cell has buried may have no wall ahead of it.
        while (state_.x != to.left && !is_wall(side, from.top, from.bottom)) state_.x += side;
        return false;
    }

    /// As move_across, but the feet follow `floors` up or down by `step` pixels for each pixel across.
    bool walk(Fixed travel, int step, Materials floors) {
        const int side = travel > 0 ? 1 : -1;
        for (Fixed left = travel * side; left > 0;) {
            const Fixed to_next = state_.x_fraction == 0 ? pixel
                                  : side > 0             ? pixel - state_.x_fraction
                                                         : state_.x_fraction;
            // Leaving a whole pixel and reaching the next each change what the box covers, so take them
            // apart.
            const Fixed stride = std::min(left, to_next == pixel ? pixel / 2 : to_next);
            const BodyState before = state_;
            shift(state_.x, state_.x_fraction, stride * side);
            left -= stride;
            if (find_footing(step, floors)) continue;
            if (fits()) return move_across(left * side);
            state_ = before;
            return false;
        }
        return true;
    }

    /// Moves a pixel across onto the wall beside the box, if there is room on it at most `height` pixels up.
    bool step_onto_wall(int side, int height) {
        const BodyState before = state_;
        const int highest = cover().bottom - height;
        state_.y_fraction = 0;
        for (; state_.y >= highest && fits(); --state_.y) {
            if (is_beside_wall(side)) continue;
            state_.x += side;
            if ((underfoot() & material::solid) != 0) return true;
            break;
        }
        state_ = before;
        return false;
    }

    /// `travel` is negative. False if a ceiling cut the move short.
    bool rise(Fixed travel) {
        const Rect from = cover();
        shift(state_.y, state_.y_fraction, travel);
        const int top = state_.y - height_;
        if (top == from.top || (terrain_.in({from.left, top, from.right, from.top}) & material::solid) == 0)
            return true;
        int head = from.top;
        while ((terrain_.in({from.left, head - 1, from.right, head}) & material::solid) == 0) --head;
        state_.y = head + height_;
        state_.y_fraction = 0;
        return false;
    }

    /// `travel` is not negative. True if it ends on one of `floors`, early or exactly.
    bool descend(Fixed travel, Materials floors) {
        const Rect from = cover();
        shift(state_.y, state_.y_fraction, travel);
        if (state_.y < from.bottom) return false;
        const Materials swept = terrain_.in({from.left, from.bottom, from.right, state_.y + 1});
        if ((swept & floors) == 0) return false;

        const bool whole_cells = (swept & material::partial) == 0 && from.bottom > 0;
        const int stride = whole_cells ? terrain_.cell_height() : 1;
        for (int y = whole_cells ? (terrain_.row_of(from.bottom - 1) + 1) * stride : from.bottom;
             y <= state_.y; y += stride) {
            if ((terrain_.floor(from.left, from.right, y) & floors) == 0) continue;
            state_.y = y;
            state_.y_fraction = 0;
            return true;
        }
        return false;
    }

    /// Sinks to the next whole pixel, which the box covers already.
    void snap_down() { shift(state_.y, state_.y_fraction, motion::to_whole_pixel(state_)); }

private:
    static void shift(std::int32_t& whole, std::uint16_t& fraction, Fixed travel) {
        const Fixed sum = fraction + travel;
        whole += sum >> fixed_bits;
        fraction = static_cast<std::uint16_t>(sum);
    }

    /// Stands on the highest floor within `step` pixels of the feet where the box fits, if there is one.
    bool find_footing(int step, Materials floors) {
        const int level = state_.y;
        for (state_.y = level - step; state_.y <= level + step; ++state_.y) {
            if ((underfoot() & floors) != 0 && fits()) return true;
        }
        state_.y = level;
        return false;
    }

    const Ground& terrain_;
    BodyState& state_;
    int width_;
    int height_;
};

}  // namespace foothold
