#pragma once
#include <foothold/kit/scene.hpp>

namespace foothold::runner {

/// The logo, over a chase that goes round and round the place left for the menu.
[[nodiscard]] scene::Scene draw_title(double seconds);

}  // namespace foothold::runner
