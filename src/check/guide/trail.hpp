#pragma once
#include <cstdint>
#include <span>
#include <vector>

#include <foothold/search/flat_index.hpp>
#include "check/search/state_guide.hpp"
#include "nav/gait.hpp"

namespace foothold {

/// Leads along a route that is known to work, counting only its distance and not its stops and run-ups.
class Trail final : public StateGuide {
public:
    /// `route` has a pose for each tick, and ends at a target.
    Trail(std::span<const Pose> route, const Gait& gait);

    [[nodiscard]] float ticks_from(const std::byte* state, const Pose& pose) override;

private:
    struct Mark {
        Point feet;
        float ticks_left = 0;
        float pace = 0;  ///< 1 or -1 where the route runs right or left; 0 where speed is no help.
    };

    void mark_stretch(std::span<const Pose> poses);
    void mark(Point feet, float ticks_left, float pace);
    [[nodiscard]] std::vector<Mark>& marks_near(Point feet);
    [[nodiscard]] float ticks_between(Point a, Point b) const;

    Point per_pixel_;  ///< Ticks for a pixel across, and for a pixel up or down.
    float ticks_to_speed_;
    float reach_;  ///< How far from a mark it is still followed, in pixels.
    float length_ = 0;
    Point last_;                            ///< Where the newest mark is.
    KeyNumbers squares_;                    ///< Of side `reach_`.
    std::vector<std::vector<Mark>> marks_;  ///< For each square: those in it and in the eight around it.
};

}  // namespace foothold
