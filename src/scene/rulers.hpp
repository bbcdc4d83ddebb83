#pragma once
#include <foothold/level.hpp>

#include <foothold/kit/scene.hpp>

namespace foothold::scene {

/// A frame around the view, with the editor's column numbers above it and its row numbers to the left.
void add_rulers(Figures& to, const Level& level, const View& view);

}  // namespace foothold::scene
