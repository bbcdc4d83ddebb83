#pragma once
#include <algorithm>
#include <cmath>

#include "check/search/state_guide.hpp"
#include "nav/gait.hpp"
#include "nav/targets.hpp"

namespace foothold {

/// The ticks to run in a straight line to the nearest target, through anything.
class Beeline final : public StateGuide {
public:
    /// `targets` must outlive it.
    Beeline(const Targets& targets, const Gait& gait)
        : targets_(targets), per_pixel_(1 / std::max(gait.run_speed, slowest)) {}

    [[nodiscard]] float ticks_from(const Box& box) const {
        // Among very many targets, one is always near.
        if (targets_.all().size() > few) return ticks_between(box, targets_.bounds());
        float least = targets_.all().empty() ? 0 : never;
        for (const Targets::Target& target : targets_.all())
            least = std::min(least, ticks_between(box, target.box));
        return least;
    }

    [[nodiscard]] float ticks_from(const std::byte* /*state*/, const Pose& pose) override {
        return ticks_from(pose.box);
    }

private:
    static constexpr float slowest = 0.25F;  ///< In pixels a tick.
    static constexpr std::size_t few = 16;

    [[nodiscard]] float ticks_between(const Box& a, const Box& b) const {
        const float across = std::max({a.x - b.right(), b.x - a.right(), 0.0F});
        const float along = std::max({a.y - b.bottom(), b.y - a.bottom(), 0.0F});
        return std::sqrt(across * across + along * along) * per_pixel_;
    }

    const Targets& targets_;
    float per_pixel_;
};

}  // namespace foothold
