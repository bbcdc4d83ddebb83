#pragma once
#include <optional>

#include "runner/rules/engine.hpp"

namespace foothold::runner {

/// The first thing about `state` that no play of `level` could lead to. It copes with any values, and a state
/// that passes is safe to step and to make compact.
[[nodiscard]] std::optional<session::Trouble> broken_invariant(const Loaded& level, const State& state);

/// Such as "on a ladder".
[[nodiscard]] std::string_view place_of(const Board& board, const State& state, const Actor& actor);

}  // namespace foothold::runner
