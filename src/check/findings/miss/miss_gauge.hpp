#pragma once
#include <foothold/check.hpp>
#include <optional>

#include "nav/floor.hpp"
#include "nav/flyer.hpp"
#include "nav/targets.hpp"

namespace foothold {

/// Measures by how much the best of many real flights fails to get from one ledge to another.
class MissGauge {
public:
    struct Reading {
        bool is_made = false;  ///< A flight got there after all.
        /// Without its message. Nothing if each flight was stopped by something other than height or
        /// distance.
        std::optional<NearestMiss> miss;
    };

    /// `gait` and `goals` must outlive it.
    MissGauge(const AnyController& controller, const Gait& gait, const Targets& goals);

    /// `from` stands or holds on. So does `to`, or else it touches a goal in mid-air.
    [[nodiscard]] Reading measure(const Pose& from, const Pose& to);
    /// A point in the gap, the ledge, the hold or the goal of the miss that was last measured.
    [[nodiscard]] Point place_of(const NearestMiss& miss, const Pose& to);

private:
    /// Where the feet would have to be: from `left` to `right`, and no lower than `level`.
    struct Aim {
        float left = 0;
        float right = 0;
        float level = 0;
        Support support = Support::none;
        std::optional<Floor> floor;
    };

    [[nodiscard]] Aim aim_at(const Pose& to, float from_x);
    [[nodiscard]] Point edge_of_hold(Point feet, Point step);
    void try_from_floor(const Floor& floor, int direction, Buttons extra);
    void try_from_hold(Point feet, int direction);
    void fly(FlightPlans plans, int direction, Buttons extra);
    /// For flights that take off at the body's present tick.
    [[nodiscard]] Flyer::Ended judge();
    void judge_flight(int take_off);
    [[nodiscard]] bool has_arrived(std::span<const Pose> flight) const;
    [[nodiscard]] bool is_clear(Point from, Point to);

    const Gait& gait_;
    const Targets& goals_;
    Rehearsal body_;
    Rehearsal probe_;
    Flyer flyer_;
    Aim aim_;
    Reading reading_;
};

}  // namespace foothold
