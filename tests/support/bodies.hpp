#pragma once
#include <cstdint>
#include <foothold/body.hpp>
#include <string_view>

namespace foothold::test {

/// The shipped reference body, for "base", or one of its `variants` (rule_book.hpp).
[[nodiscard]] BodySpec reference_body(std::string_view variant = "base");

/// With both its gravities times `factor`.
[[nodiscard]] BodySpec with_gravity(BodySpec body, double factor);

enum class Mechanics : std::uint8_t { plain, any };

/// Random settings. A plain body only runs and jumps, with speeds in quarter pixels.
[[nodiscard]] BodySpec random_body(std::uint64_t seed, Mechanics mechanics);

}  // namespace foothold::test
