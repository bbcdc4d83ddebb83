#pragma once
#include "scene/draw/image.hpp"

namespace foothold::scene {

/// `clip` must lie inside the image.
void paint_sprite(const Sprite& sprite, const Rect& clip, Image& image);

}  // namespace foothold::scene
