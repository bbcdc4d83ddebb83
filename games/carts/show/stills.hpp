#pragma once
#include <foothold/kit/scene.hpp>
#include <string_view>

/// Pictures of no race.
namespace foothold::carts {

/// See session::Show::draw_title.
[[nodiscard]] scene::Scene draw_title(double seconds);
/// See session::Editing::draw.
[[nodiscard]] scene::Scene draw_map(std::string_view text);

}  // namespace foothold::carts
