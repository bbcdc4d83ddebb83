#pragma once
#include <optional>
#include <span>

#include "runner/rules/world.hpp"

/// The classic rules, as docs/runner.md describes them. Step a state only while its outcome is `running`.
namespace foothold::runner {

/// A level that is ready to play.
struct Loaded {
    Board board;
    State state;  ///< At tick 0.
};

/// Refuses a level that is malformed or has no runner.
[[nodiscard]] formats::Result<Loaded> load(const session::LevelText& level, std::uint64_t seed = 0);

[[nodiscard]] inline bool fits_compact(const Board& board) {
    return board.words_in_row() == 1 && board.height() <= classic_height;
}
/// The same state in compact storage, if its board fits.
[[nodiscard]] std::optional<ClassicState> compact(const Board& board, const State& state);

/// One tick, in which the guards decide for themselves.
void step(const Board& board, ClassicState& state, Key key, Witness* witness = nullptr);
void step(const Board& board, State& state, Key key, Witness* witness = nullptr);
/// The runner's command, then each guard's. Guards past the end decide for themselves.
void step(const Board& board, State& state, std::span<const session::Command> commands,
          Witness* witness = nullptr);

}  // namespace foothold::runner
