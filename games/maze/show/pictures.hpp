#pragma once
#include <foothold/kit/art.hpp>

#include "maze/rules/state.hpp"

/// The art, and how a board is laid out in a scene.
namespace foothold::maze {

inline constexpr float pixel = 3;  ///< The side of one pixel of art, which is one unit, in the scene.
inline constexpr float cell_side = cell_units * pixel;

namespace colour {
inline constexpr scene::Colour night{14, 12, 24};
inline constexpr scene::Colour text{244, 240, 232};
inline constexpr scene::Colour dim{128, 124, 170};
inline constexpr scene::Colour gold{255, 210, 62};
inline constexpr scene::Colour gem{128, 248, 240};
inline constexpr scene::Colour danger{240, 84, 84};
}  // namespace colour

[[nodiscard]] const scene::Sheet& art();

/// The walls and floors of a level's text, which may be any rows of symbols.
[[nodiscard]] scene::Frame ground_of(std::string_view text);

/// Where a board lies in a scene.
struct Layout {
    Point corner;

    /// `at` is in units.
    [[nodiscard]] Point of(Vec2 at) const {
        return {corner.x + cell_side / 2 + at.x * pixel, corner.y + cell_side / 2 + at.y * pixel};
    }
    [[nodiscard]] Point of_cell(Vec2 cell) const { return of(cell * cell_units); }
};

/// A level before play, filling the scene.
[[nodiscard]] scene::Scene draw_plan(std::string_view text);
[[nodiscard]] scene::Scene draw_title(double seconds);

}  // namespace foothold::maze
