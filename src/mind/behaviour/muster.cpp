#include "mind/behaviour/muster.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "core/vectorised.hpp"
#include "mind/behaviour/sift.hpp"

namespace foothold::mind {
namespace {

constexpr std::uint8_t no_bin = Muster::bins;

static_assert(std::endian::native == std::endian::little && sizeof(Mind) == 4 &&
                  offsetof(Mind, is_paused) == 3,
              "Minds are read as words");

/// Gives the least.
FOOTHOLD_VECTORISED std::uint8_t find_keys(const Mind* __restrict minds, std::size_t count,
                                           std::uint8_t* __restrict keys) {
    std::uint8_t least = no_bin;
    for (std::size_t i = 0; i < count; ++i) {
        std::uint32_t word = 0;
        std::memcpy(&word, minds + i, sizeof word);
        keys[i] = static_cast<std::uint8_t>(word % Muster::bins | (word >> 24U) * no_bin);
        least = std::min(least, keys[i]);
    }
    return least;
}

/// Flags the keys that are `bin`, and gives the least that is above it.
FOOTHOLD_VECTORISED std::uint8_t flag(const std::uint8_t* __restrict keys, std::size_t count,
                                      std::uint8_t bin, std::uint8_t* __restrict flags) {
    // The gap to a key that is not above wraps round, to more than this.
    auto least_gap = static_cast<std::uint8_t>(no_bin - bin - 1);
    for (std::size_t i = 0; i < count; ++i) {
        flags[i] = keys[i] == bin ? 1 : 0;
        least_gap = std::min(least_gap, static_cast<std::uint8_t>(keys[i] - bin - 1));
    }
    return static_cast<std::uint8_t>(bin + 1 + least_gap);
}

}  // namespace

Muster::Muster(std::span<const Mind> minds, Monster first)
    : first_(first), count_((minds.size() + sift_block - 1) / sift_block * sift_block) {
    bin_ = find_keys(minds.data(), minds.size(), keys_.data());
    std::fill(keys_.begin() + minds.size(), keys_.begin() + count_, no_bin);
}

std::span<Monster> Muster::next_bin() {
    if (bin_ == no_bin) return {};
    std::array<std::uint8_t, max_monsters> flags;
    bin_ = flag(keys_.data(), count_, bin_, flags.data());
    return std::span(monsters_).first(list_flagged({flags.data(), count_}, first_, monsters_.data()));
}

}  // namespace foothold::mind
