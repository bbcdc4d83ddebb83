#pragma once
#include <map>
#include <string_view>

#include <foothold/kit/input.hpp>
#include "formats/paint/canvas.hpp"

namespace foothold::formats {

/// Turns the things of one map into stamps.
class StampCutter {
public:
    /// `map` must outlive it. `cell_size` is the level's.
    StampCutter(const Map& map, Vec cell_size);

    /// `frame` is where the thing lies, in the editor's pixels. An error has no file.
    [[nodiscard]] Result<Stamp> cut(const Thing& thing, Meaning meaning, const Frame& frame);
    /// From the editor's pixels to the level's.
    [[nodiscard]] Frame in_level(const Frame& frame) const;
    /// Null if the map has no such object.
    [[nodiscard]] const Object* find(std::string_view id_or_name);

private:
    const Map& map_;
    Vec cell_size_;
    std::map<std::string_view, const Object*> objects_;  ///< By id and by name; filled when first needed.
};

}  // namespace foothold::formats
