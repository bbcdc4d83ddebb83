#pragma once
#include <span>
#include <string>

#include "cli/batch/outcome.hpp"
#include "cli/commands/commands.hpp"
#include "formats/summary.hpp"

/// Each prints one document on standard output. docs/check.md lists the keys.
namespace foothold::cli {

struct ScriptReport {
    std::string file;
    std::vector<std::string> listing;  ///< A line for each instruction; empty if there are errors.
    std::vector<std::byte> bytes;
    std::size_t state_bytes = 0;  ///< For each monster.
    std::vector<formats::Error> errors;
    std::vector<formats::Error> warnings;
};

void print_json(const BatchOptions& options, const Wording& wording, std::span<const Outcome> outcomes);
void print_json(const std::string& file, const formats::Summary& summary);
void print_json(const fit::Fit& fit);
void print_json(const ScriptReport& report);
void print_json(const formats::Error& error);

}  // namespace foothold::cli
