#include "scene/captions.hpp"

#include <fmt/format.h>

#include <cmath>

#include "level/cell_names.hpp"

namespace foothold::scene {
Cell cell_of_feet(const Level& level, Point feet) {
    return CellNames::of(level).over(feet);
}

Cell cell_of(const Level& level, const Box& box) {
    return CellNames::of(level).amid(box);
}

Cell cell_of(const Level& level, const Trap& trap) {
    return cell_of_feet(level,
                        (trap.ground.empty() ? trap.area : trap.ground[trap.ground.size() / 2]).feet());
}

std::string_view name_of(Certainty certainty) {
    return certainty == Certainty::proven ? "proven" : "suspected";
}

std::string caption(const Level& level, const TightestJump& jump) {
    return fmt::format("tightest jump: {} to {}, with {}{:g} px of slack",
                       text_of(cell_of_feet(level, jump.from)), text_of(cell_of_feet(level, jump.to)),
                       jump.is_ample ? "at least " : "", std::round(jump.slack * 10) / 10);
}

std::string caption(const Level& level, const Trap& trap) {
    return fmt::format("trap at {}: no way on to a goal ({})", text_of(cell_of(level, trap)),
                       name_of(trap.certainty));
}

std::string caption(const Level& level, const MissedItem& missed) {
    return fmt::format("{} at {}: {} ({})", missed.item.name, text_of(cell_of(level, missed.item.box)),
                       missed.why == MissedItem::Why::out_of_reach ? "out of reach" : "no way back",
                       name_of(missed.certainty));
}

std::string caption(const Level& level, const Unmodelled& things) {
    return fmt::format("not modelled: {} at {}{}", things.name, text_of(cell_of(level, things.box)),
                       things.count > 1 ? fmt::format(" and {} more", things.count - 1) : "");
}

}  // namespace foothold::scene
