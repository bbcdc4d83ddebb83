#include <cstdlib>
#include <foothold/kit/replay.hpp>

#include "command.hpp"

namespace foothold::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

using ReplayCommand = Command;
using AutotestCommand = Command;

constexpr const char* own_levels = FOOTHOLD_SOURCE_DIR "/tests/data/runner/levels/quirks.txt";
constexpr const char* own_plays = FOOTHOLD_SOURCE_DIR "/tests/data/runner/plays/quirks.txt";
constexpr const char* stored_replay = FOOTHOLD_SOURCE_DIR "/tests/data/replays/runner-1.replay";

TEST_F(ReplayCommand, PlaysAreVerifiedAndCounted) {
    const Ending ending = foothold({"replay", own_plays, "--levels", own_levels, "--verify", "--json"});
    EXPECT_EQ(ending.status, 0);
    EXPECT_EQ(ending.json()["verified"], true);
    EXPECT_EQ(ending.json()["ticks"], 915);
}

TEST_F(ReplayCommand, AFalsePlayIsTracedAllTheSameButFailsToVerify) {
    folder.write("a.txt", "&$\n");
    folder.write("plays",
                 "play p\nlevel a\nresult won 1 0\nkeys R1\ncarry\nbirth\n"
                 "play q\nlevel quirk-flee\nresult run 0 0\nkeys\ncarry\nbirth\n");
    const Ending traced = foothold({"replay", "plays", "--levels", "a.txt", "--play", "p", "--trace"});
    EXPECT_EQ(traced.status, 0);
    EXPECT_EQ(traced.out, "play p\n0 N 0,0,0,0,S . 1 0 . . . run\n1 R 0,0,8,0,R . 1 0 . . . run\n");
    const Ending verified =
        foothold({"replay", "--levels", "a.txt", "--levels", own_levels, "plays", "--verify"});
    EXPECT_EQ(verified.status, 1);
    EXPECT_EQ(verified.out, "play p differs: the outcome is run, not won\n1 of 2 plays verified, 1 tick\n");
}

TEST_F(ReplayCommand, PlaysNeedTheirLevels) {
    const Ending ending = foothold({"replay", own_plays, "--verify"});
    EXPECT_EQ(ending.status, 2);
    EXPECT_THAT(ending.err, HasSubstr("--levels"));
}

TEST_F(ReplayCommand, WithNoDisplayAReplayIsSummedUp) {
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY"}) unsetenv(name);  // NOLINT(concurrency-mt-unsafe)
    const Ending ending = foothold({"replay", stored_replay});
    EXPECT_EQ(ending.status, 0);
    EXPECT_THAT(ending.out, AllOf(HasSubstr("verified"), HasSubstr("runner, level")));
}

TEST_F(ReplayCommand, TheFirstTickAndFieldThatDifferAreNamedWithBothValues) {
    session::Replay replay = session::read_replay(stored_replay).value();
    replay.imprints.at(100).hash = 0xABC;
    folder.write("changed", session::encode_replay(replay));
    const Ending ending = foothold({"replay", "changed", "--verify"});
    EXPECT_EQ(ending.status, 1);
    EXPECT_THAT(ending.out,
                testing::ContainsRegex(
                    "^changed: differs at tick 100 in hash: it is [0-9a-f]{16} when played, and 0+abc in"));
    const nlohmann::json document = foothold({"replay", "changed", "--verify", "--json"}).json();
    EXPECT_EQ(document["verified"], false);
    EXPECT_EQ(document["divergence"]["tick"], 100);
}

TEST_F(ReplayCommand, ASpoiltReplayIsRefusedByName) {
    std::filesystem::copy(stored_replay, folder.path() / "whole");
    const std::string whole = folder.read("whole");
    std::string damaged = whole;
    damaged[whole.size() / 2] ^= 1;
    for (const std::string& bytes :
         {std::string(), whole.substr(0, 3), whole.substr(0, whole.size() - 1), damaged}) {
        folder.write("spoilt", bytes);
        const Ending ending = foothold({"replay", "spoilt", "--verify"});
        EXPECT_EQ(ending.status, 2);
        EXPECT_THAT(ending.err, StartsWith("spoilt:"));
    }
}

TEST_F(AutotestCommand, GeneratedLevelsArePlayed) {
    const Ending ending = foothold({"autotest", "runner", "--runs", "2", "--seed", "1", "--json"});
    EXPECT_EQ(ending.status, 0);
    EXPECT_EQ(ending.json()["runs"], 2);
    EXPECT_EQ(ending.json()["faults"], 0);
    EXPECT_GT(ending.json()["ticks"], 0);
}

TEST_F(AutotestCommand, ALossLeavesAReplayAndTheCommandThatRepeatsIt) {
    folder.write("my levels", "level easy\n&$\nlevel hopeless\n&0@$\n");
    const Ending ending = foothold({"autotest", "runner", "--levels", "my levels"});
    EXPECT_EQ(ending.status, 0);
    EXPECT_THAT(ending.out,
                AllOf(HasSubstr("1 x loss: caught by a guard"), HasSubstr("1 won, 1 lost, 0 faults"),
                      HasSubstr("foothold autotest runner --seed 1 --runs 1 --levels 'my levels'\n")));
    const Ending replayed = foothold({"replay", "autotest-replays/runner-1.replay", "--verify", "--json"});
    EXPECT_EQ(replayed.json()["verified"], true);
    EXPECT_EQ(replayed.json()["outcome"], "lost");
}

TEST_F(AutotestCommand, BadUsageIsRefusedBeforeAnyRun) {
    for (const char* argument :
         {"--option=flying=yes", "--seed=-1", "--runs=0", "--bot=nobody", "--script=missing"}) {
        const Ending ending = foothold({"autotest", "runner", argument});
        EXPECT_EQ(ending.status, 2) << argument;
        EXPECT_EQ(ending.out, "");
    }
}

}  // namespace
}  // namespace foothold::test
