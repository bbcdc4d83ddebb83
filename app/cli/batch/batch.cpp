#include "cli/batch/batch.hpp"

#include <fmt/format.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>
#include <chrono>
#include <iterator>
#include <new>

#include <foothold/kit/input.hpp>
#include "cli/batch/output_names.hpp"
#include "cli/print/json.hpp"
#include "cli/print/junit.hpp"
#include "cli/print/outcomes.hpp"
#include "cli/print/progress_bar.hpp"
#include "cli/print/terminal.hpp"
#include "formats/body/body_file.hpp"
#include "formats/levels.hpp"

namespace foothold::cli {
namespace {

using formats::BuiltLevel;
using formats::Error;

/// Levels differ in cost a thousandfold, so each is a task of its own. Isolation keeps a thread that waits
/// for one file's levels from opening further files, which would all be in memory at once.
void for_each_in_parallel(std::size_t count, const std::function<void(std::size_t)>& visit) {
    tbb::this_task_arena::isolate(
        [&] { tbb::parallel_for(std::size_t{0}, count, visit, tbb::simple_partitioner{}); });
}

Error out_of_memory(const std::string& file) {
    return {.file = file, .what = "out of memory", .remedy = "lower --jobs or --budget, or split the level"};
}

struct FileResult {
    std::vector<Outcome> outcomes;
    std::vector<std::string> level_names;  ///< Whether chosen or not.
};

class Batch {
public:
    Batch(const BatchOptions& options, const BodySpec& body, const BodySpec& true_body,
          const formats::Legend* legend, const OutputFiles& files, const Work& work)
        : options_(options),
          body_(body),
          true_body_(true_body),
          legend_(legend),
          files_(files),
          work_(work),
          output_names_(output_names_of_files(options.files)),
          results_(options.files.size()),
          progress_(options.files.size()) {}

    std::vector<Outcome> run() && {
        const int cores = tbb::info::default_concurrency();
        tbb::task_arena(options_.jobs > 0 ? std::min(options_.jobs, cores) : cores).execute([&] {
            for_each_in_parallel(results_.size(), [&](std::size_t file) {
                try {
                    run_file(file);
                } catch (const std::bad_alloc&) {
                    refuse_file(file, out_of_memory(options_.files[file]));
                }
                progress_.finish_file(file);
            });
        });
        std::vector<Outcome> outcomes;
        for (FileResult& result : results_) std::ranges::move(result.outcomes, std::back_inserter(outcomes));
        refuse_unknown_names(outcomes);
        return outcomes;
    }

private:
    void refuse_file(std::size_t file, Error error) {
        const std::string& path = options_.files[file];
        results_[file].outcomes = {Outcome{.file = path, .title = path}};
        results_[file].outcomes.back().refuse(std::move(error));
    }

    [[nodiscard]] bool is_chosen(const std::string& name) const {
        return options_.levels.empty() || std::ranges::count(options_.levels, name) > 0;
    }

    /// The document is let go before any level is worked on.
    formats::Result<std::vector<BuiltLevel>> read_levels(const std::string& path,
                                                         std::string& starter_legend) const {
        return formats::read_document(path).map([&](const formats::Document& document) {
            std::vector<BuiltLevel> levels = formats::build_levels(document, legend_);
            const auto needs_legend = [](const BuiltLevel& built) {
                return !built.level || !built.unexplained.empty();
            };
            if (legend_ == nullptr && std::ranges::any_of(levels, needs_legend))
                starter_legend = formats::starter_legend(document);
            return levels;
        });
    }

