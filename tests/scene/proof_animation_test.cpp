#include "scene/proof_animation.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "looking.hpp"
#include "scene/theme.hpp"
#include "support/bodies.hpp"

namespace foothold::scene {
namespace {

using testing::Contains;
using testing::HasSubstr;

Report run_to_the_right(const Level& level, int ticks) {
    const Body body(test::reference_body(), level);
    BodyState state = body.place(level.course.start).value();
    Report report{
        .verdict = Verdict::pass, .proof = std::vector(ticks, button::right), .route = {body.read(state)}};
    for (Tick tick = 0; tick < ticks; ++tick) {
        body.step(state, button::right, tick);
        report.route.push_back(body.read(state));
    }
    return report;
}

TEST(ProofAnimation, TheViewFollowsTheBodyFromItsStartToItsLastTick) {
    const Level level = hall(300, 60);
    const Report report = run_to_the_right(level, 601);
    const Animation animation = proof_animation(level, report, 60);
    EXPECT_EQ(colour_at(animation.scene_at(0), centre_of(report.route.front().box)), theme::blue);

    const Scene last = animation.scene_at(animation.frames - 1);
    const View view = views_of(last).front();
    ASSERT_EQ(view.area.joined(view.of(report.route.back().box)), view.area);
    EXPECT_EQ(colour_at(last, centre_of(report.route.back().box)), theme::blue);
    EXPECT_THAT(words_of(last), Contains("tick 601 of 601"));
}

TEST(ProofAnimation, AShortProofPlaysInRealTime) {
    const Level level = hall(200, 6);
    const Report report = run_to_the_right(level, 400);
    for (const int tick_rate : {10, 30, 60, 144}) {
        const Animation animation = proof_animation(level, report, tick_rate);
        EXPECT_NEAR((animation.frames - 1) * animation.frame_seconds, 400.0 / tick_rate, 0.05);
    }
}

TEST(ProofAnimation, ALongProofIsSpedUpAndSaysSo) {
    const Level level = hall(5000, 6);
    const Report report = run_to_the_right(level, 19'000);
    const Animation animation = proof_animation(level, report, 60);
    EXPECT_LE(animation.frames, max_animation_frames);
    EXPECT_THAT(words_of(animation.scene_at(0)), Contains(HasSubstr("× speed")));
}

TEST(ProofAnimation, AProofOfNoTicksIsOneFrame) {
    const Level level = hall(1, 2);
    const Report report = run_to_the_right(level, 0);
    const Animation animation = proof_animation(level, report, 60);
    EXPECT_EQ(animation.frames, 1);
    EXPECT_TRUE(gif_of(animation).starts_with("GIF89a"));
}

TEST(ProofAnimation, OnlyTheHeldButtonsAreLit) {
    const Level level = hall(20, 6);
    const Report report = run_to_the_right(level, 20);
    std::vector<std::string> lit;
    for (const Text& text : figures_of<Text>(proof_animation(level, report, 60).scene_at(1))) {
        if (text.colour == theme::paper) lit.push_back(text.text);
    }
    EXPECT_THAT(lit, testing::ElementsAre("→"));
}

TEST(WalkAnimation, ShowsTheStatusThenTheOutcomeAndOnRequestTheDebugDrawingInEveryFrame) {
    const Level level = hall(20, 6);
    const auto walk_with = [&](Watch watch) {
        return walk(test::reference_body(), test::reference_body(), level, {.watch = std::move(watch)});
    };
    const Walk walked = walk_with({});
    const Animation plain = walk_animation(level, walked, 60);
    EXPECT_THAT(words_of(plain.scene_at(plain.frames / 2)), Contains("moving"));
    EXPECT_THAT(words_of(plain.scene_at(plain.frames - 1)), Contains("arrived"));
    const Animation debug = walk_animation(level, walked, 60, walk_with);
    for (int frame = 0; frame < plain.frames; ++frame)
        EXPECT_GT(figures_of<Line>(debug.scene_at(frame)).size(),
                  figures_of<Line>(plain.scene_at(frame)).size());
}

}  // namespace
}  // namespace foothold::scene
