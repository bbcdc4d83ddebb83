#include "check/unmodelled.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <string_view>

namespace foothold {
namespace {

struct Mechanic {
    Materials material;
    const char* name;
};

constexpr std::array<Mechanic, 5> mechanics{{{material::water, "water"},
                                             {material::ice, "ice"},
                                             {material::spring, "a spring"},
                                             {material::teleporter, "a teleporter"},
                                             {material::unexplained, "something unexplained"}}};

Box first_cell_with(const Terrain& terrain, Materials material) {
    const int width = terrain.cell_width();
    const int height = terrain.cell_height();
    for (int y = 0; y < terrain.height(); y += height) {
        for (int x = 0; x < terrain.width(); x += width) {
            if ((terrain.in({x, y, x + width, y + height}) & material) == 0) continue;
            return {static_cast<float>(x), static_cast<float>(y), static_cast<float>(width),
                    static_cast<float>(height)};
        }
    }
    return {};
}

}  // namespace

std::vector<Marker> unmodelled_in(const Course& course, const BodyRules* rules) {
    std::vector<Marker> markers = course.unmodelled;
    if (rules == nullptr) return markers;
    // Whoever marks something as unexplained usually lists it too, under a better name.
    const Materials unnamed =
        rules->unmodelled | (markers.empty() ? rules->terrain.present() & material::unexplained : 0);
    for (const auto& [material, name] : mechanics) {
        if ((unnamed & material) != 0) markers.push_back({name, first_cell_with(rules->terrain, material)});
    }
    return markers;
}

std::vector<Unmodelled> unmodelled_by_name(std::vector<Marker> things, Point start) {
    std::ranges::stable_sort(things, {}, [&](const Marker& thing) {
        return std::hypot(thing.box.feet().x - start.x, thing.box.feet().y - start.y);
    });
    std::vector<Unmodelled> groups;
    std::map<std::string_view, std::size_t> group_of;
    for (const Marker& thing : things) {
        const auto [entry, is_new] = group_of.try_emplace(thing.name, groups.size());
        if (is_new) groups.push_back({thing.name, thing.box});
        ++groups[entry->second].count;
    }
    return groups;
}

}  // namespace foothold
