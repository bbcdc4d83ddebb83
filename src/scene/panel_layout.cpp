#include "scene/panel_layout.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

namespace foothold::scene {
namespace {

constexpr float least_legible_cell = 6;
constexpr float close_up_cell = 16;
constexpr Cell close_up_cells{static_cast<int>(close_up_width / close_up_cell), 19};

struct Room {
    float width;
    float height;
    int most_panels;
};

int divide_up(int total, int parts) {
    return (total + parts - 1) / parts;
}

/// The fewest equal parts of `cells` that each fit in `length`.
int parts_needed(int cells, float cell_length, float length) {
    return divide_up(cells, static_cast<int>(std::clamp<float>(length / cell_length, 1, cells)));
}

/// `cell_size` is the longer side of a cell in the picture.
std::optional<PanelLayout> fit(const Level& level, float cell_size, Room room) {
    const float zoom = cell_size / std::max(level.cell_width, level.cell_height);
    const bool is_wide = level.width() >= level.height();
    const int parts = is_wide
                          ? parts_needed(level.columns, level.cell_width * zoom, room.width - ruler_width)
                          : parts_needed(level.rows, level.cell_height * zoom, room.height - ruler_height);
    if (parts > room.most_panels) return std::nullopt;
    const int width = (is_wide ? divide_up(level.columns, parts) : level.columns) * level.cell_width;
    const int height = (is_wide ? level.rows : divide_up(level.rows, parts)) * level.cell_height;

    PanelLayout layout;
    for (Cell corner; corner.x < level.width() && corner.y < level.height();) {
        const Box area{ruler_width + (is_wide ? 0 : layout.width),
                       ruler_height + (is_wide ? layout.height : 0),
                       std::ceil(std::min(width, level.width() - corner.x) * zoom - 0.001F),
                       std::ceil(std::min(height, level.height() - corner.y) * zoom - 0.001F)};
        layout.add({area, {static_cast<float>(corner.x), static_cast<float>(corner.y)}, zoom});
        (is_wide ? corner.x : corner.y) += is_wide ? width : height;
    }
    if (layout.width > room.width || layout.height > room.height) return std::nullopt;
    return layout;
}

}  // namespace

void PanelLayout::add(const View& view) {
    views.push_back(view);
    width = std::max(width, view.area.right());
    height = std::max(height, view.area.bottom());
}

PanelLayout lay_out_panels(const Level& level) {
    for (const float cell_size : {48, 40, 32, 28, 24, 20}) {
        if (auto layout = fit(level, cell_size, {1360, 800, 1})) return *layout;
    }
    for (const float cell_size : {16, 14, 12, 10}) {
        if (auto layout = fit(level, cell_size, {1880, 1200, 8})) return *layout;
    }
    for (float cell_size = 10;; cell_size = cell_size > 1 ? cell_size - 1 : cell_size / 2) {
        if (auto layout = fit(level, cell_size, {max_map_side, max_map_side, 32})) return *layout;
    }
}

bool is_overview(const Level& level, const View& view) {
    return std::max(level.cell_width, level.cell_height) * view.zoom < least_legible_cell;
}

PanelLayout lay_out_close_ups(const Level& level, std::span<const Point> subjects, float width) {
    const float zoom = close_up_cell / std::max(level.cell_width, level.cell_height);
    const Cell size{std::min(close_up_cells.x, level.columns), std::min(close_up_cells.y, level.rows)};
    const auto corner = [](float subject, int cell_size, int shown, int cells) {
        return std::clamp<float>(std::round(subject / cell_size - shown / 2.0F), 0, cells - shown) *
               cell_size;
    };
    PanelLayout layout;
    for (const Point subject : subjects) {
        const Box area{layout.views.size() * (ruler_width + close_up_width) + ruler_width, ruler_height,
                       std::ceil(size.x * level.cell_width * zoom),
                       std::ceil(size.y * level.cell_height * zoom)};
        if (area.x + close_up_width > width) break;
        layout.add({area,
                    {corner(subject.x, level.cell_width, size.x, level.columns),
                     corner(subject.y, level.cell_height, size.y, level.rows)},
                    zoom});
    }
    return layout;
}

}  // namespace foothold::scene
