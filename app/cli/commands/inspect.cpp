#include <fmt/format.h>

#include "cli/commands/commands.hpp"
#include "cli/print/json.hpp"
#include "cli/print/terminal.hpp"
#include "core/words.hpp"
#include "formats/levels.hpp"
#include "formats/summary.hpp"

namespace foothold::cli {
namespace {

void print_level(const formats::LevelSummary& level) {
    fmt::print("\n{}: {}x{} cells of {}x{} px", printable(level.name), level.columns, level.rows,
               level.cell_width, level.cell_height);
    if (level.origin != Cell{}) fmt::print(", from {},{}", level.origin.x, level.origin.y);
    fmt::print("\n");

    Table table{{"  layer", "kind", "count", "holds"}};
    for (const formats::LayerSummary& layer : level.layers) {
        table.push_back({"  " + layer.name, layer.kind, std::to_string(layer.nonempty), ""});
        for (const formats::Tally& tally : layer.contents) {
            if (!table.back().back().empty()) table.push_back({"", "", "", ""});
            table.back().back() = fmt::format("{} ({})", tally.name, tally.count);
        }
    }
    print_table(table, "<<><");
}

}  // namespace

Status run(const InspectCommand& command) {
    const formats::Result<formats::Document> document = formats::read_document(command.file);
    if (!document) return refuse(document.error(), command.json);
    if (command.starter_legend) {
        fmt::print("{}", formats::starter_legend(*document));
        return Status::all_well;
    }
    const formats::Summary summary = formats::summarize(*document);
    if (command.json) {
        print_json(command.file, summary);
        return Status::all_well;
    }
    fmt::print("{}: {}, {}\n", printable(command.file), summary.format,
               counted(summary.levels.size(), "level"));
    if (!summary.tilesets.empty())
        fmt::print("Tilesets: {}\n", printable(fmt::to_string(fmt::join(summary.tilesets, ", "))));
    for (const formats::LevelSummary& level : summary.levels) print_level(level);
    return Status::all_well;
}

}  // namespace foothold::cli
