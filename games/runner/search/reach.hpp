#pragma once
#include <array>
#include <bit>

#include "runner/rules/world.hpp"

namespace foothold::runner {

/// The pieces of gold that the runner could not get to even if holes never closed, or 1 for such an open
/// exit. Unlike a map of the ways, it knows that he cannot pass a brick unless he can still get to where it
/// is dug from. It floods a row at a time.
[[nodiscard]] inline int count_cut_off(const World<ClassicState>& world) {
    const int last_row = world.board().height();
    std::array<Word, classic_height + 2> reached{};
    std::array<Word, classic_height + 2> dug{};
    const auto open_in = [&](int row) { return ~world.marks(row).walls() | dug[row]; };
    const auto enterable_in = [&](int row) { return open_in(row) & ~world.terrain(row).false_brick; };

    const Spot start = world.spot(world.state().runners[0]);
    reached[start.word] = start.bit;
    for (int row = start.word; row <= last_row;) {
        const Terrain& terrain = world.terrain(row);
        const Word footing = terrain.firm_below | terrain.ladder | terrain.rope;
        const Word enterable = enterable_in(row);
        Word beside = 0;
        for (Word known = 0; known != reached[row]; reached[row] |= beside) {
            known = reached[row];
            beside = ((known & footing) << 1U | (known & footing) >> 1U) & enterable;
        }
        dug[row + 1] |= beside & ~terrain.ladder & ~terrain.rope & world.terrain(row + 1).brick;
        reached[row + 1] |= reached[row] & open_in(row + 1);
        const Word climbed = reached[row] & terrain.ladder & enterable_in(row - 1) & ~reached[row - 1];
        reached[row - 1] |= climbed;
        row += climbed != 0 ? -1 : 1;
    }

    int count = world.state().is_exit_open() && reached[1] == 0 ? 1 : 0;
    for (int row = 1; row <= last_row; ++row) count += std::popcount(world.marks(row).gold & ~reached[row]);
    return count;
}

}  // namespace foothold::runner
