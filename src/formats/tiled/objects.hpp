#pragma once
#include "formats/document/document.hpp"
#include "formats/input/tree.hpp"

namespace foothold::formats {

/// An object as Tiled stores it. An instance of a template starts as a copy of the template's.
struct ObjectDraft {
    enum class Form : std::uint8_t { rectangle, ellipse, capsule, polygon, polyline };

    Object object;  ///< Without its frame and outline.
    Vec position;
    Vec size;
    double rotation = 0;  ///< In degrees, clockwise about `position`.
    Form form = Form::rectangle;
    std::vector<Vec> points;  ///< From `position`.

    /// Takes whatever `field` sets, and keeps the rest.
    void read(const Field& field, const Palette& palette);
    [[nodiscard]] Object finish(Vec layer_offset) &&;
};

}  // namespace foothold::formats