    void run_file(std::size_t file) {
        const std::string& path = options_.files[file];
        std::string starter_legend;
        formats::Result<std::vector<BuiltLevel>> levels = read_levels(path, starter_legend);
        if (!levels) return refuse_file(file, levels.error());
        if (levels->empty())
            return refuse_file(file, {.file = path, .what = "there is no level in it", .remedy = "add one"});

        FileResult& result = results_[file];
        std::vector<std::size_t> chosen;
        for (const BuiltLevel& built : *levels) {
            if (is_chosen(built.name)) {
                chosen.push_back(result.level_names.size());
                result.outcomes.push_back(
                    {.file = path,
                     .level = built.name,
                     .title = levels->size() > 1 ? fmt::format("{}: {}", path, built.name) : path,
                     .assumptions = built.assumptions,
                     .unexplained = built.unexplained,
                     .starter_legend = std::exchange(starter_legend, {})});
            }
            result.level_names.push_back(built.name);
        }
        const auto names = output_names_of_levels(output_names_[file], result.level_names);
        for_each_in_parallel(chosen.size(), [&](std::size_t i) {
            float reported = 0;
            const auto progress = [&](float share) {
                progress_.advance(file, (share - std::exchange(reported, share)) / chosen.size());
            };
            run_level((*levels)[chosen[i]].level, names[chosen[i]], progress, result.outcomes[i]);
            progress(1);
        });
    }

    void run_level(const formats::Result<Level>& level, const std::filesystem::path& output_name,
                   const std::function<void(float)>& progress, Outcome& outcome) const {
        if (!level) return outcome.refuse(level.error());
        const auto start = std::chrono::steady_clock::now();
        try {
            work_({*level, body_, true_body_, files_, output_name, progress}, outcome);
        } catch (const std::bad_alloc&) {
            outcome.refuse(out_of_memory(outcome.title));
        }
        outcome.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    }

    /// A misspelt --level would otherwise pass by checking nothing.
    void refuse_unknown_names(std::vector<Outcome>& outcomes) const {
        std::vector<std::string_view> known;
        for (const FileResult& result : results_)
            known.insert(known.end(), result.level_names.begin(), result.level_names.end());
        for (const std::string& name : options_.levels) {
            if (known.empty() || std::ranges::count(known, name) > 0) continue;
            outcomes.emplace_back(Outcome{.level = name, .title = name})
                .refuse({.file = "--level",
                         .what = fmt::format("there is no level named '{}'", name),
                         .remedy = formats::suggest(name, known, "levels")});
        }
    }

    const BatchOptions& options_;
    const BodySpec& body_;
    const BodySpec& true_body_;
    const formats::Legend* legend_;
    const OutputFiles& files_;
    const Work& work_;
    std::vector<std::string> output_names_;
    std::vector<FileResult> results_;
    ProgressBar progress_;
};

}  // namespace

void Task::write(const std::filesystem::path& folder, const FileKind& kind, std::string_view bytes,
                 Outcome& outcome) const {
    const std::filesystem::path path = path_in(folder, kind);
    if (std::optional<Error> error = files.write(path, kind, bytes)) {
        outcome.error = std::move(error);
    } else {
        outcome.written.push_back({kind.name, path});
    }
}

Status run_batch(const BatchOptions& options, const Wording& wording, const Work& work) {
    std::vector<std::string> inputs = options.files;
    inputs.insert(inputs.end(), {options.body, options.true_body.value_or(""), options.legend.value_or("")});
    const OutputFiles files(inputs);

    const formats::Result<BodySpec> body = formats::load_body(options.body);
    const formats::Result<BodySpec> true_body =
        body && options.true_body ? formats::load_body(*options.true_body) : body;
    std::optional<formats::Result<formats::Legend>> legend;
    if (options.legend) legend = formats::load_legend(*options.legend);

    std::vector<Outcome> outcomes;
    if (!true_body || (legend && !*legend)) {
        // Each level is still listed, so that no report of an earlier run is left standing.
        for (const std::string& file : options.files) {
            outcomes.emplace_back(Outcome{.file = file, .title = file})
                .refuse(true_body ? legend->error() : true_body.error());
        }
    } else {
        outcomes = Batch(options, *body, *true_body, legend ? &**legend : nullptr, files, work).run();
    }

    for (Outcome& outcome : outcomes) {
        if (outcome.verdict.empty()) outcome.verdict = wording.untried;
    }
    if (options.json) {
        print_json(options, wording, outcomes);
    } else {
        print_outcomes(options, wording, outcomes);
    }
    print_errors(outcomes);
    if (options.junit) {
        if (const auto error = files.write(*options.junit, junit_file, junit_of(wording.command, outcomes)))
            return refuse(*error, false);
    }
    return std::ranges::max_element(outcomes, {}, &Outcome::status)->status();
}

}  // namespace foothold::cli
