#pragma once
#include <foothold/kit/art.hpp>

#include "carts/rules/shop.hpp"

namespace foothold::carts {

namespace colour {
inline constexpr scene::Colour night{32, 32, 44};
inline constexpr scene::Colour white{255, 255, 255};
inline constexpr scene::Colour grey{151, 161, 179};
inline constexpr scene::Colour gold{255, 217, 59};
inline constexpr scene::Colour red{240, 72, 62};
inline constexpr scene::Colour green{95, 208, 90};
}  // namespace colour

[[nodiscard]] const scene::Sheet& sheet();
/// The same, in the colours of one of `characters`.
[[nodiscard]] const scene::Sheet& sheet_of(std::size_t character);
[[nodiscard]] scene::Colour colour_of(std::size_t character);
[[nodiscard]] const scene::Frame& face_of(std::size_t character);
[[nodiscard]] const scene::Frame& frame_of(Ware ware);
/// With a capital.
[[nodiscard]] std::string name_of(std::size_t character);

/// The floor and the fittings as one picture, at a pixel to a pixel.
[[nodiscard]] scene::Frame backdrop_of(const Shop& shop);

/// The pixel font, with an outline so that it shows on anything.
void write_outlined(scene::Figures& figures, std::string_view text, Point at, scene::Lettering lettering);

}  // namespace foothold::carts
