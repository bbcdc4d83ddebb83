#pragma once
#include <foothold/kit/draw.hpp>
#include <functional>
#include <span>

namespace foothold::scene {

/// The TrueType file that is compiled in.
[[nodiscard]] std::span<const unsigned char> font_file(bool bold);

/// Gives each pixel that the text inks, with the share of it that is covered.
void scan_text(const Text& text, const std::function<void(int x, int y, float cover)>& sink);

}  // namespace foothold::scene
