#pragma once
#include <cstddef>
#include <vector>

namespace foothold {

/// What some vectors have allocated.
template <class... Items>
[[nodiscard]] std::size_t bytes_held(const std::vector<Items>&... lists) {
    return ((lists.capacity() * sizeof(Items)) + ...);
}

}  // namespace foothold
