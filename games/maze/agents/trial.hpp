#pragma once
#include <cstdint>

/// The experiment that shows whether the owl learns.
namespace foothold::maze {

struct Hunt {
    std::int64_t ticks_awake = 0;
    std::int64_t catches = 0;

    [[nodiscard]] double seconds_a_catch() const;
};

/// In the maze of each seed, one owl hunts a creature of habit for two minutes. He cannot die or win, and
/// favours the left for an even seed and the right for an odd one.
[[nodiscard]] Hunt owl_trial(std::uint64_t first_seed, int seeds, bool learns);

}  // namespace foothold::maze
