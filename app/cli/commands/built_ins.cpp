#include <fmt/format.h>

#include "cli/commands/commands.hpp"
#include "cli/print/terminal.hpp"

namespace foothold::cli {
namespace {

/// The whole sentences on the first line of the comment that opens the file.
std::string_view description_of(std::string_view text) {
    if (!text.starts_with("# ")) return {};
    const std::string_view line = text.substr(2, text.find('\n') - 2);
    return line.substr(0, line.rfind('.'));
}

}  // namespace

Status run(const BuiltInsCommand& command) {
    if (command.name) {
        const auto source = formats::read_built_in_or_file(command.shelf, *command.name);
        if (!source) return refuse(source.error(), false);
        fmt::print("{}", source->text);
        return Status::all_well;
    }
    Table table;
    for (const std::string_view name : formats::built_in_names(command.shelf)) {
        const std::string text = formats::read_built_in_or_file(command.shelf, name).value().text;
        table.push_back({std::string(name), std::string(description_of(text))});
    }
    print_table(table, "<<");
    return Status::all_well;
}

}  // namespace foothold::cli
