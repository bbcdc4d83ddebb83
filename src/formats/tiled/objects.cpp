#include "formats/tiled/objects.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "formats/document/extent.hpp"
#include "formats/tiled/properties.hpp"

namespace foothold::formats {
namespace {

double share(double part, double whole) {
    return whole == 0 ? 0 : part / whole;
}

/// A rectangle whose corners are quarter ellipses of `radius`, as a fraction. It strays from the true curve
/// by under a quarter of a pixel.
Outline rounded(Vec radius, Vec size) {
    const int steps = 4 + static_cast<int>(std::sqrt(std::max(std::abs(size.x), std::abs(size.y))));
    Outline outline{.points = {}};
    double angle = 0;
    for (const Vec side : {Vec{1, 1}, Vec{-1, 1}, Vec{-1, -1}, Vec{1, -1}}) {
        const Vec centre = Vec{0.5, 0.5} + side * (Vec{0.5, 0.5} - radius);
        for (int step = 0; step <= steps; ++step) {
            const double turn = angle + std::numbers::pi / 2 * step / steps;
            outline.points.push_back(centre + radius * Vec{std::cos(turn), std::sin(turn)});
        }
        angle += std::numbers::pi / 2;
    }
    return outline;
}

/// Frames `points` tightly, and restates them as fractions of that frame.
Frame fit(std::vector<Vec>& points) {
    const auto [left, right] = std::ranges::minmax(points, {}, &Vec::x);
    const auto [top, bottom] = std::ranges::minmax(points, {}, &Vec::y);
    const Vec corner{left.x, top.y};
    const Vec size = Vec{right.x, bottom.y} - corner;
    for (Vec& point : points) point = {share(point.x - corner.x, size.x), share(point.y - corner.y, size.y)};
    return Frame::upright(corner, size);
}

}  // namespace

void ObjectDraft::read(const Field& field, const Palette& palette) {
    object.id = field["id"].spelling();
    if (field["name"]) object.name = field["name"].spelling();
    if (std::string type = read_type(field); !type.empty()) object.type = std::move(type);
    if (const auto code = field["gid"].number(1, UINT32_MAX))
        object.tile = palette.look_up(static_cast<Code>(*code));
    if (field["text"]) object.is_label = true;
    read_properties(field["properties"], object.properties);

    position = read_pixels(field["x"], field["y"]);
    size = read_pixels(field["width"], field["height"], size);
    constexpr double most_degrees = 1e6;
    rotation = field["rotation"].number(-most_degrees, most_degrees).value_or(rotation);
    if (field["ellipse"].flag() == true) form = Form::ellipse;
    if (field["capsule"].flag() == true) form = Form::capsule;
    if (field["point"].flag() == true) size = {};
    if (const Field line = field[field["polygon"] ? "polygon" : "polyline"]) {
        form = field["polygon"] ? Form::polygon : Form::polyline;
        points.clear();
        for (const Field& point : line.list()) points.push_back(read_pixels(point["x"], point["y"]));
    }
}

Object ObjectDraft::finish(Vec layer_offset) && {
    Frame frame = Frame::upright({}, size);
    if (const Tileset* tileset = object.tile.tileset) {
        const Vec natural = object.tile.size();
        if (size == Vec{}) size = natural;
        const Vec scale{share(size.x, natural.x), share(size.y, natural.y)};
        frame = Frame::upright(tileset->offset * scale - tileset->anchor * size, size);
    } else if (!points.empty()) {
        frame = fit(points);
        object.outline = {std::move(points), form == Form::polygon};
        object.is_line = true;
    } else if (form == Form::ellipse) {
        object.outline = rounded({0.5, 0.5}, size);
    } else if (form == Form::capsule) {
        const double radius = std::min(size.x, size.y) / 2;
        object.outline = rounded({share(radius, size.x), share(radius, size.y)}, size);
    }
    object.frame = frame.turned(rotation).moved(position + layer_offset);
    return std::move(object);
}

}  // namespace foothold::formats
