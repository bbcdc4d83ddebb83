#pragma once
#include "runner/rules/guard_turn.hpp"
#include "runner/rules/runner_turn.hpp"
#include "runner/rules/timers.hpp"

/// Loading and the tick, for any storage and policy. engine.hpp has them ready made for the classic rules.
namespace foothold::runner {

template <class S>
void settle_outcome(S& state) {
    state.outcome = state.policy.outcome(state);
    if (state.outcome == Outcome::won) state.score += points::level_won;
}

/// Tick 0. The layout must have a runner.
template <class Policy>
[[nodiscard]] BasicState<Roomy, Policy> load_level(const Layout& layout, const Board& board,
                                                   std::uint64_t seed, Policy policy = {}) {
    BasicState<Roomy, Policy> state;
    state.policy = policy;
    state.random = Random(seed);
    state.cells.resize(board.words());
    const World world(board, state);
    for (int word = 0; word < board.words(); ++word)
        state.cells[word].blocked = world.terrain(word).brick | world.terrain(word).solid;

    auto guards_to_skip = std::ranges::count(layout.tiles, Tile::guard) - policy.most_guards;
    for (int y = 0; y < layout.height; ++y) {
        for (int x = 0; x < layout.width; ++x) {
            const Actor actor{static_cast<std::int16_t>(x), static_cast<std::int16_t>(y)};
            const Tile tile = layout.at(x, y);
            if (tile == Tile::gold) {
                world.put_gold(x, y);
                ++state.gold_left;
            } else if (tile == Tile::guard && guards_to_skip-- <= 0) {
                state.guards.push_back({actor});
                world.mark_guard(world.spot(actor));
            } else if (tile == Tile::runner && std::ssize(state.runners) < policy.most_runners) {
                state.runners.push_back({actor});
                world.mark_runner(world.spot(actor));
            }
        }
    }
    settle_outcome(state);
    return state;
}

/// `runner_key(number)` and `guard_key(number)` give the commands. A death does not cut the tick
/// short, except that guards rest if no runner has come through his own turn.
template <class S>
void play_tick(const Board& board, S& state, auto runner_key, auto guard_key, Witness* witness) {
    World world(board, state, witness);
    ++state.tick;

    const int runners = static_cast<int>(state.runners.size());
    bool is_any_alive = false;
    for (int seat = 0; seat < runners; ++seat) {
        Runner& runner = state.runners[seat];
        if (runners == 1 || runner.is_alive()) {
            play_runner(world, runner, runner_key(seat));
            is_any_alive = is_any_alive || runner.is_alive();
        }
    }

    const int guards = static_cast<int>(state.guards.size());
    for (int turns = is_any_alive ? state.policy.turns(state.tick, guards) : 0; turns > 0; --turns) {
        if (++state.last_turn == guards) state.last_turn = 0;
        play_guard(world, state.guards[state.last_turn], guard_key(state.last_turn));
    }

    if (state.tick >= state.next_timer) [[unlikely]]
        fire_timers(world);
    settle_outcome(state);
}

}  // namespace foothold::runner
