#include <fmt/format.h>

#include <csignal>

#include "catalogue.hpp"
#include "cli/commands/commands.hpp"
#include "cli/game_options.hpp"
#include "cli/print/progress_bar.hpp"
#include "cli/print/terminal.hpp"
#include "cli/print/troubles.hpp"
#include "viewer/viewer.hpp"

namespace foothold::cli {
namespace {

using formats::Result;
using session::AutotestReport;
using session::AutotestRequest;

std::atomic<int> stop_signal = 0;

/// A second Ctrl-C ends the program at once.
void note_stop(int signal) {
    stop_signal = signal;
    std::signal(signal, SIG_DFL);
}

Result<AutotestRequest> request_of(const AutotestCommand& command, const session::Game& game) {
    std::vector<std::string> arguments = command.options;
    if (command.peaceful) arguments.emplace_back("peaceful=yes");
    Result<GameOptions> options = read_game_options(game, std::move(arguments), command.script);
    if (!options) {
        if (command.peaceful && options.error().file == "--option peaceful=yes")
            options.error().file = "--peaceful";
        return tl::unexpected(options.error());
    }

    AutotestRequest request{
        .seed = command.seed, .options = std::move(options->values), .jobs = command.jobs};
    if (command.levels) {
        if (!game.read_levels) {
            return tl::unexpected(formats::Error{.file = std::string(game.name),
                                                 .what = "this game reads no levels",
                                                 .remedy = "leave out --levels"});
        }
        Result<std::vector<session::LevelText>> levels = game.read_levels(*command.levels);
        if (!levels) return tl::unexpected(levels.error());
        request.levels = std::move(*levels);
        request.runs = static_cast<int>(request.levels.size());
    }
    if (command.runs) request.runs = *command.runs;
    if (command.hang_seconds) request.hang_time = session::Seconds(*command.hang_seconds);
    if (command.replay_folder) request.folder = *command.replay_folder;
    if (command.replay_megabytes)
        request.replay_bytes = static_cast<std::uintmax_t>(*command.replay_megabytes) << 20U;
    return request;
}

Result<AutotestReport> run_unseen(const session::Game& game, AutotestRequest request) {
    for (const int signal : {SIGINT, SIGTERM}) {
        if (std::signal(signal, note_stop) == SIG_IGN) std::signal(signal, SIG_IGN);
    }
    request.should_stop = [] { return stop_signal != 0; };
    ProgressBar bar(request.runs, "run");
    request.progress = [&bar, shown = 0](int done) mutable {
        while (shown < done) bar.finish_file(shown++);
    };
    return session::autotest(game, request);
}

Result<AutotestReport> watch(const session::Show& show, const AutotestRequest& request) {
    return session::AutotestSeries::open(*show.game, request).and_then([&](session::AutotestSeries series) {
        const auto next = [&]() -> std::optional<viewer::BotPlay> {
            std::optional<session::Setup> setup = series.next();
            if (!setup) return std::nullopt;
            std::string caption = fmt::format("Run {} of {}, seed {}, {} won", series.begun(), request.runs,
                                              setup->seed, series.won());
            return viewer::BotPlay{std::move(*setup), std::move(caption)};
        };
        return viewer::watch(show, {next, std::bind_front(&session::AutotestSeries::finished, &series)})
            .map([&] { return series.close(); });
    });
}

Result<Status> test(const AutotestCommand& command, session::Show show) {
    const Result<session::Game> game = command.bot ? favouring(*show.game, *command.bot) : *show.game;
    if (!game) return tl::unexpected(game.error());
    show.game = &*game;
    const Result<AutotestRequest> request = request_of(command, *game);
    if (!request) return tl::unexpected(request.error());
    const Result<AutotestReport> report = command.watch ? watch(show, *request) : run_unseen(*game, *request);
    if (!report) return tl::unexpected(report.error());

    print_autotest(command, *game, request->runs, *report);
    if (report->keeping_error) print_error(*report->keeping_error);
    if (stop_signal != 0) {
        // Whoever started it learns that it was cut short, and does not take that for a pass.
        std::fflush(stdout);
        std::raise(stop_signal);
    }
    if (report->keeping_error && command.replay_folder) return Status::bad_input;
    return report->faults > 0 ? Status::negative : Status::all_well;
}

}  // namespace

Status run(const AutotestCommand& command) {
    const Result<Status> status =
        games::find(command.game).and_then([&](const session::Show* show) { return test(command, *show); });
    return status ? *status : refuse(status.error(), command.json);
}

}  // namespace foothold::cli
