#include <fmt/format.h>

#include <foothold/kit/script.hpp>

#include "catalogue.hpp"
#include "cli/commands/commands.hpp"
#include "cli/print/json.hpp"
#include "cli/print/terminal.hpp"
#include "core/words.hpp"

namespace foothold::cli {
namespace {

using formats::Result;

Result<const mind::InstructionSet*> instructions_of(const session::Show* show) {
    if (show->game->instructions != nullptr) return show->game->instructions;
    std::vector<std::string_view> names;
    for (const session::Show* other : games::catalogue()) {
        if (other->game->instructions != nullptr) names.push_back(other->game->name);
    }
    return tl::unexpected(formats::Error{.file = std::string(show->game->name),
                                         .what = "this game runs no scripts",
                                         .remedy = suggestion(std::nullopt, names, "games with scripts")});
}

ScriptReport report_on(const formats::Source& source, const mind::InstructionSet& set) {
    const mind::Assembly assembly = mind::assemble(source.text, set);
    ScriptReport report{.file = source.file,
                        .errors = formats::errors_of(source, assembly.errors),
                        .warnings = formats::errors_of(source, assembly.warnings)};
    if (!assembly.program) return report;
    const std::string listing = mind::disassemble(*assembly.program, set, assembly.origins);
    for (const std::string_view line : formats::lines_of(listing)) report.listing.emplace_back(line);
    report.bytes = mind::encode(*assembly.program, set);
    report.state_bytes = mind::Troop(*assembly.program).bytes_a_monster();
    return report;
}

/// Standard output is itself a script.
void print_listing(const ScriptReport& report) {
    for (const std::string& line : report.listing) fmt::print("{}\n", printable(line));
    fmt::print("; {} in {}, {} bytes of state a monster, {}\n", counted(report.listing.size(), "instruction"),
               counted(report.bytes.size(), "byte"), report.state_bytes,
               counted(report.warnings.size(), "warning"));
}

}  // namespace

Status run(const ScriptCommand& command) {
    const Result<const mind::InstructionSet*> set = games::find(command.game).and_then(instructions_of);
    if (!set) return refuse(set.error(), command.json);
    const Result<formats::Source> source = formats::read_source(command.file);
    if (!source) return refuse(source.error(), command.json);

    const ScriptReport report = report_on(*source, **set);
    if (command.json) {
        print_json(report);
    } else if (report.errors.empty()) {
        print_listing(report);
    }
    for (const formats::Error& error : report.errors) print_error(error);
    for (formats::Error warning : report.warnings) {
        warning.what.insert(0, "warning: ");
        print_error(warning);
    }
    return report.errors.empty() ? Status::all_well : Status::bad_input;
}

}  // namespace foothold::cli
