#pragma once
#include <optional>
#include <string>
#include <vector>

#include "support/maps.hpp"

namespace foothold::test {

struct Scenario {
    Map map;
    std::string variant;
    std::optional<int> least_ticks;
};

/// Part 1 of shared/nav-scenarios.md, with each map mirrored as well. Use it in a SharedDataTest.
[[nodiscard]] std::vector<Scenario> published_answers();

}  // namespace foothold::test
