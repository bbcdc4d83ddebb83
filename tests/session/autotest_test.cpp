#include <gmock/gmock.h>
#include <sys/wait.h>

#include "faulty_game.hpp"
#include "support/scratch_folder.hpp"

namespace foothold::session {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

constexpr Seconds hang_time{0.3};

class Autotest : public testing::Test {
protected:
    AutotestReport run_with(const std::string& plant) {
        request.options = {{"plant", plant}};
        return autotest(game, request).value();
    }

    void TearDown() override { EXPECT_EQ(waitpid(-1, nullptr, WNOHANG), -1) << "a worker was left behind"; }

    Game game = test::faulty_game();
    test::ScratchFolder folder;
    AutotestRequest request{.runs = 20, .jobs = 2, .folder = folder.path() / "kept"};
};

std::vector<std::uint64_t> seeds_of(const FailureGroup& group) {
    std::vector<std::uint64_t> seeds;
    for (const Failure& failure : group) seeds.push_back(failure.seed);
    return seeds;
}

/// All but its times.
std::string text_of(const AutotestReport& report) {
    std::string text =
        testing::PrintToString(std::tuple(report.totals.won, report.totals.ticks, report.totals.tallies));
    for (const FailureGroup& group : report.groups) {
        for (const Failure& each : group)
            text += testing::PrintToString(std::tuple(each.seed, each.tick, each.trouble.place, each.replay));
    }
    return text;
}

TEST_F(Autotest, RunsThatGoWellLeaveNothingBehind) {
    const AutotestReport report = run_with("nothing");
    EXPECT_EQ(report.runs(), 20);
    EXPECT_EQ(report.totals.won, 20);
    EXPECT_EQ(report.totals.ticks, 200);
    EXPECT_FALSE(folder.has("kept"));
}

struct Planted {
    std::string plant;
    Mishap mishap;
    std::string cause;
    std::string place;
    Tick tick;

