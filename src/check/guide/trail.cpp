#include "check/guide/trail.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

namespace foothold {
namespace {

constexpr float slowest = 0.25F;    ///< In pixels a tick.
constexpr float marks_a_reach = 2;  ///< Along the route.
/// Leaving the route must not look quicker than following it, even round a tight bend.
constexpr float detour_weight = 2;

}  // namespace

Trail::Trail(std::span<const Pose> route, const Gait& gait)
    : per_pixel_{1 / std::max(gait.run_speed, slowest),
                 2 / std::max({gait.jump_speed, gait.run_speed, slowest})},
      ticks_to_speed_(static_cast<float>(gait.run_up_ticks)),
      reach_(std::max(gait.stride, gait.width)) {
    mark(route.back().box.feet(), 0, 0);
    for (std::size_t end = route.size() - 1; end > 0;) {
        std::size_t first = end - 1;
        while (first > 0 && route[first].support == Support::none) --first;
        mark_stretch(route.subspan(first, end - first + 1));
        end = first;
    }
}

/// A flight, or one tick on the ground, that leads to what has been marked so far.
void Trail::mark_stretch(std::span<const Pose> poses) {
    const Point from = poses.front().box.feet();
    const Point to = poses.back().box.feet();
    const float across = std::abs(to.x - from.x);
    const auto goes_straight = [&](const Pose& a, const Pose& b) {
        return (b.box.x - a.box.x) * (to.x - from.x) >= 0 && std::abs(b.box.x - a.box.x) < reach_;
    };
    const bool is_hop = across >= std::max(reach_, std::abs(to.y - from.y)) &&
                        std::ranges::adjacent_find(poses, std::not_fn(goes_straight)) == poses.end();

    const float beyond = length_;
    for (auto pose = poses.rbegin() + 1; pose != poses.rend(); ++pose) {
        const Point feet = pose->box.feet();
        if (std::hypot(feet.x - last_.x, feet.y - last_.y) < reach_ / marks_a_reach) continue;
        const float pace =
            (is_hop || poses.size() == 2) && across > 0 ? std::copysign(1.0F, to.x - from.x) : 0;
        if (is_hop) {
            // It may be no more than a way of getting along a floor, so the line under it is as good as its
            // arc.
            const float share = std::abs(to.x - feet.x) / across;
            length_ = beyond + share * across * per_pixel_.x;
            mark({feet.x, std::lerp(to.y, from.y, share)}, length_, pace);
        } else {
            // A longer stretch is a teleporter or a wrapping edge, and takes no time.
            length_ += std::min(ticks_between(feet, last_), 2 * reach_ * per_pixel_.x);
        }
        mark(feet, length_, pace);
    }
}

void Trail::mark(Point feet, float ticks_left, float pace) {
    last_ = feet;
    for (const float across : {-reach_, 0.0F, reach_}) {
        for (const float along : {-reach_, 0.0F, reach_})
            marks_near({feet.x + across, feet.y + along}).push_back({feet, ticks_left, pace});
    }
}

std::vector<Trail::Mark>& Trail::marks_near(Point feet) {
    const auto square = [&](float at) {
        return static_cast<std::uint32_t>(static_cast<std::int32_t>(std::floor(at / reach_)));
    };
    const auto [number, added] = squares_.number((std::uint64_t{square(feet.x)} << 32U) | square(feet.y));
    if (added) marks_.emplace_back();
    return marks_[number];
}

float Trail::ticks_between(Point a, Point b) const {
    const float across = (a.x - b.x) * per_pixel_.x;
    const float along = (a.y - b.y) * per_pixel_.y;
    return std::sqrt(across * across + along * along);
}

float Trail::ticks_from(const std::byte* /*state*/, const Pose& pose) {
    const Point feet = pose.box.feet();
    float best = length_ + 4 * detour_weight * reach_ * per_pixel_.x;
    float pace = 0;
    for (const Mark& mark : marks_near(feet)) {
        const float ticks = mark.ticks_left + detour_weight * ticks_between(feet, mark.feet);
        if (ticks >= best) continue;
        best = ticks;
        pace = mark.pace;
    }
    // The ticks lost in getting up to speed, which keep a heavy body from ever slowing needlessly.
    const float lack = pace == 0 ? 1 : 1 - pace * pose.velocity.x * per_pixel_.x;
    return best + ticks_to_speed_ * lack * lack / 2;
}

}  // namespace foothold
