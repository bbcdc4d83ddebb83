#pragma once
#include <span>
#include <string>
#include <string_view>

#include "cli/batch/outcome.hpp"

namespace foothold::cli {

/// A JUnit XML report with a test case for each level. Bad input is an error, and any other level that did
/// not pass is a failure.
[[nodiscard]] std::string junit_of(std::string_view command, std::span<const Outcome> outcomes);

[[nodiscard]] bool is_junit(std::string_view bytes);

}  // namespace foothold::cli
