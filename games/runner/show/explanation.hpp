#pragma once
#include <string>

#include "runner/rules/pursuit.hpp"

namespace foothold::runner {

/// What a guard would do were it his turn now, and why.
struct Explanation {
    std::optional<Reasoning> reasoning;  ///< Empty while he is held or being reborn.
    std::vector<Probe> probes;           ///< Of a survey, from the left.
    std::string sentence;
};

[[nodiscard]] Explanation explain(const World<const State>& world, const Guard& guard);

[[nodiscard]] std::string_view name_of(Way way);
/// Until a guard who is held or being reborn is free.
[[nodiscard]] Tick ticks_to_wait(const State& state, const Guard& guard);
[[nodiscard]] Tick ticks_to_close(const State& state, const Hole& hole);
/// The next cell that way.
[[nodiscard]] Cell step_of(Way way);
/// Such as "1 row" or "3 rows".
[[nodiscard]] std::string counted(int count, std::string_view noun);
/// Such as "2 rows above the runner".
[[nodiscard]] std::string end_of(const Probe& probe);

}  // namespace foothold::runner
