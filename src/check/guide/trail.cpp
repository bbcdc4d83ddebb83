#include "check/guide/trail.hpp"

#include <algorithm>
#include <cmath>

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
      reach_(std::max(gait.stride, gait.width)) {
    Mark last{route.back().box.feet()};
    for (auto pose = route.rbegin(); pose != route.rend(); ++pose) {
        const Point feet = pose->box.feet();
        const float apart = std::hypot(feet.x - last.feet.x, feet.y - last.feet.y);
        if (pose != route.rbegin() && apart < reach_ / marks_a_reach) continue;
        // A longer stretch is a teleporter or a wrapping edge, and takes no time.
        length_ += std::min(ticks_between(feet, last.feet), 2 * reach_ * per_pixel_.x);
        last = {feet, length_};
        for (const float across : {-reach_, 0.0F, reach_}) {
            for (const float along : {-reach_, 0.0F, reach_})
                marks_near({feet.x + across, feet.y + along}).push_back(last);
        }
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
    for (const Mark& mark : marks_near(feet))
        best = std::min(best, mark.ticks_left + detour_weight * ticks_between(feet, mark.feet));
    return best;
}

}  // namespace foothold
