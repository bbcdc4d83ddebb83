#include "mind/behaviour/sift.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#if defined(__x86_64__) && defined(__GLIBC__)
#include <immintrin.h>
#define FOOTHOLD_HAS_AVX2_SIFT
#endif

#include "core/vectorised.hpp"

namespace foothold::mind {
namespace {

/// For each byte, the places of its set bits, and their count.
struct Places {
    alignas(32) std::array<std::array<Monster, sift_block>, 256> of{};
    std::array<std::uint8_t, 256> counts{};
};

constexpr Places places = [] {
    Places table;
    for (std::size_t byte = 0; byte < table.of.size(); ++byte) {
        for (Monster bit = 0; bit < sift_block; ++bit) {
            if ((byte >> bit & 1U) != 0) table.of[byte][table.counts[byte]++] = bit;
        }
    }
    return table;
}();

/// A block of flags as a bit each.
std::size_t bits_of(const std::uint8_t* flags) {
    static_assert(std::endian::native == std::endian::little);
    std::uint64_t word = 0;
    std::memcpy(&word, flags, sizeof word);
    return word * 0x0102040810204080 >> 56U;
}

#ifdef FOOTHOLD_HAS_AVX2_SIFT
__attribute__((target("avx2"))) void put(__m256i block, std::size_t bits, Monster* to) {
    const __m256i order = _mm256_load_si256(reinterpret_cast<const __m256i*>(places.of[bits].data()));
    _mm256_storeu_si256(reinterpret_cast<__m256i*>(to), _mm256_permutevar8x32_epi32(block, order));
}

/// As the loop in sift(), for whole blocks. Gives how many went to `spare`.
__attribute__((target("avx2"))) std::size_t sift_blocks(Monster* monsters, std::size_t count,
                                                        const std::uint8_t* flags, Monster* spare) {
    std::size_t ones = 0;
    for (std::size_t i = 0; i < count; i += sift_block) {
        const __m256i block = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(monsters + i));
        const std::size_t bits = bits_of(flags + i);
        put(block, bits ^ 0xFFU, monsters + (i - ones));
        put(block, bits, spare + ones);
        ones += places.counts[bits];
    }
    return ones;
}
#endif

FOOTHOLD_VECTORISED std::size_t list_blocks(const std::uint8_t* __restrict flags, std::size_t count,
                                            Monster first, Monster* __restrict monsters) {
    std::size_t found = 0;
    for (std::size_t i = 0; i < count; i += sift_block, first += sift_block) {
        const std::size_t bits = bits_of(flags + i);
        for (std::size_t lane = 0; lane < sift_block; ++lane)
            monsters[found + lane] = first + places.of[bits][lane];
        found += places.counts[bits];
    }
    return found;
}

}  // namespace

std::size_t sift(std::span<Monster> monsters, const std::uint8_t* flags, Monster* spare) {
    std::size_t i = 0;
    std::size_t ones = 0;
#ifdef FOOTHOLD_HAS_AVX2_SIFT
    if (monsters.size() >= sift_block && __builtin_cpu_supports("avx2")) {
        i = monsters.size() / sift_block * sift_block;
        ones = sift_blocks(monsters.data(), i, flags, spare);
    }
#endif
    for (; i < monsters.size(); ++i) {
        monsters[i - ones] = spare[ones] = monsters[i];
        ones += flags[i];
    }
    std::copy_n(spare, ones, monsters.last(ones).begin());
    return monsters.size() - ones;
}

std::size_t list_flagged(std::span<const std::uint8_t> flags, Monster first, Monster* monsters) {
    return list_blocks(flags.data(), flags.size(), first, monsters);
}

}  // namespace foothold::mind
