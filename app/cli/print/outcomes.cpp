#include "cli/print/outcomes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <sstream>

#include "cli/print/terminal.hpp"
#include "core/words.hpp"

namespace foothold::cli {
namespace {

constexpr std::size_t most_findings_of_a_kind = 5;

std::string_view verdict_of(const Outcome& outcome) {
    return outcome.error ? "error" : outcome.verdict;
}

/// Levels of one game share most of their lines, so each is printed once.
void print_merged(std::string_view heading, std::span<const Outcome> outcomes,
                  std::vector<std::string> Outcome::*lines) {
    std::set<std::string_view> seen;
    for (const Outcome& outcome : outcomes) {
        for (const std::string& line : outcome.*lines) {
            if (seen.empty()) fmt::print("{}\n", heading);
            if (seen.insert(line).second) fmt::print("  {}\n", printable(line));
        }
    }
    if (!seen.empty()) fmt::print("\n");
}

/// As a shell needs it.
std::string shell_quoted(const std::string& path) {
    if (path.find_first_of(" \"'\\$`!&|;<>()[]{}*?#~") == std::string::npos) return path;
    std::string text;
    for (const char byte : path) text += byte == '\'' ? R"('\'')" : std::string(1, byte);
    return fmt::format("'{}'", text);
}

void offer_legend(const BatchOptions& options, std::span<const Outcome> outcomes) {
    const auto first = std::ranges::find_if(outcomes, [](const Outcome& outcome) {
        return !outcome.starter_legend.empty() || !outcome.unexplained.empty();
    });
    if (first == outcomes.end()) return;
    const std::string command =
        fmt::format("foothold inspect {} --starter-legend", printable(shell_quoted(first->file)));
    if (options.legend) {
        fmt::print("Add rules for them to the legend. This prints one for everything in the file:\n  {}\n\n",
                   command);
        return;
    }
    if (options.files.size() == 1 && !first->unexplained.empty()) {
        fmt::print("A starter legend:\n");
        std::istringstream lines(first->starter_legend);
        for (std::string line; std::getline(lines, line);) {
            if (!line.empty()) fmt::print("  | {}\n", printable(line));
        }
        fmt::print("\n");
    }
    fmt::print(
        "To say what things mean, save a starter legend, edit it, and pass --legend legend.toml:\n  {} > "
        "legend.toml\n\n",
        command);
}

void print_notes(const Outcome& outcome) {
    if (outcome.findings.empty() && outcome.written.empty()) return;
    fmt::print("{}\n", printable(outcome.title));
    std::map<std::string_view, std::size_t> counts;
    std::size_t left_out = 0;
    for (const Finding& finding : outcome.findings) {
        if (++counts[finding.kind] > most_findings_of_a_kind) {
            ++left_out;
        } else {
            fmt::print("  {}\n", printable(finding.message));
        }
    }
    if (left_out > 0) fmt::print("  and {} more; --json lists all\n", left_out);
    std::vector<std::string> paths;
    for (const WrittenFile& file : outcome.written) paths.push_back(printable(file.path.string()));
    if (!paths.empty()) fmt::print("  wrote {}\n", fmt::join(paths, ", "));
    fmt::print("\n");
}

void print_summary(const Wording& wording, std::span<const Outcome> outcomes) {
    Table table{{"level", std::string(wording.heading), "ticks"}};
    const auto fullest =
        std::ranges::max_element(outcomes, {}, [](const Outcome& one) { return one.counts.size(); });
    for (const auto& count : fullest->counts) table.front().emplace_back(count.first);
    const std::size_t columns = table.front().size();
    table.front().emplace_back("reason");
    for (const Outcome& outcome : outcomes) {
        std::vector<std::string> row{outcome.title, std::string(verdict_of(outcome)),
                                     outcome.ticks ? std::to_string(*outcome.ticks) : ""};
        for (const auto& count : outcome.counts) row.push_back(std::to_string(count.second));
        row.resize(columns);
        row.push_back(outcome.error ? outcome.error->what : outcome.reason);
        table.push_back(std::move(row));
    }
    print_table(std::move(table), "<<" + std::string(columns - 2, '>') + "<");
}

void print_totals(const BatchOptions& options, const Wording& wording, std::span<const Outcome> outcomes) {
    fmt::print("\n{} of {} {} with the body '{}'{}.\n",
               std::ranges::count(outcomes, Status::all_well, &Outcome::status),
               counted(outcomes.size(), "level"), wording.success,
               printable(options.true_body.value_or(options.body)),
               options.true_body ? fmt::format(", planning for '{}'", printable(options.body)) : "");
    const std::vector<std::string_view> bodies = formats::built_in_names(formats::Shelf::bodies);
    if (options.body == default_body && options.legend && std::ranges::count(bodies, *options.legend) > 0) {
        fmt::print("That is the default. For the game's own, add --body {}.\n", *options.legend);
    }
}

}  // namespace

void print_outcomes(const BatchOptions& options, const Wording& wording, std::span<const Outcome> outcomes) {
    print_merged("Assumed:", outcomes, &Outcome::assumptions);
    print_merged("Unexplained, so no route may touch them and no level with one is called impossible:",
                 outcomes, &Outcome::unexplained);
    offer_legend(options, outcomes);
    for (const Outcome& outcome : outcomes) print_notes(outcome);
    print_summary(wording, outcomes);
    print_totals(options, wording, outcomes);
}

void print_errors(std::span<const Outcome> outcomes) {
    std::set<std::string> seen;
    for (const Outcome& outcome : outcomes) {
        if (outcome.error && seen.insert(outcome.error->message()).second) print_error(*outcome.error);
    }
}

}  // namespace foothold::cli
