#pragma once
#include <foothold/kit/scene.hpp>
#include "scene/draw/image.hpp"

namespace foothold::scene {

/// Draws with smooth edges. A figure may lie anywhere: only the part inside its layer's clip is worked on.
[[nodiscard]] Image rasterise(const Scene& scene);

}  // namespace foothold::scene
