#include <fmt/format.h>

#include <cstdio>
#include <foothold/random.hpp>

#include "harness.hpp"
#include "runner/files/play_run.hpp"
#include "runner/runner.hpp"

namespace foothold::bench {
namespace {

constexpr double most_instructions = 500;
constexpr double most_bytes = 512;
constexpr int seeks_a_play = 20;

struct Demos {
    std::string plays_file;
    std::string levels_file;
    std::vector<runner::StagedPlay> plays;
    std::int64_t ticks = 0;
};

Demos read_demos() {
    const auto folder = std::filesystem::path(FOOTHOLD_SOURCE_DIR).parent_path() / "shared" / "runner";
    Demos demos{folder / "demos/classic.txt", folder / "levels/classic.txt"};
    if (!exists(folder)) {
        fmt::print(stderr, "There is no {}, so our own generated plays are timed.\n", folder.string());
        demos = {FOOTHOLD_SOURCE_DIR "/tests/data/runner/plays/generated.txt",
                 FOOTHOLD_SOURCE_DIR "/tests/data/runner/levels/generated.txt"};
    }
    demos.plays =
        runner::stage_plays(formats::read_source(demos.plays_file).value(), {&demos.levels_file, 1}).value();
    for (const runner::StagedPlay& staged : demos.plays) demos.ticks += staged.play.result.ticks;
    return demos;
}

/// Those of the real command as it verifies the plays, but for its reading and loading.
double count_instructions(const Demos& demos) {
    // The paths go by way of the environment, so that the shell does not read them.
    const std::array<std::pair<const char*, std::string>, 3> paths{
        {{"TOOL", FOOTHOLD_COMMAND}, {"PLAYS", demos.plays_file}, {"LEVELS", demos.levels_file}}};
    for (const auto& [name, path] : paths) setenv(name, path.c_str(), 1);  // NOLINT(concurrency-mt-unsafe)
    std::FILE* report = popen(
        "valgrind --tool=callgrind --callgrind-out-file=/dev/null "
        "--toggle-collect='foothold::runner::run_play(*' "
        R"("$TOOL" replay "$PLAYS" --levels "$LEVELS" --verify 2>&1 | sed -n 's/.*Collected : //p')",
        "r");
    double count = 0;
    const bool is_counted = report != nullptr && std::fscanf(report, "%lf", &count) == 1 && count > 0;
    if (report != nullptr) pclose(report);
    if (!is_counted) throw std::runtime_error("valgrind gave no count of instructions");
    return count;
}

}  // namespace

Rows runner_rows() {
    const Demos demos = read_demos();
    const double instructions = count_instructions(demos) / demos.ticks;
    Rows rows{{"instructions",
               "the limit",
               1,
               {},
               fmt::format("{:.0f} a tick, over {} ticks", instructions, demos.ticks),
               most_instructions / instructions},
              {"state",
               "the limit",
               1,
               {},
               fmt::format("{} bytes", sizeof(runner::ClassicState)),
               most_bytes / sizeof(runner::ClassicState)}};
    const auto add = [&](const char* name, const Work& work) {
        const double seconds = race(work, [] {}).ours;
        rows.push_back({name,
                        "real time",
                        0,
                        {seconds, 1.0 * demos.ticks / runner::game().tick_rate},
                        fmt::format("{:.0f} ns a tick", seconds / demos.ticks * 1e9)});
    };

    for (const auto play_on : {runner::run_play, runner::run_play_roomily}) {
        add(play_on == runner::run_play ? "tick" : "tick, any size", [&] {
            for (const auto& [play, stage] : demos.plays)
                require_same_answers(play_on(stage->loaded, play, {}).differences.empty(), play.name);
        });
    }
    std::vector<session::Replay> replays;
    add("record", [&] {
        replays.clear();
        for (const auto& [play, stage] : demos.plays)
            replays.push_back(replay_of(play, stage->level).value());
    });
    add("verify", [&] {
        for (const session::Replay& replay : replays)
            require_same_answers(verify(runner::game(), replay)->is_verified(), replay.setup.level.name);
    });

    Random random(1);
    double seeking = 0;
    std::size_t bytes = 0;
    for (const session::Replay& replay : replays) {
        auto playback = session::Playback::open(runner::game(), replay);
        seeking += seconds_of([&] {
            for (int i = 0; i < seeks_a_play; ++i) playback->seek(random.below(replay.ticks()));
        });
        bytes += encode_replay(replay).size();
    }
    const double seeks = 1.0 * seeks_a_play * replays.size();
    rows.push_back({"seek",
                    "a 60 Hz frame",
                    0,
                    {seeking / seeks, 1.0 / 60},
                    fmt::format("{:.0f} us each, in files of {:.0f} bytes a tick", seeking / seeks * 1e6,
                                1.0 * bytes / demos.ticks)});
    return rows;
}

}  // namespace foothold::bench
