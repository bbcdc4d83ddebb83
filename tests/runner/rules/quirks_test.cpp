#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "runner/rules/yard.hpp"

namespace foothold::runner {
namespace {

TEST(FleeingQuirk, AnyRowAboveTheRunnerBeatsAnyBelowHimHoweverFarOff) {
    Yard yard(R"(
        $.............
        @H@...........
        .H.......0....
        @@@@@@@@@@@H@@
        ...........H..
        ...........H&.
        @@@@@@@@@@@@@@)");
    // The ladder on the right ends in the runner's row, so the guard makes for it.
    EXPECT_EQ(yard.points(11, Way::down), 2);
    EXPECT_EQ(yard.reasoning().way, Way::right);

    // One rung up, the runner is in a row with no way off. That trip now ends one row below him...
    yard.hold(Key::left, 5);
    yard.hold(Key::up, 5);
    EXPECT_EQ(yard.points(11, Way::down), 200 + 1);
    // ...and the far ladder, which leads nowhere but ends four rows above him, rates better.
    EXPECT_EQ(yard.points(1, Way::up), 100 + 4);
    yard.wait(100);
    EXPECT_EQ(yard.guard().x, 1);
}

TEST(LadderLoopQuirk, StayingPutIsNeverRatedSoFromTheBestRowHeLeavesAndComesStraightBack) {
    Yard yard(R"(
        $.......
        @@@H@@..
        ...H....
        0..H...@
        @@@@@@@@
        &.......)");
    // His own floor is the nearest row above the runner, but the only trip from it is up the ladder.
    yard.wait(25);
    ASSERT_EQ(yard.guard().cell(), (Cell{3, 3}));
    EXPECT_EQ(yard.points(3, Way::up), 100 + 5);
    EXPECT_EQ(yard.points(3, Way::down), no_probe);
    // One rung up, the trip back down is on offer, and it rates better.
    yard.wait(6);
    EXPECT_EQ(yard.points(3, Way::up), 100 + 5);
    EXPECT_EQ(yard.points(3, Way::down), 100 + 2);
    // He remembers nothing, so he turns round on every turn from now on.
    for (int turn = 0; turn < 200; ++turn) {
        ASSERT_EQ(yard.guard().cell(), (Cell{3, 2 + turn % 2}));
        yard.wait(2);
    }
}

TEST(LadderLoopQuirk, DrawsInEveryGuardOfTheFloorAndJamsThem) {
    Yard yard(R"(
        $.......
        @@@H@@..
        ...H....
        00.H.0.@
        @@@@@@@@
        &.......)");
    yard.wait(200);
    // A guard is an obstacle to another, but no survey sees him, so nobody gives way or looks for another
    // route.
    for (int tick = 0; tick < 500; ++tick) {
        yard.wait(1);
        for (const Guard& guard : yard.state.guards) {
            ASSERT_THAT(guard.x, testing::AnyOf(2, 3, 4));
            ASSERT_THAT(guard.y, testing::AnyOf(2, 3));
        }
    }
    EXPECT_THAT(yard.state.guards, testing::Contains(testing::Field(&Guard::action, Action::standing)));
}

TEST(FalseWallQuirk, AChaseLooksOnlyAtTheFootingAndSoWalksIntoWalls) {
    Yard yard(R"(
        $.........
        .H....H...
        .H.0@.H.&.
        @@@@@@@@@@)");
    // The floor runs unbroken under the wall, so he never surveys, and never finds the ladder behind him.
    yard.wait(200);
    EXPECT_EQ(yard.reasoning().motive, Motive::chase);
    EXPECT_EQ(yard.reasoning().way, Way::right);
    EXPECT_EQ(yard.guard().cell(), (Cell{3, 2}));
    EXPECT_EQ(yard.guard().action, Action::standing);

    // Once the runner leaves the row, he does.
    yard.hold(Key::left, 10);
    yard.hold(Key::up, 5);
    EXPECT_EQ(yard.reasoning().motive, Motive::survey);
    EXPECT_EQ(yard.reasoning().way, Way::left);
}

TEST(LeftFirstQuirk, OutsideTheRunnersRowDistanceAlongTheFloorIsNotCountedAndLeftWinsTheTie) {
    Yard yard(R"(
        $...............
        @H@@@@@@@@@@@@H@
        .H............H.
        .H..........0.H&
        @@@@@@@@@@@@@@@@)");
    yard.hold(Key::left, 5);
    yard.hold(Key::up, 5);
    // The runner is on the ladder beside the guard. Both ladders end two rows above him.
    ASSERT_EQ(yard.runner().cell(), (Cell{14, 2}));
    EXPECT_EQ(yard.points(14, Way::up), 100 + 2);
    EXPECT_EQ(yard.points(1, Way::up), 100 + 2);
    EXPECT_EQ(yard.reasoning().way, Way::left);
    yard.wait(120);
    EXPECT_EQ(yard.guard().x, 1);
}

}  // namespace
}  // namespace foothold::runner
