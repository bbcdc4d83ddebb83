#pragma once
#include "nav/gait.hpp"
#include "nav/rehearsal.hpp"

namespace foothold {

// Each of these plays on from a supported pose and watches the body as it goes, so that it suits any
// acceleration or surface. Each gives up, and returns false, at the first tick without support.

/// Comes to rest with no button held.
bool brake(Rehearsal& body, const Gait& gait);

/// Walks towards `x` and comes to rest about there, or at whatever is in the way. Holds `also` as it walks.
/// On a carrier, `x` is measured from its left side.
bool walk_to(Rehearsal& body, const Gait& gait, float x, Buttons also = 0);

/// Holds `buttons`, which have a direction, until the feet have passed `x` or the next tick would leave the
/// floor.
void run_to(Rehearsal& body, const Gait& gait, float x, Buttons buttons);

/// Gets as near to `feet` as taps and short climbs can. On a carrier, that is measured from its corner.
/// It never gives up: whatever would lose the support, or not help, is taken back.
void sidle_to(Rehearsal& body, const Gait& gait, Point feet);

/// Holds buttons until the body is in another spot, or stops moving: for climbs, drops, strokes and doors.
void hold_until_moved(Rehearsal& body, const Gait& gait, Buttons buttons);

[[nodiscard]] constexpr bool is_stroke(Buttons buttons) {
    return (buttons & (button::jump | button::down)) == button::jump;
}

/// Holds up for a tick, unless the body holds on already. True if it then does.
bool take_hold(Rehearsal& body);

/// For how many ticks from now a body that has run off a ledge, holding `buttons`, can still jump: its coyote
/// time. Leaves it where it was.
[[nodiscard]] int grace_ticks(Rehearsal& body, const Gait& gait, Buttons buttons);

}  // namespace foothold
