#pragma once
#include <span>
#include <string>

#include "cli/batch/outcome.hpp"
#include "cli/commands/commands.hpp"
#include "formats/summary.hpp"

/// Each prints one document on standard output. docs/check.md lists the keys.
namespace foothold::cli {

void print_json(const BatchOptions& options, const Wording& wording, std::span<const Outcome> outcomes);
void print_json(const std::string& file, const formats::Summary& summary);
void print_json(const fit::Fit& fit);
void print_json(const formats::Error& error);

}  // namespace foothold::cli
