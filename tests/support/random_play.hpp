#pragma once
#include <cstdint>
#include <foothold/controller.hpp>
#include <foothold/level.hpp>
#include <vector>

namespace foothold::test {

/// Buttons that change every few ticks, as a restless player's would.
[[nodiscard]] std::vector<Buttons> random_inputs(std::uint64_t seed, int ticks, Buttons among = 0xFF);

/// A random map strewn with slopes, ladders, ropes, ice, water, springs, teleporters and shapes that are off
/// the grid, and with random edges.
[[nodiscard]] Level random_playground(std::uint64_t seed, int columns, int rows);

/// One to three platforms of any kind, anywhere in the level, each with a period that divides `cycle`, which
/// is a multiple of 12.
[[nodiscard]] std::vector<Platform> random_platforms(std::uint64_t seed, const Level& level, Tick cycle);

}  // namespace foothold::test
