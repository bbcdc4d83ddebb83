#pragma once
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include <foothold/kit/scene.hpp>

namespace foothold::scene {

[[nodiscard]] float width_of(std::string_view text, Font font);

/// `text` if it fits, or else as much of its start as does, with an ellipsis.
[[nodiscard]] std::string shortened(std::string_view text, Font font, float width);

/// `text` broken at spaces into lines that fit; the last is shortened if it has to be.
[[nodiscard]] std::vector<std::string> wrapped(std::string_view text, Font font, float width, int most_lines);

/// Gives each pixel that the text inks, with the share of it that is covered.
void scan_text(const Text& text, const std::function<void(int x, int y, float cover)>& sink);

}  // namespace foothold::scene
