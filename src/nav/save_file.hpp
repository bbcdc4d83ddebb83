#pragma once
#include <cstddef>
#include <foothold/nav.hpp>
#include <span>
#include <vector>

#include "nav/agents/crowd.hpp"

namespace foothold::live {

/// Neither is changed. They are not const because loading uses the same lists of fields.
[[nodiscard]] std::vector<std::byte> save(SharedMap& map, Crowd& crowd);
/// Into a map and a crowd that are new, and have their kinds. On failure they are of no further use.
[[nodiscard]] LoadResult load(std::span<const std::byte> saved, SharedMap& map, Crowd& crowd);

}  // namespace foothold::live
