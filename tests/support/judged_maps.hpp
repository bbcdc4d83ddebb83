#pragma once
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "support/maps.hpp"

namespace foothold::test {

/// A random map, with the answer that RuleBook's exhaustive search gave.
struct JudgedMap {
    std::string set;  ///< "mixed" or "ledges": which generator makes it.
    std::string variant;
    std::uint64_t seed = 0;
    std::optional<int> least_ticks;

    [[nodiscard]] Map map() const;
};

/// Those of tests/data/judged_maps.txt in one set; for one variant, or all.
[[nodiscard]] std::vector<JudgedMap> judged_maps(std::string_view set, std::string_view variant = {});

}  // namespace foothold::test
