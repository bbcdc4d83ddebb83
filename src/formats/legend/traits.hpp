#pragma once
#include <cstdint>
#include <foothold/level.hpp>
#include <optional>
#include <string_view>
#include <vector>

namespace foothold::formats {

/// What something means: a set of the flags in `material` and `role`. The empty set is scenery.
using Traits = std::uint32_t;

namespace role {
inline constexpr Traits start = 1U << 16U;
inline constexpr Traits goal = 1U << 17U;
inline constexpr Traits item = 1U << 18U;
inline constexpr Traits spring = 1U << 19U;
inline constexpr Traits teleporter = 1U << 20U;
inline constexpr Traits unmodelled = 1U << 21U;
}  // namespace role

inline constexpr Materials floors = material::solid | material::one_way | material::no_drop;

[[nodiscard]] constexpr Materials materials_of(Traits traits) {
    return static_cast<Materials>(traits);
}

/// The words that legends use.
[[nodiscard]] std::vector<std::string_view> trait_words();
/// Ignores case and punctuation.
[[nodiscard]] std::optional<Traits> trait_named(std::string_view word);
/// Never empty: the empty set is "nothing".
[[nodiscard]] std::vector<std::string_view> words_for(Traits traits);

/// Resolves traits that only make sense with, or without, another.
[[nodiscard]] Traits settled(Traits traits);

}  // namespace foothold::formats
