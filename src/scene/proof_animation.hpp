#pragma once
#include <foothold/check.hpp>

#include "scene/draw/gif.hpp"

namespace foothold::scene {

inline constexpr int max_animation_frames = 500;

/// Plays the proof of a report that passed, with the buttons held, in a view that follows the body. A proof
/// too long for max_animation_frames is sped up. It refers to `level` and `report`, which must outlive it.
[[nodiscard]] Animation proof_animation(const Level& level, const Report& report, int tick_rate);

}  // namespace foothold::scene
