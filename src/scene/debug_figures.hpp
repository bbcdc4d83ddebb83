#pragma once
#include <foothold/nav.hpp>

#include <foothold/kit/scene.hpp>

namespace foothold::scene {

/// A navigator's debug drawing of what is in a view.
[[nodiscard]] Figures debug_figures(const Navigator& navigator, const View& view);

}  // namespace foothold::scene
