#include "check/unmodelled.hpp"

#include <algorithm>
#include <array>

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

}  // namespace foothold
