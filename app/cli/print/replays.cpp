#include "cli/print/replays.hpp"

#include <fmt/format.h>

#include "cli/print/json_document.hpp"
#include "cli/print/terminal.hpp"
#include "cli/print/troubles.hpp"
#include "core/words.hpp"

namespace foothold::cli {
namespace {

std::string_view name_of(session::Outcome outcome) {
    return outcome == session::Outcome::running ? "unfinished"
           : outcome == session::Outcome::won   ? "won"
                                                : "lost";
}

/// The first thing that is wrong; empty if nothing is.
std::string fault_in(const session::SafeVerification& checked) {
    const session::Verification& found = checked.verification;
    if (found.divergence) {
        const session::Difference& difference = found.divergence->difference;
        return fmt::format("differs at tick {} in {}: it is {} when played, and {} in the recording",
                           found.divergence->tick, difference.field, difference.ours, difference.theirs);
    }
    if (found.broken_invariant)
        return fmt::format("breaks an invariant at tick {}: {}", found.ticks,
                           sentence_of(*found.broken_invariant));
    if (!checked.fault) return {};
    return fmt::format("brings on a {} at tick {}: {}", session::name_of(checked.fault->mishap),
                       checked.fault->tick, sentence_of(checked.fault->trouble));
}

Json json_of(const runner::Play& play, const runner::Played& played) {
    return {{"name", play.name},
            {"level", play.level},
            {"verified", played.differences.empty()},
            {"outcome", runner::word_for(played.ending.outcome)},
            {"ticks", played.ending.ticks},
            {"score", played.ending.score},
            {"differences", played.differences}};
}

void list_plays(std::span<const runner::StagedPlay> plays, std::span<const runner::Played> results) {
    Table table{{"play", "level", "outcome", "ticks", "score"}};
    for (std::size_t i = 0; i < plays.size(); ++i) {
        const runner::Ending& ending = results[i].ending;
        table.push_back({plays[i].play.name, plays[i].play.level,
                         std::string(runner::word_for(ending.outcome)), std::to_string(ending.ticks),
                         std::to_string(ending.score)});
    }
    print_table(std::move(table), "<<<>>");
    if (plays.size() > 1) fmt::print("To watch one, add --play NAME.\n");
}

}  // namespace

void print_replay(const ReplayCommand& command, const session::Replay& replay,
                  const session::SafeVerification& checked) {
    const session::Verification& found = checked.verification;
    const std::string fault = fault_in(checked);
    if (command.json) {
        Json document{{"verified", fault.empty()},
                      {"ticks", found.ticks},
                      {"game", replay.game},
                      {"level", replay.setup.level.name},
                      {"seed", replay.setup.seed},
                      {"outcome", name_of(found.outcome)},
                      {"interrupted", replay.was_interrupted}};
        if (!fault.empty()) document["reason"] = fault;
        if (const auto& divergence = found.divergence) {
            document["divergence"] = {{"tick", divergence->tick},
                                      {"field", divergence->difference.field},
                                      {"played", divergence->difference.ours},
                                      {"recorded", divergence->difference.theirs}};
        }
        return print(document);
    }
    const std::string verdict = fault.empty() ? fmt::format("verified, {} after {}", name_of(found.outcome),
                                                            counted(found.ticks, "tick"))
                                              : fault;
    fmt::print("{}: {}\n    {}, level '{}', seed {}\n", printable(command.file), printable(verdict),
               printable(replay.game), printable(replay.setup.level.name), replay.setup.seed);
    if (replay.was_interrupted)
        fmt::print("    The recording was interrupted, and this is as far as it goes.\n");
}

void print_plays(const ReplayCommand& command, std::span<const runner::StagedPlay> plays,
                 std::span<const runner::Played> results) {
    std::int64_t ticks = 0;
    for (const runner::Played& played : results) ticks += played.ending.ticks;
    const auto differing =
        std::ranges::count_if(results, [](auto& played) { return !played.differences.empty(); });
    if (command.json) {
        Json list = Json::array();
        for (std::size_t i = 0; i < plays.size(); ++i) list.push_back(json_of(plays[i].play, results[i]));
        return print({{"verified", differing == 0},
                      {"ticks", ticks},
                      {"differing", differing},
                      {"plays", std::move(list)}});
    }
    if (!command.verify && !command.trace) list_plays(plays, results);
    std::fflush(stdout);
    std::FILE* out = command.trace ? stderr : stdout;
    for (std::size_t i = 0; i < plays.size(); ++i) {
        if (results[i].differences.empty()) continue;
        fmt::print(out, "play {} differs: {}\n", printable(plays[i].play.name),
                   fmt::join(results[i].differences, "; "));
    }
    if (command.verify) {
        fmt::print(out, "{} of {} verified, {}\n", std::ssize(plays) - differing,
                   counted(std::ssize(plays), "play"), counted(ticks, "tick"));
    }
}

}  // namespace foothold::cli
