#pragma once
#include <algorithm>
#include <foothold/level.hpp>
#include <ostream>
#include <string>
#include <vector>

#include "scene/draw/image.hpp"

/// Ways to look at a scene, and levels to look at.
namespace foothold::scene {

inline void PrintTo(const Colour& colour, std::ostream* stream) {
    *stream << "rgb(" << +colour.red << ", " << +colour.green << ", " << +colour.blue << ")";
}

template <class Kind>
std::vector<Kind> figures_of(const Scene& scene) {
    std::vector<Kind> found;
    for (const Layer& layer : scene.layers) {
        for (const Figure& figure : layer.figures) {
            if (const Kind* wanted = std::get_if<Kind>(&figure)) found.push_back(*wanted);
        }
    }
    return found;
}

inline std::vector<std::string> words_of(const Scene& scene) {
    std::vector<std::string> words;
    for (const Text& text : figures_of<Text>(scene)) words.push_back(text.text);
    return words;
}

/// Of the level itself, without the key's swatches.
inline std::vector<View> views_of(const Scene& scene) {
    std::vector<View> views;
    for (const Layer& layer : scene.layers) {
        const auto* landscape =
            layer.figures.empty() ? nullptr : std::get_if<Landscape>(&layer.figures.front());
        if (landscape != nullptr) views.push_back(landscape->view);
    }
    return views;
}

/// What the picture shows at a point of the level's first panel.
inline Colour colour_at(const Scene& scene, Point in_level) {
    const Point at = views_of(scene).front().of(in_level);
    return rasterise(scene).at(static_cast<int>(at.x), static_cast<int>(at.y));
}

/// Empty but for a floor, with the start at its left end and the goal at its right.
inline Level hall(int columns, int rows) {
    Level level{.columns = columns, .rows = rows};
    level.cells.resize(static_cast<std::size_t>(columns) * rows);
    std::fill(level.cells.end() - columns, level.cells.end(), material::solid);
    level.course.start = level.box_of({0, rows - 2}).feet();
    level.course.goals = {{"goal", level.box_of({columns - 1, rows - 2})}};
    return level;
}

}  // namespace foothold::scene
