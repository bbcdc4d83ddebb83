#pragma once
#include <foothold/agent.hpp>
#include <optional>
#include <span>

#include "nav/gait.hpp"
#include "nav/rehearsal.hpp"

namespace foothold::live {

/// The part of a rehearsal that is in the air, in its ticks. It may touch down and go on in between.
struct Leap {
    int lift = 0;       ///< Those before it begins to jump, or leaves its floor.
    int last_lift = 0;  ///< Those before its last flight.
    int touchdown = 0;  ///< Those until it is supported for good.
};

/// Nothing if the body is supported at every tick from `start` on. It must be so at the last.
[[nodiscard]] std::optional<Leap> leap_in(const Rehearsal& body, int start, const Gait& gait);

/// Plays `inputs`, which end at a touchdown, and comes to rest. If the body lands sooner or later than they
/// expect, it brakes from there. `last_lift` counts those before their last flight. False if it does not
/// rest.
/// `gravity_error` is a share of gravity, and counts only if the controller can nudge.
bool play_leap(Rehearsal& body, const Gait& gait, std::span<const Buttons> inputs, int last_lift,
               float gravity_error = 0);

/// Whether two poses at rest are on the same floor or hold, as far as can be told without the map.
[[nodiscard]] bool is_same_landing(const Pose& one, const Pose& other, const Gait& gait);

/// The slack of the leap that `body` has just made and come to rest from. `trial` is scratch space.
/// Measuring stops once there is `most`.
[[nodiscard]] int slack_of(Rehearsal& body, const Leap& leap, const Gait& gait, Rehearsal& trial,
                           int most = ample_slack);

}  // namespace foothold::live
