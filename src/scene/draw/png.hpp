#pragma once
#include <string>
#include <string_view>

#include <foothold/kit/scene.hpp>

namespace foothold::scene {

/// The bytes of a PNG file that names Foothold as its maker.
[[nodiscard]] std::string png_of(const Scene& scene);

[[nodiscard]] bool is_our_png(std::string_view bytes);

}  // namespace foothold::scene
