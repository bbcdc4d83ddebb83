#pragma once
#include <cstdint>

#include "runner/rules/layout.hpp"

namespace foothold::runner {

/// A level of the classic size that has every kind of tile, the same for a seed on any machine. Guards apart,
/// the runner can get from wherever he can go to each piece of gold and to the exit, by single digs at most.
[[nodiscard]] session::LevelText generate_level(std::uint64_t seed);

}  // namespace foothold::runner
