#pragma once
#include <foothold/body.hpp>
#include <string_view>

namespace foothold::test {

/// The shipped reference body, for "base", or one of its `variants` (rule_book.hpp).
[[nodiscard]] BodySpec reference_body(std::string_view variant = "base");

}  // namespace foothold::test
