#include "fit/fit.hpp"

#include <fmt/format.h>

#include <foothold/kit/input.hpp>
#include "cli/batch/output_files.hpp"
#include "cli/commands/commands.hpp"
#include "cli/print/json.hpp"
#include "cli/print/terminal.hpp"
#include "formats/levels.hpp"

namespace foothold::cli {
namespace {

using formats::Result;

Result<Level> level_of(const FitCommand& command) {
    std::optional<Result<formats::Legend>> legend;
    if (command.legend) legend = formats::load_legend(*command.legend);
    if (legend && !*legend) return tl::unexpected(legend->error());
    const Result<formats::Document> document = formats::read_document(*command.level_file);
    if (!document) return tl::unexpected(document.error());

    std::vector<formats::BuiltLevel> levels = formats::build_levels(*document, legend ? &**legend : nullptr);
    std::vector<std::string_view> names;
    for (formats::BuiltLevel& built : levels) {
        if (command.level_name ? built.name == *command.level_name : levels.size() == 1)
            return std::move(built.level);
        names.push_back(built.name);
    }
    return tl::unexpected(
        formats::Error{.file = *command.level_file,
                       .what = "--level must name the one level that the recordings were made in",
                       .remedy = formats::suggest(command.level_name.value_or(""), names, "levels")});
}

Result<fit::Fit> fit_of(const FitCommand& command) {
    std::vector<formats::Recording> recordings;
    for (const std::string& file : command.files) {
        Result<formats::Recording> recording = formats::read_source(file).and_then(
            [&](const formats::Source& source) { return formats::parse_recording(source, command.columns); });
        if (!recording) return tl::unexpected(recording.error());
        recordings.push_back(std::move(*recording));
    }
    if (!command.level_file) return fit::fit_body(recordings, command.options);
    return level_of(command).and_then([&](const Level& level) {
        fit::Options options = command.options;
        options.level = &level;
        return fit::fit_body(recordings, options);
    });
}

}  // namespace

Status run(const FitCommand& command) {
    const Result<fit::Fit> fit = fit_of(command);
    if (!fit) return refuse(fit.error(), command.json);
    if (command.output) {
        if (const auto error =
                OutputFiles(command.files).write(*command.output, body_file, fit::body_text(*fit)))
            return refuse(*error, command.json);
    }
    if (command.json) {
        print_json(*fit);
    } else if (command.output) {
        for (const std::string& line : fit::report_of(*fit)) fmt::print("{}\n", printable(line));
        fmt::print("Wrote {}\n", printable(*command.output));
    } else {
        fmt::print("{}", fit::body_text(*fit));
        // The report is in the file's comments, which a user who redirects it does not see.
        if (!fit->fault.empty())
            print_error({.file = "foothold fit", .what = "the fit is poor: " + fit->fault});
    }
    return fit->fault.empty() ? Status::all_well : Status::negative;
}

}  // namespace foothold::cli
