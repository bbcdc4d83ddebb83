#include "scene/key.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "scene/draw/font.hpp"
#include "scene/marks.hpp"
#include "scene/theme.hpp"

namespace foothold::scene {
namespace {

constexpr int swatch_side = 18;
constexpr float row_height = 28;
constexpr Font font{13};

struct NamedMaterial {
    Materials material;
    const char* name;
};

constexpr auto named_materials = std::to_array<NamedMaterial>({
    {material::solid, "solid"},
    {material::one_way, "one-way"},
    {material::no_drop, "one-way, no drop"},
    {material::ice, "ice"},
    {material::ladder, "ladder"},
    {material::rope, "rope"},
    {material::water, "water"},
    {material::spring, "spring"},
    {material::teleporter, "teleporter"},
    {material::deadly, "deadly"},
    {material::unexplained, "unexplained"},
});

/// A level of one cell, so that the swatch is painted just as the map is.
Landscape swatch_of(Materials materials, const Box& box) {
    Level level{.columns = 1, .rows = 1, .cell_width = swatch_side, .cell_height = swatch_side};
    level.cells = {
        static_cast<Materials>(materials == material::ice ? materials | material::solid : materials)};
    return {std::make_shared<const Terrain>(level), {.area = box}};
}

/// Flows entries from left to right.
class KeyWriter {
public:
    KeyWriter(Figures& to, Point corner, float width)
        : to_(to), left_(corner.x), right_(corner.x + width), at_(corner) {}

    /// Writes the name, and gives the place for its swatch.
    Box entry(const char* name) {
        const float width = std::ceil(swatch_side + 7 + width_of(name, font));
        if (at_.x + width > right_) at_ = {left_, at_.y + row_height};
        const Box swatch{at_.x, at_.y, swatch_side, swatch_side};
        to_.emplace_back(Text{{swatch.right() + 7, centre_of(swatch).y}, name, font, theme::ink});
        at_.x += width + 20;
        return swatch;
    }

    void add(bool shown, const char* name, mark::Draw draw) {
        if (shown) draw(to_, entry(name));
    }

    [[nodiscard]] float bottom() const { return at_.y + swatch_side; }

private:
    Figures& to_;
    float left_;
    float right_;
    Point at_;
};

std::vector<Point> across(const Box& box) {
    return {{box.x + 2, centre_of(box).y}, {box.right() - 2, centre_of(box).y}};
}

}  // namespace

float add_key(Figures& to, Point corner, float width, const Terrain& terrain, const Level& level,
              const Report& report) {
    const Course& course = level.course;
    KeyWriter key(to, corner, width);
    for (const NamedMaterial& named : named_materials) {
        if ((terrain.present() & named.material) == 0) continue;
        const Box swatch = key.entry(named.name);
        to.emplace_back(swatch_of(named.material, swatch));
    }
    const auto has_trap = [&](Certainty certainty) {
        return std::ranges::find(report.traps, certainty, &Trap::certainty) != report.traps.end();
    };
    key.add(!level.platforms.empty(), "moving platform, as the level starts",
            [](Figures& figures, const Box& box) { mark::platform(figures, box.grown(0, -5)); });
    key.add(true, "start", mark::start);
    key.add(true, "goal", mark::goal);
    key.add(!course.items.empty(), "item", mark::item);
    key.add(!report.ground.empty(), "reachable", [](Figures& figures, const Box& box) {
        const Box lower_half{box.x, centre_of(box).y, box.width, box.height / 2};
        figures.emplace_back(Rectangle{lower_half, theme::rock});
        mark::ground(figures, {box.x, lower_half.y - box.height, box.width, box.height});
    });
    key.add(!report.route.empty(), "route",
            [](Figures& figures, const Box& box) { mark::route(figures, across(box)); });
    key.add(report.tightest_jump.has_value(), "tightest jump", [](Figures& figures, const Box& box) {
        mark::tightest_jump(figures, across(box));
        mark::route(figures, across(box));
    });
    key.add(report.nearest_miss.has_value(), "nearest miss", mark::closest_try);
    key.add(report.nearest_miss.has_value(), "where it must get to", mark::missed_target);
    key.add(has_trap(Certainty::proven), "trap", mark::proven_trap);
    key.add(has_trap(Certainty::suspected), "suspected trap", mark::suspected_trap);
    key.add(!report.missed_items.empty(), "missed item", [](Figures& figures, const Box& box) {
        mark::item(figures, box);
        mark::missed_item(figures, box);
    });
    key.add(!course.unmodelled.empty(), "not modelled", mark::unmodelled);
    return key.bottom();
}

}  // namespace foothold::scene
