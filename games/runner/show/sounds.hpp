#pragma once
#include <foothold/kit/sound.hpp>

#include "runner/show/recollection.hpp"

namespace foothold::runner {

/// It lives as long as the program.
[[nodiscard]] const scene::Sound& sound_of(Happening what);

}  // namespace foothold::runner
