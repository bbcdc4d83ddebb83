#pragma once
#include <foothold/check.hpp>
#include <string>

#include "check/unmodelled.hpp"

/// The words for a check's findings, the same in pictures and in print. Cells are named as the level's editor
/// names them.
namespace foothold::scene {

/// The cell that a body fills when its feet are at a point.
[[nodiscard]] Cell cell_of_feet(const Level& level, Point feet);
/// The cell at the middle of a box.
[[nodiscard]] Cell cell_of(const Level& level, const Box& box);
/// One in which a trapped body can stand.
[[nodiscard]] Cell cell_of(const Level& level, const Trap& trap);

[[nodiscard]] std::string_view name_of(Certainty certainty);

[[nodiscard]] std::string caption(const Level& level, const TightestJump& jump);
[[nodiscard]] std::string caption(const Level& level, const Trap& trap);
[[nodiscard]] std::string caption(const Level& level, const MissedItem& missed);
[[nodiscard]] std::string caption(const Level& level, const Unmodelled& things);

}  // namespace foothold::scene
