#include <gmock/gmock.h>
#include <zlib.h>

#include "runner/files/play_run.hpp"
#include "runner/runner.hpp"
#include "support/scratch_folder.hpp"
#include "support/shared_data.hpp"

namespace foothold::runner {
namespace {

namespace fs = std::filesystem;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

fs::path own_data() {
    return FOOTHOLD_SOURCE_DIR "/tests/data/runner";
}

std::vector<StagedPlay> plays_in(const fs::path& plays, const fs::path& levels) {
    return stage_plays(formats::read_source(plays).value(), std::array{levels.string()}).value();
}

std::vector<StagedPlay> own_plays(const std::string& set) {
    return plays_in(own_data() / "plays" / (set + ".txt"), own_data() / "levels");
}

std::string inflated(const fs::path& path) {
    const std::unique_ptr<gzFile_s, int (*)(gzFile)> file(gzopen(path.c_str(), "rb"), gzclose);
    std::string text;
    std::array<char, 1U << 16U> chunk{};
    for (int count = 0; (count = gzread(file.get(), chunk.data(), chunk.size())) > 0;)
        text.append(chunk.data(), count);
    return text;
}

/// Gives the number of ticks.
int expect_trace(std::span<const StagedPlay> plays, const fs::path& file, decltype(run_play)* run) {
    std::string ours;
    int ticks = 0;
    for (const StagedPlay& staged : plays) {
        const Played played =
            run(staged.stage->loaded, staged.play, [&](std::string_view text) { ours += text; });
        EXPECT_THAT(played.differences, IsEmpty()) << staged.play.name;
        ticks += played.ending.ticks;
    }
    const std::string theirs = inflated(file);
    if (ours != theirs) {
        const std::size_t line =
            ours.rfind('\n', std::ranges::mismatch(ours, theirs).in1 - ours.begin() - 1) + 1;
        ADD_FAILURE() << file << ", " << ours.substr(ours.rfind("play ", line), 30) << "\nours:\n"
                      << ours.substr(line, 200) << "\ntheirs:\n"
                      << theirs.substr(line, 200);
    }
    return ticks;
}

TEST(Traces, OurOwnPlaysMatchOnEveryTickInBothKindsOfState) {
    for (const auto run : {run_play, run_play_roomily}) {
        int ticks = 0;
        for (const std::string set : {"quirks", "corners", "generated"})
            ticks += expect_trace(own_plays(set), own_data() / "traces" / (set + ".trace.gz"), run);
        EXPECT_EQ(ticks, 104'489);
    }
}

using SharedTraces = test::SharedDataTest;

TEST_F(SharedTraces, EveryPlayMatchesOnEveryTick) {
    const fs::path shared = test::shared_data() / "runner";
    std::size_t count = 0;
    int ticks = 0;
    for (const auto& [folder, prefix] : {std::pair("demos", "demos-"), std::pair("plays", "")}) {
        for (const fs::directory_entry& entry : fs::directory_iterator(shared / folder)) {
            const fs::path& file = entry.path();
            const std::vector<StagedPlay> plays = plays_in(file, shared / "levels");
            count += plays.size();
            ticks += expect_trace(plays, shared / "traces" / (prefix + file.stem().string() + ".trace.gz"),
                                  run_play);
        }
    }
    EXPECT_EQ(count, 1003);
    EXPECT_EQ(ticks, 910'985);
}

TEST(Traces, ABoardTooLargeForCompactStorageIsTracedToo) {
    const Loaded level = load({"wide", std::string(120, '.') + "&$\n"}).value();
    std::string trace;
    const Played played = run_play(level, {"p", "wide", {Outcome::won, 5, 1750}, {{Key::right, 5}}},
                                   [&](std::string_view text) { trace += text; });
    EXPECT_THAT(played.differences, IsEmpty());
    EXPECT_THAT(trace, testing::EndsWith("\n5 R 121,0,0,0,R . 0 1750 . . -121,0 won\n"));
}

/// A play that ends by itself, and has draws of both kinds.
StagedPlay eventful() {
    for (const StagedPlay& staged : own_plays("generated")) {
        const Play& play = staged.play;
        if (play.result.outcome == Outcome::lost && !play.draws.carry.empty() && !play.draws.birth.empty())
            return staged;
    }
    throw std::logic_error("there is none");
}

TEST(Plays, EachKindOfFalseClaimIsNamed) {
    const StagedPlay staged = eventful();
    const auto after = [&](void (*change)(Play&)) {
        Play play = staged.play;
        change(play);
        return run_play(staged.stage->loaded, play).differences;
    };
    EXPECT_THAT(after([](Play& play) { play.result.outcome = Outcome::won; }),
                ElementsAre("the outcome is dead, not won"));
    EXPECT_THAT(after([](Play& play) { ++play.result.ticks; }), ElementsAre(HasSubstr("the last tick is")));
    EXPECT_THAT(after([](Play& play) { ++play.result.score; }), ElementsAre(HasSubstr("the score is")));
    EXPECT_THAT(after([](Play& play) { ++play.keys.back().ticks; }), ElementsAre(HasSubstr("past the end")));
    EXPECT_THAT(after([](Play& play) { play.keys.pop_back(); }), Contains("the outcome is run, not dead"));
    EXPECT_THAT(after([](Play& play) { play.draws.carry.push_back(20); }),
                ElementsAre(HasSubstr("carry draws")));
    EXPECT_THAT(after([](Play& play) { play.draws.birth.push_back({}); }),
                ElementsAre(HasSubstr("birth draws")));
    EXPECT_THAT(after([](Play& play) { play.draws.carry.pop_back(); }), Contains(HasSubstr("is missing")));
    EXPECT_THAT(after([](Play& play) { play.draws.carry[0] = 38; }), Contains(HasSubstr("out of range")));
    EXPECT_THAT(after([](Play& play) { play.draws.birth[0].x = 28; }),
                Contains(HasSubstr("not a free cell")));
}

TEST(Plays, WritingGivesBackTheFile) {
    const formats::Source file = formats::read_source(own_data() / "plays/generated.txt").value();
    EXPECT_EQ(plays_text_of(parse_plays(file).value()),
              std::string(formats::trimmed(file.text.substr(file.text.find("\nplay ")))) + "\n");
}

TEST(Plays, APlayMadeFromKeysVerifiesWhateverTheGeneratorDrew) {
    int draws = 0;
    for (const StagedPlay& staged : own_plays("corners")) {
        std::vector<Key> keys;
        for (const Press press : staged.play.keys) keys.insert(keys.end(), press.ticks, press.key);
        const Play play = play_of(load(staged.stage->level, 99).value(), keys, "mine", staged.play.level);
        EXPECT_THAT(run_play(staged.stage->loaded, play).differences, IsEmpty()) << staged.play.name;
        draws += static_cast<int>(play.draws.carry.size() + play.draws.birth.size());
    }
    EXPECT_GT(draws, 10);
}

TEST(Plays, APlayBecomesAReplayOfTheSameGame) {
    const StagedPlay staged = eventful();
    const auto verified =
        session::verify(game(), replay_of(staged.play, staged.stage->level).value()).value();
    EXPECT_TRUE(verified.is_verified());
    EXPECT_EQ(verified.ticks, staged.play.result.ticks);
    EXPECT_EQ(verified.outcome, Outcome::lost);
}

constexpr const char* sample = "play p\nlevel a\nresult won 4 75\nkeys R3 X1\ncarry 22\nbirth 0,1\n";

TEST(Plays, CaseSpacingAndLineEndsMakeNoDifference) {
    const std::vector<Play> wanted{
        {"p", "a", {Outcome::won, 4, 75}, {{Key::right, 3}, {Key::dig_right, 1}}, {{22}, {{0, 1}}}}};
    EXPECT_EQ(parse_plays({"f", sample}), wanted);
    EXPECT_EQ(
        parse_plays(
            {"f", "; c\r\n Play  p \r\n\r\nLEVEL\ta\rresult Won  4\t75\nkeys r3  x1\nbirth 0,1\ncarry 22"}),
        wanted);
}

TEST(Plays, AMistakeIsPointedAt) {
    const auto with = [](std::string_view from, std::string_view to) {
        std::string text = sample;
        const auto plays = parse_plays({"f", text.replace(text.find(from), from.size(), to)});
        return plays ? "it was read" : plays.error().message();
    };
    EXPECT_THAT(with("X1", "Q1"), HasSubstr("f:4:9: this is not a key"));
    EXPECT_THAT(with("X1", "X-1"), HasSubstr("f:4:9: this is not a key"));
    EXPECT_THAT(with("X1", "X2147483647"), HasSubstr("over the limit"));
    EXPECT_THAT(with("won", "lost"), HasSubstr("f:3:8: this is not a result"));
    EXPECT_THAT(with("0,1", "0 1"), HasSubstr("f:6:7: this is not a birth draw"));
    EXPECT_THAT(with("carry", "cary"), HasSubstr("did you mean 'carry'?"));
    EXPECT_THAT(with("birth 0,1\n", ""), HasSubstr("play 'p' has no 'birth' line"));
    EXPECT_THAT(with("carry 22", "keys L1"), HasSubstr("has this line already"));
    EXPECT_THAT(with("play p\n", ""), HasSubstr("neither a replay nor a file of plays"));
}

TEST(Plays, ALevelThatIsMissingAmbiguousOrUnplayableIsRefused) {
    const test::ScratchFolder folder;
    const auto on = [&](std::string_view first, std::string_view second) {
        const auto staged =
            stage_plays({"f", sample}, std::array{folder.write("1", first), folder.write("2", second)});
        return staged ? "it was staged" : staged.error().message();
    };
    EXPECT_EQ(on("level a\n&\n", "level a\n&\n"), "it was staged");
    EXPECT_THAT(on("level a\n&\n", "level a\n&.\n"), HasSubstr("another of that name"));
    EXPECT_THAT(on("level b\n&\n", "level c\n&\n"), HasSubstr("level 'a', and there is none"));
    EXPECT_THAT(on("level b\n&\n", "level a\n$\n"), HasSubstr("level 'a', but the level has no runner"));
}

}  // namespace
}  // namespace foothold::runner
