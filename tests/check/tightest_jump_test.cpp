#include "check/findings/tightest_jump.hpp"

#include <gtest/gtest.h>

#include "one_flight.hpp"
#include "support/bodies.hpp"
#include "support/float_runner.hpp"

namespace foothold::test {
namespace {

constexpr float ample = 48;

/// Runs towards the goal, and makes a full jump from the last tick before each brink or wall.
template <Controller C>
std::optional<TightestJump> tightest_of_a_dash(const C& controller, const Level& level, int coyote_ticks = 0,
                                               Buttons also = 0) {
    const Box goal = level.course.goals[0].box;
    const Buttons ahead = also | (goal.x < level.course.start.x ? button::left : button::right);
    const auto start = controller.place(level.course.start).value();
    std::vector<Buttons> proof;
    auto state = start;
    const auto press = [&](Buttons buttons) {
        proof.push_back(buttons);
        controller.step(state, buttons, 0);
        return controller.read(state);
    };
    for (Pose pose = controller.read(state); !pose.box.overlaps(goal) && proof.size() < 1000;) {
        auto next = state;
        controller.step(next, ahead, 0);
        const Pose then = controller.read(next);
        if (then.support == Support::ground && then.velocity.x != 0) {
            pose = press(ahead);
            continue;
        }
        for (int late = 0; late < coyote_ticks; ++late) press(ahead);
        do {
            pose = press(ahead | button::jump);
        } while (pose.support == Support::none && !pose.hurt);
    }
    EXPECT_TRUE(controller.read(state).box.overlaps(goal));
    const std::byte* bytes = std::as_bytes(std::span(&start, 1)).data();
    std::int64_t steps = 0;
    return tightest_jump(controller, probe_gait(controller, bytes, steps), Timetable(controller), bytes,
                         proof);
}

Map under_sky(std::string_view text) {
    Map map = map_of(text);
    map.insert(map.begin(), 5, std::string(map.front().size(), '.'));
    return map;
}

/// Begins `pixels` further from the goal, to choose where the ticks of the run fall.
Level started_back(const Map& map, float pixels) {
    Level level = level_of(map);
    level.course.start.x += level.course.goals[0].box.x < level.course.start.x ? pixels : -pixels;
    return level;
}

void expect_slack_as_judged(const Map& map, float start_back, float slack) {
    for (const Map& turned : {map, mirrored(map)}) {
        SCOPED_TRACE(text_of(turned));
        const Level level = started_back(turned, start_back);
        const std::optional<TightestJump> jump = tightest_of_a_dash(Body(reference_body(), level), level);
        ASSERT_TRUE(jump);
        EXPECT_EQ(jump->slack, slack);
        EXPECT_EQ(jump->slack, OneFlight(turned, jump->from).take_offs_for(jump->to));
    }
}

TEST(TightestJump, AComfortableGapHasOverACellOfSlack) {
    expect_slack_as_judged(under_sky("S..........G ####.....###"), 0, 19);
}

TEST(TightestJump, AMarginalGapHasThreePixelsWhereverTheRunMeetsIt) {
    for (const float start_back : {-1.0F, 1.0F, 2.0F})
        expect_slack_as_judged(under_sky("S...........G ####......###"), start_back, 3);
}

TEST(TightestJump, IsTheLeastOfAllOnTheRoute) {
    const Map map = under_sky("S............................G ####....####......####....####");
    expect_slack_as_judged(map, 1, 3);
    const Level level = started_back(map, 1);
    const TightestJump jump = tightest_of_a_dash(Body(reference_body(), level), level).value();
    EXPECT_EQ(jump.from, (Point{197, 96}));
    EXPECT_EQ(jump.to, (Point{285, 96}));
    EXPECT_EQ(jump.tick, 49);
}

TEST(TightestJump, CoyoteTimeAddsItsTicksOfRunning) {
    const Level level = level_of(under_sky("S...........G ####......###"));
    const auto jump = tightest_of_a_dash(Body(reference_body("coyote"), level), level, 2);
    EXPECT_EQ(jump.value().slack, 3 + 3 * 4);
}

TEST(TightestJump, AJumpFromAgainstAWallAndAPlainFallNeedNoTiming) {
    for (const std::string_view text : {"..G S.# ###", "S.......... ##......... ##........G ###########"}) {
        const Level level = level_of(under_sky(text));
        EXPECT_EQ(tightest_of_a_dash(Body(reference_body(), level), level).value().slack, ample) << text;
    }
}

TEST(TightestJump, AWalkHasNone) {
    const Level level = level_of("S....G ######");
    EXPECT_FALSE(tightest_of_a_dash(Body(reference_body(), level), level));
}

TEST(TightestJump, SpeedCarriedOverAPillarIsMeasuredInTicks) {
    BodySpec spec = reference_body();
    spec.run.acceleration = spec.run.air_acceleration = pixel / 8;
    const Level level = started_back(under_sky("S.....................G ########.....#......###"), -3);
    const TightestJump jump = tightest_of_a_dash(Body(spec, level), level).value();
    EXPECT_EQ(jump.from.x, 229);
    EXPECT_EQ(jump.slack, 4);
}

TEST(TightestJump, ForAFloatControllerEachCellOfGapCostsACellOfSlack) {
    const auto slack_over = [](std::string_view text) {
        const Map map = under_sky(text);
        return tightest_of_a_dash(FloatRunner(map), level_of(map), 0, button::a).value().slack;
    };
    EXPECT_NEAR(slack_over("S..................G ########........####") -
                    slack_over("S..................G ########.........###"),
                16, 1);
}

}  // namespace
}  // namespace foothold::test
