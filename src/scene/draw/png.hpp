#pragma once
#include <foothold/kit/draw.hpp>
#include <string_view>

namespace foothold::scene {

/// Whether png_of() made it.
[[nodiscard]] bool is_our_png(std::string_view bytes);

}  // namespace foothold::scene
