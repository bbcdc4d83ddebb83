#pragma once
#include "runner/show/cast.hpp"

namespace foothold::runner {

/// What a play changes behind the actors: gold, holes, and the ladders of the exit.
void draw_props(Stage& stage, const Moment& moment);
/// What flies about in front of them: debris, dust, sparkles and points.
void draw_effects(Stage& stage, const Moment& moment);

}  // namespace foothold::runner
