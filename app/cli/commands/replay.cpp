#include <fmt/format.h>

#include <foothold/kit/autotest.hpp>

#include "catalogue.hpp"
#include "cli/commands/commands.hpp"
#include "cli/print/replays.hpp"
#include "cli/print/terminal.hpp"
#include "runner/runner.hpp"
#include "viewer/viewer.hpp"

namespace foothold::cli {
namespace {

using formats::Result;

/// It may begin the command again, so nothing has been printed yet.
bool opens_window(const ReplayCommand& command) {
    if (command.verify || command.trace || command.json) return false;
    const Result<void> display = viewer::require_display();
    if (!display) fmt::print(stderr, "{}; here is a summary instead.\n", printable(display.error().what));
    return display.has_value();
}

Result<Status> show_or_verify(const ReplayCommand& command, session::Replay replay) {
    const auto refusal = [&](formats::Error error) {
        error.file = command.file;
        return tl::unexpected(std::move(error));
    };
    if (command.trace || command.play || !command.levels.empty()) {
        return refusal({.what = "this is a recorded replay, and --levels, --play and --trace are for plays",
                        .remedy = "leave them out"});
    }
    const Result<const session::Show*> show = games::find(replay.game);
    if (!show) {
        return refusal(
            {.what = fmt::format("the replay is of '{}', a game that this Foothold lacks", replay.game),
             .remedy = "open it with a newer Foothold"});
    }
    const Result<session::SafeVerification> checked = session::verify_safely(*(*show)->game, replay);
    if (!checked) return refusal(checked.error());
    const bool is_sound = checked->verification.is_verified() && !checked->fault;
    // The viewer could not draw a first state that brings the game down.
    if ((!checked->fault || checked->fault->tick > 0) && opens_window(command)) {
        if (!is_sound) print_replay(command, replay, *checked);
        return viewer::show_replay(**show, replay).map([] { return Status::all_well; });
    }
    print_replay(command, replay, *checked);
    return is_sound ? Status::all_well : Status::negative;
}

Result<Status> run_plays(const ReplayCommand& command, std::span<const runner::StagedPlay> plays) {
    if (plays.size() == 1 && opens_window(command)) {
        return runner::replay_of(plays[0].play, plays[0].stage->level)
            .and_then(
                [](const session::Replay& replay) { return viewer::show_replay(runner::show(), replay); })
            .map([] { return Status::all_well; });
    }
    runner::TextSink trace;
    if (command.trace)
        trace = [](std::string_view text) { std::fwrite(text.data(), 1, text.size(), stdout); };
    std::vector<runner::Played> results;
    bool is_any_false = false;
    for (const runner::StagedPlay& staged : plays) {
        results.push_back(runner::run_play(staged.stage->loaded, staged.play, trace));
        is_any_false = is_any_false || !results.back().differences.empty();
    }
    print_plays(command, plays, results);
    // A trace is how a play's result is found out, so alone it succeeds whatever the play claims.
    return is_any_false && (command.verify || !command.trace) ? Status::negative : Status::all_well;
}

Result<Status> run_file(const ReplayCommand& command, const std::string& bytes) {
    if (session::is_replay(bytes) || command.file.ends_with(session::replay_extension)) {
        return session::decode_replay(bytes, command.file).and_then([&](session::Replay replay) {
            return show_or_verify(command, std::move(replay));
        });
    }
    const Result<formats::Source> source = formats::source_of(command.file, bytes);
    if (!source && command.levels.empty())
        return tl::unexpected(session::decode_replay(bytes, command.file).error());
    return source
        .and_then([&](const auto& text) { return runner::stage_plays(text, command.levels, command.play); })
        .and_then([&](const std::vector<runner::StagedPlay>& plays) { return run_plays(command, plays); });
}

}  // namespace

Status run(const ReplayCommand& command) {
    const Result<Status> status = formats::read_bytes(command.file).and_then([&](const std::string& bytes) {
        return run_file(command, bytes);
    });
    return status ? *status : refuse(status.error(), command.json);
}

}  // namespace foothold::cli
