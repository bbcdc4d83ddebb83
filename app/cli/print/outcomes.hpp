#pragma once
#include <span>

#include "cli/batch/outcome.hpp"
#include "cli/commands/commands.hpp"

namespace foothold::cli {

/// For people: what was assumed, what was found in each level, and last a table of the verdicts.
void print_outcomes(const BatchOptions& options, const Wording& wording, std::span<const Outcome> outcomes);

/// On standard error, each message once.
void print_errors(std::span<const Outcome> outcomes);

}  // namespace foothold::cli
