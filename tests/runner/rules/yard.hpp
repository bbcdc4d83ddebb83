#pragma once
#include <sstream>

#include "runner/rules/engine.hpp"
#include "runner/rules/pursuit.hpp"

namespace foothold::runner {

/// One row for each word of `rows`.
inline session::LevelText level_of(std::string_view rows) {
    session::LevelText level{"yard"};
    std::istringstream words{std::string(rows)};
    for (std::string row; words >> row;) level.text += row + '\n';
    return level;
}

inline constexpr int no_probe = -1;

/// A small level in play.
struct Yard : Loaded {
    explicit Yard(std::string_view rows) : Loaded(load(level_of(rows)).value()) {}

    /// Stops early if the play ends.
    void hold(Key key, int ticks) {
        for (; ticks > 0 && state.outcome == Outcome::running; --ticks) step(board, state, key);
    }
    void wait(int ticks) { hold(Key::none, ticks); }

    [[nodiscard]] const Runner& runner() const { return state.runners[0]; }
    [[nodiscard]] const Guard& guard(int number = 0) const { return state.guards[number]; }

    [[nodiscard]] Reasoning reasoning(int number = 0) const {
        return Pursuit(World(board, state), guard(number)).decide();
    }
    /// The rating of the first guard's probe from a column, as the original game counts it.
    [[nodiscard]] int points(int column, Way way) const {
        const World world(board, state);
        for (const Probe& probe : Pursuit(world, guard()).probes(reasoning().span)) {
            if (probe.column == column && probe.way == way) return probe.rating.points();
        }
        return no_probe;
    }
};

/// Scattered floors, ladders and ropes with some of every tile, one runner and several guards.
inline Layout random_layout(Random& random, int width, int height) {
    Layout layout{width, height, std::vector<Tile>(static_cast<std::size_t>(width) * height)};
    const auto stroke = [&](Tile tile, int most, bool is_across) {
        Cell cell{random.below(width), random.below(height)};
        for (int left = random.between(1, most); left > 0 && cell.x < width && cell.y < height; --left) {
            layout.at(cell.x, cell.y) = tile;
            ++(is_across ? cell.x : cell.y);
        }
    };
    for (int i = 0; i <= width * height / 60; ++i) {
        stroke(Tile::brick, width, true);
        stroke(random.percent(50) ? Tile::rope : Tile::solid, 8, true);
        stroke(Tile::ladder, 7, false);
        stroke(random.percent(70) ? Tile::ladder : Tile::hidden_ladder, 7, false);
        for (const Tile tile : {Tile::gold, Tile::false_brick, Tile::guard}) stroke(tile, 1, true);
    }
    stroke(Tile::runner, 1, true);
    return layout;
}

}  // namespace foothold::runner
