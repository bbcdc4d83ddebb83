#pragma once
#include "fit/fit.hpp"
#include "fit/footage.hpp"

namespace foothold::fit {

/// Plays the recorded buttons through the real Body. It meets floors, walls and ceilings when the recorded
/// body did, and is put back on it after each stretch; its speeds and its jumps are its own throughout.
[[nodiscard]] Accuracy accuracy_of(const Footage& footage, const BodySpec& spec);

}  // namespace foothold::fit
