#pragma once
#include "level/terrain.hpp"
#include "scene/draw/image.hpp"

namespace foothold::scene {

/// Colours the pixels of `area`, which lies within the image, by what the terrain holds under each.
void paint_terrain(const Landscape& landscape, const Rect& area, Image& image);

}  // namespace foothold::scene
