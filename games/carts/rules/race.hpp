#pragma once
#include "carts/rules/state.hpp"

namespace foothold::carts {

inline constexpr std::int32_t grab_distance = 13 * pixel;

/// The seed deals out the starting places and the groceries.
[[nodiscard]] State line_up(const Race& race, std::uint64_t seed);

/// One command for each cart.
void step(const Race& race, State& state, std::span<const Command> commands);

[[nodiscard]] bool is_over(const State& state);

/// The seats from first to last. A cart that is still shopping counts with its haul, and of equals the first
/// to check out comes first.
[[nodiscard]] std::vector<std::size_t> standings(const State& state);

/// See session::Match::broken_invariant().
[[nodiscard]] std::optional<session::Trouble> broken_invariant(const Race& race, const State& state);

}  // namespace foothold::carts
