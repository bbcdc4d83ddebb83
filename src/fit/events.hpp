#pragma once
#include "fit/track.hpp"

/// A recording does not say when the body jumped, landed or hit something. These set each Moment::event.
namespace foothold::fit {

/// From the positions alone. It misses many, but is enough for a first fit.
void guess_events(Track& track);

/// How much of a body's settings is trusted. Each includes those before it.
enum class Trust : std::uint8_t {
    speeds,
    peaks,       ///< The tick in which a rise turns into a fall.
    jump_rules,  ///< Which presses launch it.
};

/// The events under which `spec` best follows the track, given its usual error in pixels. Returns how
/// unlikely they are, in units of loss_of().
double infer_events(Track& track, const BodySpec& spec, double usual_error, Trust trust);

}  // namespace foothold::fit
