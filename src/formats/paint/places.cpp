#include "formats/paint/places.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "formats/paint/canvas.hpp"
#include "level/terrain.hpp"

namespace foothold::formats {
namespace {

Point point_of(Vec pixels) {
    return {static_cast<float>(pixels.x), static_cast<float>(pixels.y)};
}

Box region_of(const Level& level, const Place& place) {
    const Vec cell_size{1.0 * level.cell_width, 1.0 * level.cell_height};
    const Vec unit = place.kind == Place::Kind::cells ? cell_size : Vec{1, 1};
    const Vec size = place.size * unit;
    const Vec corner = place.corner * unit;
    if (place.y_up) return Frame::upright({corner.x, level.height() - corner.y - size.y}, size).bounds();
    const Cell origin = level.course.origin;
    return Frame::upright(corner - Vec{1.0 * origin.x, 1.0 * origin.y} * cell_size, size).bounds();
}

template <class T, class BoxOf>
void keep_furthest(std::vector<T>& markers, std::optional<Side> side, BoxOf box_of) {
    if (!side || markers.empty()) return;
    const auto reach = [&](const T& marker) {
        const Box box = std::invoke(box_of, marker);
        return std::array{-box.x, box.right(), -box.y, box.bottom()}[static_cast<std::size_t>(*side)];
    };
    markers = {*std::ranges::max_element(markers, {}, reach)};
}

/// The free cell above a floor that is nearest to a side; among equals the lowest, or the leftmost.
std::vector<Box> first_ground_from(const Level& level, Side side) {
    const Terrain terrain(level);
    const auto within = [&](Cell cell) { return terrain.in(cover_of(level.box_of(cell))); };
    constexpr Materials harmful = material::deadly | material::unexplained;
    const bool by_columns = side == Side::left || side == Side::right;
    const int upper_rows = level.rows - 1;
    for (int inwards = 0; inwards < (by_columns ? level.columns : upper_rows); ++inwards) {
        for (int along = 0; along < (by_columns ? upper_rows : level.columns); ++along) {
            const Cell cell =
                by_columns
                    ? Cell{side == Side::left ? inwards : level.columns - 1 - inwards, upper_rows - 1 - along}
                    : Cell{along, side == Side::top ? inwards : upper_rows - 1 - inwards};
            const Materials below = within({cell.x, cell.y + 1});
            if ((within(cell) & (material::solid | harmful)) == 0 && (below & floors) != 0 &&
                (below & harmful) == 0) {
                return {level.box_of(cell)};
            }
        }
    }
    return {};
}

}  // namespace

Box strip_along(const Level& level, Side side, double depth) {
    const Vec whole{1.0 * level.width(), 1.0 * level.height()};
    const Vec size = side == Side::left || side == Side::right ? Vec{depth, whole.y} : Vec{whole.x, depth};
    return Frame::upright(side == Side::left || side == Side::top ? Vec{} : whole - size, size).bounds();
}

std::vector<Box> find_starts(const Level& level, const Place& place, std::vector<Box> markers) {
    if (place.kind == Place::Kind::edge) {
        markers = first_ground_from(level, place.edge);
    } else if (place.kind != Place::Kind::markers) {
        markers = {region_of(level, place)};
    }
    keep_furthest(markers, place.furthest, std::identity{});
    for (Box& box : markers) box = moved(box, point_of(place.offset));
    return markers;
}

std::vector<Goal> find_goals(const Level& level, const Place& place) {
    std::vector<Goal> goals;
    if (place.kind == Place::Kind::markers) {
        goals = level.course.goals;
    } else if (place.kind == Place::Kind::edge) {
        const std::string name = fmt::format("the {} edge", side_names[static_cast<std::size_t>(place.edge)]);
        goals = {{name, strip_along(level, place.edge, place.depth), false}};
    } else {
        const Box box = region_of(level, place);
        goals = {{"the goal", box.width > 0 ? box : Box{box.x - 1, box.y - 1, 2, 2}}};
    }
    keep_furthest(goals, place.furthest, &Goal::box);
    for (Goal& goal : goals) {
        goal.box = moved(goal.box, point_of(place.offset));
        goal.needs_support = place.needs_support.value_or(goal.needs_support);
    }
    return goals;
}

}  // namespace foothold::formats
