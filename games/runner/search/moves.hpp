#pragma once
#include <array>

#include "runner/rules/engine.hpp"
#include "runner/rules/runner_turn.hpp"

/// The moves that a search chooses among. Each runs until the runner has a choice again.
namespace foothold::runner {

struct Move {
    Key key = Key::none;          ///< A step to the centre of the next cell, a dig, or nothing.
    std::uint8_t wait_ticks = 0;  ///< He stands for this long first.
};

inline constexpr auto all_moves = std::to_array<Move>({
    {Key::none, 4},
    {Key::none, 24},
    {Key::dig_left},
    {Key::dig_right},
    {Key::down},
    {Key::up},
    {Key::left},
    {Key::right},
});

[[nodiscard]] constexpr bool is_dig(Key key) {
    return key == Key::dig_left || key == Key::dig_right;
}

template <class S>
[[nodiscard]] bool has_choice(const World<S>& world) {
    const Runner& runner = world.state().runners[0];
    return runner.dig_side == 0 && is_supported(world, runner);
}

/// False for a key that would do nothing, which saves playing it to find that out.
template <class S>
[[nodiscard]] bool is_worth_trying(const World<S>& world, Key key) {
    const Runner& runner = world.state().runners[0];
    const Spot here = world.spot(runner);
    switch (key) {
        case Key::left:
            return runner.dx > 0 ||
                   !is_obstacle<Runner, Way::left>(world, world.spot(runner.x - 1, runner.y));
        case Key::right:
            return runner.dx < 0 ||
                   !is_obstacle<Runner, Way::right>(world, world.spot(runner.x + 1, runner.y));
        case Key::up:
            return world.is(&Terrain::ladder, here) ||
                   (runner.dy > 0 && world.is(&Terrain::ladder, world.below(here)));
        case Key::down:
            return !is_obstacle<Runner, Way::down>(world, world.below(here));
        case Key::dig_left:
        case Key::dig_right:
            return can_dig(world, runner, key == Key::dig_left ? -1 : 1);
        default:
            return true;
    }
}

/// Plays the move, or as much of it as the play lasts, and tells `pressed` the key of each tick.
template <class S>
void play_move(const Board& board, S& state, Move move, auto pressed) {
    const Runner& runner = state.runners[0];
    const auto press = [&](Key key) {
        if (state.outcome != Outcome::running) return false;
        step(board, state, key);
        pressed(key);
        return true;
    };
    for (int waited = 0; waited < move.wait_ticks; ++waited) press(Key::none);

    const Cell from = runner.cell();
    const auto is_under_way = [&] {
        const bool has_left = runner.cell() != from;
        switch (runner.action) {
            case Action::left:
                return !has_left || runner.dx > 0;
            case Action::right:
                return !has_left || runner.dx < 0;
            case Action::up:
                return !has_left || runner.dy > 0;
            case Action::down:
                return !has_left || runner.dy < 0;
            default:
                return false;
        }
    };
    for (bool goes_on = move.key != Key::none; goes_on;) goes_on = press(move.key) && is_under_way();
    for (bool goes_on = true; goes_on;) goes_on = !has_choice(World(board, state)) && press(Key::none);
}

}  // namespace foothold::runner
