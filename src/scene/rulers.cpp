#include "scene/rulers.hpp"

#include <cmath>
#include <string>

#include "scene/draw/font.hpp"
#include "scene/theme.hpp"

namespace foothold::scene {
namespace {

constexpr float tick_length = 4;

struct Graduation {
    std::string number;
    float offset = 0;  ///< Of the cell's middle from the panel's side.
};

/// The least of 1, 2, 5, 10, 20 ... cells that is `spacing` long.
int round_step(float cell_length, float spacing) {
    for (int power = 1;; power *= 10) {
        for (const int digit : {1, 2, 5}) {
            if (digit * power * cell_length >= spacing) return digit * power;
        }
    }
}

std::vector<Graduation> graduations(int first_cell, float cell_length, float length, float spacing) {
    const int step = round_step(cell_length, spacing);
    std::vector<Graduation> found;
    for (int cell = (step - first_cell % step) % step; (cell + 0.5F) * cell_length < length; cell += step) {
        found.push_back({std::to_string(first_cell + cell), std::floor((cell + 0.5F) * cell_length)});
    }
    return found;
}

}  // namespace

void add_rulers(Figures& to, const Level& level, const View& view) {
    const Box& area = view.area;
    const Cell first{static_cast<int>(view.corner.x) / level.cell_width + level.course.origin.x,
                     static_cast<int>(view.corner.y) / level.cell_height + level.course.origin.y};
    to.emplace_back(Rectangle{area.grown(1), theme::rule});
    for (const Graduation& column : graduations(first.x, level.cell_width * view.zoom, area.width, 48)) {
        const float x = area.x + column.offset;
        to.emplace_back(Rectangle{{x, area.y - tick_length, 1, tick_length}, theme::faint_ink});
        to.emplace_back(Text{{x + 0.5F - width_of(column.number, theme::small) / 2, area.y - 11},
                             column.number,
                             theme::small,
                             theme::faint_ink});
    }
    for (const Graduation& row : graduations(first.y, level.cell_height * view.zoom, area.height, 40)) {
        const float y = area.y + row.offset;
        to.emplace_back(Rectangle{{area.x - tick_length, y, tick_length, 1}, theme::faint_ink});
        to.emplace_back(Text{{area.x - 7 - width_of(row.number, theme::small), y},
                             row.number,
                             theme::small,
                             theme::faint_ink});
    }
}

}  // namespace foothold::scene
