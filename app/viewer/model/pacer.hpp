#pragma once
#include <algorithm>

namespace foothold::viewer {

/// Turns the time between frames into whole ticks, and carries the rest over.
class Pacer {
public:
    /// A longer stall is not made up for, since the player could not see what happened in it.
    static constexpr double longest_frame = 0.25;

    [[nodiscard]] int ticks_in(double seconds, double ticks_a_second) {
        owed_ += std::clamp(seconds, 0.0, longest_frame) * ticks_a_second;
        const int ticks = static_cast<int>(owed_);
        owed_ -= ticks;
        return ticks;
    }

    /// While nothing moves. The picture is exact, and the next tick comes at once.
    void rest() { owed_ = 1; }
    /// For Viewpoint::share.
    [[nodiscard]] float share() const { return static_cast<float>(owed_); }

private:
    double owed_ = 1;
};

}  // namespace foothold::viewer
