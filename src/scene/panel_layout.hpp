#pragma once
#include <foothold/level.hpp>
#include <span>
#include <vector>

#include <foothold/kit/scene.hpp>

namespace foothold::scene {

inline constexpr float ruler_width = 44;   ///< Kept free to the left of each panel.
inline constexpr float ruler_height = 28;  ///< Above each.
inline constexpr float max_map_side = 2200;
inline constexpr float close_up_width = 464;

struct PanelLayout {
    std::vector<View> views;  ///< From 0,0.
    float width = 0;
    float height = 0;

    void add(const View& view);
};

/// Shows the whole level as large as suits a screen. A long level is folded into rows, as music is, and a
/// tall one into columns.
[[nodiscard]] PanelLayout lay_out_panels(const Level& level);

/// Whether the view's cells are too small to make a jump out.
[[nodiscard]] bool is_overview(const Level& level, const View& view);

/// Legible views of as many of `subjects` as fit side by side in `width`.
[[nodiscard]] PanelLayout lay_out_close_ups(const Level& level, std::span<const Point> subjects, float width);

}  // namespace foothold::scene
