// The scenarios of shared/nav-scenarios.md that concern the check.
#include <gmock/gmock.h>

#include <foothold/check.hpp>

#include "support/bodies.hpp"
#include "support/published_answers.hpp"
#include "support/rule_book.hpp"
#include "support/shared_data.hpp"

namespace foothold::test {
namespace {

using testing::HasSubstr;

/// The verdict for a map and for its mirror image, which must agree.
Verdict verdict_of(const BodySpec& body, std::string_view map) {
    const Verdict verdict = check(body, level_of(map)).verdict;
    EXPECT_EQ(check(body, level_of(mirrored(map_of(map)))).verdict, verdict) << map;
    return verdict;
}

using PublishedAnswers = SharedDataTest;

TEST_F(PublishedAnswers, AllNinetyHoldAndEachProofIsNearlyTheShortest) {
    const std::vector<Scenario> scenarios = published_answers();
    ASSERT_EQ(scenarios.size(), 90);
    for (const auto& [map, variant, least_ticks] : scenarios) {
        SCOPED_TRACE(variant + '\n' + text_of(map));
        const Report report = check(reference_body(variant), level_of(map));
        ASSERT_EQ(report.verdict, least_ticks ? Verdict::pass : Verdict::impossible);
        if (!least_ticks) continue;
        EXPECT_TRUE(RuleBook(map, variant).accepts(report.proof));
        EXPECT_GE(std::ssize(report.proof), *least_ticks);
        EXPECT_LE(std::ssize(report.proof), *least_ticks * 5 / 4);
    }
}

TEST_F(PublishedAnswers, AGamesOwnControllerPassesJustThoseThatCanBeFinished) {
    for (const auto& [map, variant, least_ticks] : published_answers()) {
        const CheckOptions options{.max_steps = least_ticks ? 0 : 50'000, .findings = false};
        EXPECT_EQ(check(RuleBook(map, variant), level_of(map).course, options).verdict,
                  least_ticks ? Verdict::pass : Verdict::unknown)
            << variant << '\n'
            << text_of(map);
    }
}

TEST(N17Slopes, ABodyThatCannotJumpWalksOverAPeakWithoutStalling) {
    BodySpec walker = reference_body();
    walker.jump.speed = 0;
    for (const int width : {12, 16}) {
        walker.width = width;
        constexpr std::string_view hills = R"(.........G S../\../## ##########)";
        EXPECT_EQ(verdict_of(walker, hills), Verdict::pass);
        // 130 px at 4 px a tick, and a little to speed up.
        EXPECT_LE(check(walker, level_of(hills)).proof.size(), 37);
    }
    walker.run.step_height = 0;
    EXPECT_EQ(verdict_of(walker, R"(.........G S../\../## ##########)"), Verdict::impossible);
}

TEST(N17Slopes, AJumpCanTakeOffFromASlope) {
    const std::string sky = "............. ............. ............. ............. ............. ";
    EXPECT_EQ(verdict_of(reference_body(), sky + "S./.........G ###......####"), Verdict::pass);
    EXPECT_EQ(verdict_of(reference_body(), sky + "S./.........G ###.........#"), Verdict::impossible);
}

TEST(N18Ladders, ALadderLeadsUpAndDownUnlessItIsCappedOrTheBodyCannotClimb) {
    // The reference body could simply jump this high.
    BodySpec body = reference_body("weak");
    EXPECT_EQ(verdict_of(body, "...G. ##H## ..H.. S.H.. #####"), Verdict::pass);
    EXPECT_EQ(verdict_of(body, "...S. ##H## ..H.. G.H.. #####"), Verdict::pass);
    EXPECT_EQ(verdict_of(body, "...G. ##### ..H.. S.H.. #####"), Verdict::impossible);
    EXPECT_EQ(verdict_of(body, "..#G. ##H## ..H.. S.H.. #####"), Verdict::impossible);
    body.climb.ladder_speed = 0;
    EXPECT_EQ(verdict_of(body, "...G. ##H## ..H.. S.H.. #####"), Verdict::impossible);
}

TEST(N25FrameRate, TheVerdictFollowsTheGamesOwnStepAndNotTheFormula) {
    for (const int rate : {30, 60}) {
        BodySpec body = reference_body();
        body.tick_rate = rate;
        body.jump.speed = 400 * pixel / rate;
        body.fall.gravity = body.fall.falling_gravity = 980 * pixel / (rate * rate);
        constexpr std::string_view ledge = "... ... ..G ..# ..# ..# ..# S.# ###";
        EXPECT_EQ(verdict_of(body, ledge), Verdict::impossible) << rate;
        body.integration = Integration::move_first;
        EXPECT_EQ(verdict_of(body, ledge), Verdict::pass) << rate;
    }
}

TEST(N29Media, APoolThatWeakensTheJumpIsATrap) {
    constexpr std::string_view pool = "......... ......... ......... S.......G ###...### ###~~~### #########";
    BodySpec body = reference_body();
    body.swim = {2 * pixel, pixel, 3 * pixel, 11 * pixel};
    EXPECT_TRUE(check(body, level_of(pool)).traps.empty());
    body.swim.jump_speed = 5 * pixel;
    const Report report = check(body, level_of(pool));
    EXPECT_EQ(report.verdict, Verdict::pass);
    ASSERT_EQ(report.traps.size(), 1);
    EXPECT_EQ(report.traps[0].area.bottom(), 96);
    EXPECT_EQ(report.traps[0].certainty, Certainty::proven);
}

TEST(N29Media, ASpringPassesWhenModelledAndIsNamedWhenNot) {
    constexpr std::string_view cliff = "...... .....G ....## ....## ....## ....## S..*## ######";
    BodySpec body = reference_body();
    EXPECT_EQ(verdict_of(body, cliff), Verdict::unknown);
    EXPECT_THAT(check(body, level_of(cliff)).reason, HasSubstr("a spring at 3,6"));
    body.spring_speed = 14 * pixel;
    EXPECT_EQ(verdict_of(body, cliff), Verdict::pass);
    body.spring_speed = 3 * pixel;
    EXPECT_EQ(verdict_of(body, cliff), Verdict::impossible);
}

TEST(N29Media, ATeleporterPassesWhenModelledAndIsNamedWhenNot) {
    Level level = level_of("S..#..G #######");
    level.teleporters.push_back({level.box_of({2, 0}), level.box_of({4, 0}).feet()});
    BodySpec body = reference_body();
    EXPECT_EQ(check(body, level).verdict, Verdict::unknown);
    EXPECT_THAT(check(body, level).reason, HasSubstr("a teleporter at 2,0"));
    body.teleports = true;
    EXPECT_EQ(check(body, level).verdict, Verdict::pass);
    level.teleporters[0].automatic = false;
    EXPECT_EQ(check(body, level).verdict, Verdict::pass);
}

TEST(N29Media, EachExtraMoveOpensALevelThatNeedsIt) {
    const auto needs = [](std::string_view map, auto change) {
        BodySpec body = reference_body();
        EXPECT_EQ(verdict_of(body, map), Verdict::impossible) << map;
        change(body);
        EXPECT_EQ(verdict_of(body, map), Verdict::pass) << map;
    };
    needs("... ..G ..# ..# ..# ..# ..# S.# ###", [](BodySpec& body) { body.air_jump = {1, 11 * pixel}; });
    needs("... ..G ..# ..# ..# ..# ..# ..# ..# S.# ###", [](BodySpec& body) {
        body.wall_jump = {10 * pixel, 4 * pixel, 3};
    });
    needs("... ... ..G ..# ..# ..# S.# ###", [](BodySpec& body) { body.climb.grabs_ledges = true; });
    needs("S.......G ##.....##", [](BodySpec& body) { body.dash = {10 * pixel, 8}; });
    needs("S---------G #.........#", [](BodySpec& body) { body.climb.rope_speed = 2 * pixel; });
}

TEST(N30Collectables, TheExitAHighCoinAndACoinInAPitAreReportedApart) {
    Level level = level_of(R"(
        ...........
        ...........
        ...........
        ...........
        ...........
        S.o.......G
        ####...####
        ####...####
        ####...####
        ####.o.####
        ###########)");
    // At the top of a full jump, the head is at 96 - 55 - 14 = 27.
    level.course.items.push_back({"a pixel too high", {16, 19, 8, 8}});
    level.course.items.push_back({"just in reach", {32, 20, 8, 8}});
    const Report report = check(reference_body(), level);
    EXPECT_EQ(report.verdict, Verdict::pass);
    ASSERT_EQ(report.missed_items.size(), 2);
    EXPECT_EQ(report.missed_items[0].item.name, "coin 5,9");
    EXPECT_EQ(report.missed_items[0].why, MissedItem::Why::no_way_back);
    EXPECT_EQ(report.missed_items[0].certainty, Certainty::proven);
    EXPECT_EQ(report.missed_items[1].item.name, "a pixel too high");
    EXPECT_EQ(report.missed_items[1].why, MissedItem::Why::out_of_reach);
    EXPECT_EQ(report.missed_items[1].certainty, Certainty::proven);
    ASSERT_EQ(report.traps.size(), 1);
    EXPECT_EQ(report.traps[0].area.bottom(), 160);
    EXPECT_EQ(report.traps[0].certainty, Certainty::proven);
}

TEST(N31Proof, ItReplaysAndFailsOnceDamagedOrOnceTheGoalMoves) {
    Level level = level_of(".......... .......... .......... S........G ###....###");
    const Body body(reference_body(), level);
    const std::vector<Buttons> proof = check(reference_body(), level).proof;
    EXPECT_TRUE(replay(body, level.course, proof).finished);
    EXPECT_FALSE(replay(body, level.course, std::span(proof).first(proof.size() - 1)).finished);

    std::vector<Buttons> without_jumps = proof;
    for (Buttons& buttons : without_jumps) buttons &= ~button::jump;
    EXPECT_FALSE(replay(body, level.course, without_jumps).finished);

    level.course.goals[0].box = level.box_of({9, 0});
    EXPECT_FALSE(replay(body, level.course, proof).finished);
}

}  // namespace
}  // namespace foothold::test
