#include <foothold/kit/platform_files.hpp>

#include "games/each_game.hpp"
#include "platformer/match.hpp"
#include "platformer/platformer.hpp"
#include "support/scratch_folder.hpp"

namespace foothold::platformer {
namespace {

using session::Outcome;
using testing::HasSubstr;

std::unique_ptr<session::Match> match_on(const Files& files) {
    return std::move(session::start(game(), {read_levels(files).value().front()}).value());
}

TEST(Platformer, IsWonByAProofOnItsLastTick) {
    for (const std::string name : {"cavern.tmx", "ferry.tmx", "tower.ldtk"}) {
        const std::string path = FOOTHOLD_SOURCE_DIR "/levels/" + name;
        const Level level = formats::read_levels(path).value().front().level.value();
        const Report report = check(formats::load_body("reference").value(), level, {.findings = false});
        ASSERT_EQ(report.verdict, Verdict::pass) << name;
        const std::unique_ptr<session::Match> match = match_on({path});
        for (const Buttons buttons : report.proof) {
            ASSERT_EQ(match->outcome(), Outcome::running);
            match->step(std::array<session::Command, 2>{buttons, 0});
        }
        EXPECT_EQ(match->outcome(), Outcome::won) << name;
    }
}

TEST(Platformer, KeepsEverySettingOfABodyInItsReplays) {
    const BodySpec body = formats::load_body("acrobat").value();
    const Stage stage = stage_of(text_of({stage_of(generate(1).text).value().level, body})).value();
    const Body original(body, stage.level);
    const Body restored(stage.body, stage.level);
    BodyState one = original.place(stage.level.course.start).value();
    BodyState other = one;
    for (Tick tick = 0; tick < 3000 && !original.read(one).hurt; ++tick) {
        const auto buttons = static_cast<Buttons>(scramble(tick / 7));
        original.step(one, buttons, tick);
        restored.step(other, buttons, tick);
        ASSERT_EQ(one, other);
    }
}

TEST(Platformer, HasBotsThatFinishGeneratedCoursesTogether) {
    for (std::uint64_t seed = 0; seed < 5; ++seed) {
        session::Session session(std::move(session::start(game(), {generate(seed)}).value()));
        session.seat_bots(game(), seed);
        while (session.match().tick() < 3000 && session.advance()) {
        }
        const Match& match = Match::of(session.match());
        EXPECT_EQ(match.outcome(), Outcome::won) << seed;
        EXPECT_GT(match.pose_of(companion_seat).box.x, match.pose_of(player_seat).box.x / 2) << seed;
    }
}

TEST(Platformer, BringsAHurtCompanionBackToThePlayer) {
    const test::ScratchFolder folder;
    const auto match = match_on({folder.write("pit.txt", "......\n.S...G\n##^^##\n")});
    int returns = 0;
    for (int tick = 0; tick < 200; ++tick) {
        match->step(std::array<session::Command, 2>{0, button::right});
        const Match& own = Match::of(*match);
        returns += own.state_of(companion_seat) == own.state_of(player_seat) ? 1 : 0;
    }
    EXPECT_GT(returns, 1);
    EXPECT_EQ(match->outcome(), Outcome::running);
}

TEST(Platformer, RunsAtItsBodysTickRateAndNamesWhatIsWrongWithItsFiles) {
    const test::ScratchFolder folder;
    const std::string level = folder.write("flat.txt", "....\nS..G\n####\n");
    const std::string body = folder.write("slow.toml", "extends = 'reference'\ntick_rate = 30\n");
    EXPECT_EQ(match_on({level, body})->own_tick_rate(), 30);
    EXPECT_THAT(read_levels({level, "referense"}).error().remedy, HasSubstr("did you mean 'reference'"));
    EXPECT_THAT(read_levels({.levels = level, .level_name = "flats"}).error().remedy, HasSubstr("'flat'"));
    EXPECT_EQ(read_levels({folder.write("odd.txt", "....\nS.?G\n####\n")}).error().line, 2);
}

}  // namespace
}  // namespace foothold::platformer
