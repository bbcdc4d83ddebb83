#pragma once
#include <foothold/level.hpp>
#include <optional>

#include "formats/paint/stamp_cutter.hpp"

namespace foothold::formats {

/// A thing whose rule says that it moves. A row of such cells is one.
struct Mover {
    Thing thing;
    Meaning meaning;
    Box box;  ///< Where it is drawn, in the level's pixels.
};

/// Adds it to the level's platforms; or, if the file does not give all of its motion, to what is not
/// modelled. An error has no file.
[[nodiscard]] std::optional<Error> add_mover(const Mover& mover, StampCutter& cutter, Level& level);

}  // namespace foothold::formats
