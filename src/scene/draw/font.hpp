#pragma once
#include <foothold/kit/draw.hpp>
#include <functional>

namespace foothold::scene {

/// Gives each pixel that the text inks, with the share of it that is covered.
void scan_text(const Text& text, const std::function<void(int x, int y, float cover)>& sink);

}  // namespace foothold::scene
