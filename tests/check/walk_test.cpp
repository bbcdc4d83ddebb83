#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <foothold/check.hpp>
#include <foothold/walk.hpp>

#include "support/bodies.hpp"
#include "support/maps.hpp"

namespace foothold::test {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;

Level gap_of(int cells) {
    Map map(6, std::string(8 + cells, '.'));
    map[4].front() = 'S';
    map[4].back() = 'G';
    std::fill_n(map[5].begin(), 4, '#');
    std::fill_n(map[5].rbegin(), 4, '#');
    return level_of(map);
}

Walk walk_of(const Level& level, const WalkOptions& options = {}) {
    return walk(reference_body(), reference_body(), level, options);
}

TEST(Walk, TheInputsOfAnArrivalAreAProofForTheTrueBodyWhateverTheLag) {
    const Level level = gap_of(3);
    BodySpec truth = reference_body();
    truth.fall.gravity = truth.fall.falling_gravity = pixel * 103 / 100;
    for (const int lag : {0, 1, 3}) {
        const Walk walked = walk(reference_body(), truth, level, {.lag = lag});
        ASSERT_EQ(walked.outcome, WalkOutcome::arrived) << walked.reason;
        const Replay played = replay(Body(truth, level), level.course, walked.inputs);
        EXPECT_TRUE(played.finished);
        EXPECT_EQ(played.poses.size(), walked.route.size());
        EXPECT_THAT(walked.leaps, ElementsAre(Field(&Leap::landed, true)));
    }
}

TEST(Walk, LagHoldsTheButtonsBackByThatManyTicks) {
    const auto first_press = [](int lag) {
        const std::vector<Buttons> inputs = walk_of(gap_of(0), {.lag = lag}).inputs;
        return std::ranges::find_if(inputs, [](Buttons held) { return held != 0; }) - inputs.begin();
    };
    EXPECT_EQ(first_press(5), first_press(0) + 5);
}

TEST(Walk, ARefusalLeavesTheBodyAtRestAndGivesTheAgentsReason) {
    const Walk walked = walk_of(gap_of(7));
    EXPECT_EQ(walked.outcome, WalkOutcome::refused);
    EXPECT_THAT(walked.reason, HasSubstr("unreachable"));
    EXPECT_EQ(walked.route.back().support, Support::ground);
    EXPECT_EQ(walked.route.back().velocity, Point{});
}

TEST(Walk, ABodyMuchWeakerThanPlannedDiesAndItsLeapIsCountedAsMissed) {
    BodySpec truth = reference_body();
    truth.jump.speed = 3 * pixel;
    const Walk walked = walk(reference_body(), truth, gap_of(4));
    EXPECT_EQ(walked.outcome, WalkOutcome::died);
    EXPECT_THAT(walked.leaps, ElementsAre(Field(&Leap::landed, false)));
}

TEST(Walk, ABodyThatNeitherGetsOnNorComesToRestIsStuck) {
    BodySpec truth = reference_body();
    truth.spring_speed = 6 * pixel;
    truth.run = {};
    Level level = gap_of(0);
    level.springs = {{level.box_of({0, 4})}};
    const Walk walked = walk(Body(reference_body(), gap_of(0)), Body(truth, level), level.course);
    EXPECT_EQ(walked.outcome, WalkOutcome::stuck) << walked.reason;
}

TEST(Walk, AGoalInTheAirCountsOnlyIfItNeedsNoSupport) {
    Level level = gap_of(0);
    level.course.goals = {{"cloud", level.box_of({2, 2})}};
    EXPECT_EQ(walk_of(level).outcome, WalkOutcome::refused);
    level.course.goals.push_back({"door", level.box_of({7, 4})});
    EXPECT_EQ(walk_of(level).outcome, WalkOutcome::arrived);
    level.course.goals = {{"coin", level.box_of({2, 2}), false}};
    EXPECT_EQ(walk_of(level).outcome, WalkOutcome::arrived);
}

TEST(Walk, WithoutAPreparedMapTheAgentWaitsForItAndNoTickIsOverBudget) {
    const Level level = gap_of(3);
    std::int64_t most_work = 0;
    const Walk cold = walk_of(level, {.navigator = {.work_per_tick = 2000},
                                      .prepares = false,
                                      .watch = [&](const Navigator& navigator, Tick /*tick*/) {
                                          most_work = std::max(most_work, navigator.work().total());
                                      }});
    EXPECT_EQ(cold.outcome, WalkOutcome::arrived) << cold.reason;
    EXPECT_GT(cold.inputs.size(), walk_of(level).inputs.size());
    EXPECT_THAT(most_work, testing::AllOf(testing::Gt(0), testing::Le(2000)));
}

TEST(Walk, BadArgumentsAreRefusedByName) {
    Level level = gap_of(0);
    EXPECT_THAT(walk_of(level, {.lag = -1}).reason, HasSubstr("lag"));
    EXPECT_THAT(walk_of(level, {.temperament = {.caution = 99}}).reason, HasSubstr("temperament"));
    EXPECT_THAT(walk({}, reference_body(), level).reason, HasSubstr("size"));
    level.course.goals.clear();
    EXPECT_THAT(walk_of(level).reason, HasSubstr("no goal"));
}

}  // namespace
}  // namespace foothold::test
