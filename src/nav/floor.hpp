#pragma once
#include <foothold/controller.hpp>
#include <vector>

#include "nav/gait.hpp"
#include "nav/rehearsal.hpp"

namespace foothold {

/// The unbroken ground around a point, measured to the pixel by placing the body on it. It is for questions
/// such as "what if the jump began a pixel later?". All places are those of the feet.
class Floor {
public:
    /// Looks a run-up and a few strides each way from `feet`, which should be standing. `body` is its scratch
    /// space, now and later. It and `gait` must outlive the floor.
    Floor(Rehearsal& body, const Gait& gait, Point feet, Tick tick = 0);

    /// The last place to stand in a direction, -1 or 1, or the last that was looked at.
    [[nodiscard]] Point end(int direction) const { return direction < 0 ? points_.front() : points_.back(); }
    /// The place on it that is nearest to `x`.
    [[nodiscard]] Point nearest(float x) const;
    [[nodiscard]] bool carries(const Pose& pose) const;

    // Each of these starts `body` afresh.

    /// Whether what ends the floor stops a walk harmlessly.
    [[nodiscard]] bool ends_at_wall(int direction) const;
    /// At rest at `x`. False if that is not on the floor.
    [[nodiscard]] bool stand_at(float x) const;
    /// Passing `x`, after as long a run-up as helps and fits, with `also` held. If `x` is past the end the
    /// body has run off it. False if it cannot be done unhurt.
    [[nodiscard]] bool run_to(float x, int direction, Buttons also = 0) const;

private:
    /// The distance run from rest, after each tick until the speed no longer grows.
    struct RunUp {
        Buttons buttons = 0;
        std::vector<float> covered;
    };

    void extend(int direction);
    [[nodiscard]] bool stand_near(Point feet, float tolerance) const;
    [[nodiscard]] const std::vector<float>& run_up(int direction, Buttons also) const;

    Rehearsal* body_;
    const Gait* gait_;
    Tick tick_;
    std::vector<Point> points_;  ///< From left to right.
    mutable RunUp last_run_up_;
};

}  // namespace foothold
