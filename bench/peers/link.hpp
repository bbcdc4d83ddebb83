#pragma once
#include <cstdint>

namespace foothold::bench {

/// An arc, in a form that a C++17 peer can read. Lists of them are sorted by `from`.
struct Link {
    std::uint32_t from = 0;
    std::uint32_t to = 0;
    std::uint32_t cost = 0;
};

}  // namespace foothold::bench
