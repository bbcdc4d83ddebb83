#pragma once
#include <limits>

#include "runner/rules/world.hpp"

/// What happens by the clock: guards climb out, holes close, and the buried are reborn.
namespace foothold::runner {

/// Any free cell of the first row that has one, from row 1 down and then row 0. With none, he stays where he
/// is.
template <class S>
[[nodiscard]] Cell draw_birth(const World<S>& world, const Guard& guard) {
    const Board& board = world.board();
    for (int tried = 1; tried <= board.height(); ++tried) {
        const int y = tried % board.height();
        int count = 0;
        for (int x = 0; x < board.width(); ++x) count += world.is_free(world.spot(x, y)) ? 1 : 0;
        if (count == 0) continue;
        for (int x = 0, skipped = world.state().random.below(count);; ++x) {
            if (world.is_free(world.spot(x, y)) && skipped-- == 0) return {x, y};
        }
    }
    return guard.cell();
}

template <class S>
void bury(World<S>& world, Guard& guard) {
    S& state = world.state();
    if (guard.carry > 0) {
        guard.carry = 0;
        world.count_gold_gone();
    }
    state.score += points::guard_buried;
    const Cell drawn = draw_birth(world, guard);
    const Cell birth = world.witness() ? world.witness()->draw_birth(drawn) : drawn;
    guard = {{.x = static_cast<std::int16_t>(birth.x),
              .y = static_cast<std::int16_t>(birth.y),
              .action = Action::reborn},
             guard.carry,
             0,
             0,
             state.tick};
    world.mark_guard(world.spot(birth));
}

/// Only the mark counts, so an actor whose mark has been wiped is spared.
template <class S>
void close_hole(World<S>& world, Hole hole) {
    const Spot spot = world.spot(hole.x, hole.y);
    const bool has_guard = world.shows_guard(spot);
    if (world.shows_runner(spot)) world.kill_runners_in(hole.x, hole.y, Fate::buried);
    world.mark_brick(spot);
    if (has_guard) bury(world, world.guard_in(hole.x, hole.y));
}

template <class S>
void fire_timers(World<S> world) {
    S& state = world.state();
    state.next_timer = std::numeric_limits<Tick>::max();
    const auto is_due = [&](Tick since, Tick ticks) {
        const Tick left = since + ticks - state.tick;
        if (left > 0) world.set_timer(left);
        return left <= 0;
    };

    for (Guard& guard : state.guards) {
        if (guard.action != Action::held || !is_due(guard.since, state.policy.held_ticks)) continue;
        guard.action = Action::climbing;
        guard.hole_x = guard.x;
        guard.hole_y = guard.y;
        guard.since = 0;
    }
    while (!state.holes.empty() && is_due(state.holes[0].opened, state.policy.hole_ticks)) {
        close_hole(world, state.holes[0]);
        state.holes.erase(state.holes.begin());
    }
    for (Guard& guard : state.guards) {
        if (guard.action != Action::reborn || !is_due(guard.since, rebirth_ticks)) continue;
        if (world.shows_runner(world.spot(guard))) world.kill_runners_in(guard.x, guard.y, Fate::caught);
        world.mark_guard(world.spot(guard));
        guard.action = Action::falling;
        guard.since = 0;
    }
}

}  // namespace foothold::runner