    friend void PrintTo(const Planted& planted, std::ostream* out) { *out << planted.plant; }
};

class PlantedFault : public Autotest, public testing::WithParamInterface<Planted> {};

TEST_P(PlantedFault, IsSurvivedNamedAndLeavesASeedAndAReplay) {
    const Planted& planted = GetParam();
    if (planted.mishap == Mishap::hang) request.hang_time = hang_time;
    const AutotestReport report = run_with(planted.plant);
    EXPECT_EQ(report.totals.won, 18);
    EXPECT_EQ(report.faults, 2);
    ASSERT_EQ(report.groups.size(), 1);
    EXPECT_THAT(seeds_of(report.groups[0]), ElementsAre(3, 13));
    const Failure& failure = report.groups[0][0];
    EXPECT_EQ(failure.mishap, planted.mishap);
    EXPECT_EQ(failure.trouble.cause, planted.cause);
    EXPECT_THAT(failure.trouble.place, StartsWith(planted.place));
    ASSERT_EQ(failure.tick, planted.tick);
    if (planted.tick == 0) {
        EXPECT_TRUE(failure.replay.empty());
        EXPECT_THAT(folder.read("kept/faulty-failures.tsv"), HasSubstr("\n13\t"));
        return;
    }

    Replay replay = read_replay(failure.replay).value();
    EXPECT_EQ(replay.ticks(), planted.tick);
    const SafeVerification again = verify_safely(game, replay, request.hang_time).value();
    EXPECT_FALSE(again.verification.divergence);
    if (planted.mishap == Mishap::invariant) {
        EXPECT_EQ(again.verification.broken_invariant.value().cause, planted.cause);
    } else if (planted.plant.starts_with("decide")) {
        EXPECT_FALSE(again.fault) << "a replay runs no bot";
    } else {
        EXPECT_EQ(again.fault.value().trouble.cause, planted.cause);
        EXPECT_EQ(again.fault.value().tick, planted.tick);
        EXPECT_EQ(again.verification.ticks, planted.tick - 1);
    }
}

INSTANTIATE_TEST_SUITE_P(
    Each, PlantedFault,
    testing::Values(Planted{"step segv", Mishap::crash, "SIGSEGV", "in a step, within test::fall_over", 5},
                    Planted{"step abort", Mishap::crash, "SIGABRT", "in a step", 5},
                    Planted{"step kill", Mishap::crash, "SIGKILL", "in a step", 5},
                    Planted{"step throw", Mishap::crash, "uncaught std::out_of_range", "in a step", 5},
                    Planted{"step exit", Mishap::crash, "exit with status 0", "in a step", 5},
                    Planted{"step spin", Mishap::hang, "no return", "in a step", 5},
                    Planted{"decide segv", Mishap::crash, "SIGSEGV", "in a decision of the bot 'dicer'", 5},
                    Planted{"decide sleep", Mishap::hang, "no return", "in a decision of the bot 'dicer'", 5},
                    Planted{"check abort", Mishap::crash, "SIGABRT", "in the invariants", 5},
                    Planted{"generate segv", Mishap::crash, "SIGSEGV", "in the generator", 0},
                    Planted{"generate spin", Mishap::hang, "no return", "in the generator", 0},
                    Planted{"start throw", Mishap::crash, "uncaught std::out_of_range", "in loading", 0},
                    Planted{"refuse", Mishap::invariant, "the game refuses its level", "at the start", 0},
                    Planted{"break", Mishap::invariant, "broken for one tick", "in the sum", 5}));

TEST_F(Autotest, APlayThatOutlastsItsPatienceIsALossAndNoFault) {
    const AutotestReport report = run_with("dawdle");
    EXPECT_EQ(report.lost, 2);
    EXPECT_EQ(report.faults, 0);
    EXPECT_EQ(report.groups.at(0)[0].trouble.cause, "out of time, unlucky");
    EXPECT_EQ(verify(game, read_replay(report.groups[0][0].replay).value())->ticks, game.patience);
}

TEST_F(Autotest, TheReportIsTheSameForAnyNumberOfJobsAndARunCanBeRepeatedAlone) {
    request.runs = 100;
    const AutotestReport report = run_with("lose");
    ASSERT_EQ(report.groups.size(), 2);
    EXPECT_GE(report.groups[0].size(), report.groups[1].size());
    for (const int jobs : {1, 7}) {
        request.jobs = jobs;
        EXPECT_EQ(text_of(run_with("lose")), text_of(report));
    }
    // Only a replay with the same bytes is given the same name.
    const Failure& last = report.groups[0].back();
    request.runs = 1;
    request.seed = last.seed;
    EXPECT_EQ(run_with("lose").groups.at(0)[0].replay, last.replay);
}

TEST_F(Autotest, WatchedRunsAreTheSameRuns) {
    const AutotestReport report = run_with("lose");
    AutotestSeries series = AutotestSeries::open(game, request).value();
    while (const auto setup = series.next()) {
        Session session(start(game, *setup).value());
        Recorder recorder(game, *setup, session.match());
        session.set_listener(&recorder);
        session.seat_bots(game, setup->seed);
        while (session.advance()) {
        }
        series.finished(recorder.replay(), session.match());
    }
    EXPECT_EQ(text_of(series.close()), text_of(report));
}

TEST_F(Autotest, AFileThatIsThereIsNeverWrittenOver) {
    folder.write("kept/faulty-3.replay", "mine");
    EXPECT_EQ(run_with("break").groups.at(0)[0].replay.filename(), "faulty-3.2.replay");
    EXPECT_EQ(folder.read("kept/faulty-3.replay"), "mine");
}

TEST_F(Autotest, PastTheLimitOnlyTheFirstOfEachGroupHasAReplayButEverySeedIsKept) {
    request.runs = 100;
    request.replay_bytes = 0;
    const AutotestReport report = run_with("lose");
    ASSERT_EQ(report.groups.size(), 2);
    for (const FailureGroup& group : report.groups)
        EXPECT_EQ(std::ranges::count_if(group, [](const Failure& each) { return !each.replay.empty(); }), 1);
    EXPECT_EQ(std::ranges::count(formats::read_bytes(report.list).value(), '\n'), 1 + 10);
}

TEST_F(Autotest, AFolderThatCannotBeWrittenIsReportedAndTheRunsGoOn) {
    folder.write("kept", "a file");
    const AutotestReport report = run_with("break");
    EXPECT_EQ(report.runs(), 20);
    EXPECT_THAT(report.keeping_error.value().what, HasSubstr("cannot keep replays"));
}

TEST_F(Autotest, StoppingEndsTheWorkersAndReportsWhatThereIs) {
    int done = 0;
    request.jobs = 1;
    request.progress = [&](int runs) { done = runs; };
    request.should_stop = [&] { return done == 3; };
    const AutotestReport report = run_with("step sleep");
    EXPECT_EQ(report.runs(), 3);
    EXPECT_EQ(report.faults, 0);
}

TEST_F(Autotest, TheUsersMistakesAreRefusedBeforeAnyRun) {
    request.levels = {{"fine", "good"}, {"spoilt", "bad"}};
    EXPECT_EQ(autotest(game, request).error().file, "spoilt");
    request.options = {{"peaceful", "yes"}};
    EXPECT_THAT(autotest(game, request).error().what, HasSubstr("no option 'peaceful'"));
    EXPECT_THAT(favouring(game, "idle").error().remedy, HasSubstr("did you mean 'idler'?"));
}

TEST_F(Autotest, AnotherBotCanTakeTheSeat) {
    EXPECT_GT(run_with("nothing").totals.tallies[0], 0);
    game = favouring(game, "Idler").value();
    EXPECT_EQ(run_with("nothing").totals.tallies[0], 0);
}

}  // namespace
}  // namespace foothold::session
