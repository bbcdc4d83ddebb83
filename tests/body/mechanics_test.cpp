#include <gtest/gtest.h>

#include <algorithm>
#include <foothold/body.hpp>

#include "support/bodies.hpp"
#include "support/maps.hpp"

namespace foothold::test {
namespace {

using namespace button;  // NOLINT(google-build-using-namespace): each test is a list of presses.

/// The reference body, to be changed by a test and then played.
class Mechanic : public testing::Test {
protected:
    void begin(const Level& level) {
        body_.emplace(spec, level);
        state_ = body_->place(level.course.start).value();
        start = highest = pose().box.feet();
    }
    void begin(std::string_view map) { begin(level_of(map)); }

    Pose hold(int buttons, int ticks) {
        for (; ticks > 0; --ticks) {
            body_->step(state_, buttons, 0);
            highest.y = std::min(highest.y, pose().box.bottom());
        }
        return pose();
    }
    void run_off_the_ledge() {
        while (pose().support == Support::ground) hold(right, 1);
    }
    [[nodiscard]] Pose pose() const { return body_->read(state_); }
    [[nodiscard]] float rise() const { return start.y - highest.y; }

    static constexpr std::string_view shaft = "... ... ... ... ... ... ... ... ... ... .S. ###";

    BodySpec spec = reference_body();
    Point start;
    Point highest;

private:
    std::optional<Body> body_;
    BodyState state_;
};

TEST_F(Mechanic, LettingGoCutsAJumpShort) {
    begin(shaft);
    hold(jump, 1);
    hold(0, 20);
    EXPECT_EQ(rise(), 10 + 3 + 2 + 1);
    hold(jump, 12);
    EXPECT_EQ(rise(), 55);
}

TEST_F(Mechanic, CoyoteTimeAllowsALateJumpAndThenRunsOut) {
    spec.jump.coyote_ticks = 3;
    for (const int late : {0, 2, 3}) {
        begin("...... ...... ...... ...... S..... #..... ...... ......");
        run_off_the_ledge();
        hold(right, late);
        EXPECT_EQ(hold(jump, 1).velocity.y < 0, late < 3) << late;
    }
}

TEST_F(Mechanic, HoldingJumpHopsAgainUnlessAFreshPressIsNeeded) {
    spec.jump.needs_fresh_press = true;
    begin(shaft);
    hold(jump, 25);
    for (int tick = 0; tick < 20; ++tick) EXPECT_EQ(hold(jump, 1).support, Support::ground);
    hold(0, 1);
    EXPECT_EQ(hold(jump, 1).support, Support::none);
}

TEST_F(Mechanic, APressJustBeforeLandingIsKeptByTheBuffer) {
    spec.jump.needs_fresh_press = true;
    for (const int buffer : {0, 4}) {
        spec.jump.buffer_ticks = buffer;
        begin(shaft);
        hold(jump, 12);
        hold(0, 7);
        EXPECT_EQ(hold(jump, 6).support, buffer > 0 ? Support::none : Support::ground);
    }
}

TEST_F(Mechanic, ADoubleJumpWorksOnceAFlight) {
    spec.air_jump = {1, 6 * pixel};
    begin(shaft);
    for (int presses = 0; presses < 3; ++presses) {
        hold(jump, presses == 0 ? 10 : 5);
        hold(0, 1);
    }
    EXPECT_EQ(rise(), 55 + 15);
}

TEST_F(Mechanic, AWallJumpPushesAwayAndASlideSlowsTheFall) {
    spec.wall_jump = {8 * pixel, 3 * pixel, 4, 2 * pixel};
    begin(shaft);
    hold(jump | right, 11);
    EXPECT_EQ(hold(right, 6).velocity.y, 2);
    EXPECT_EQ(hold(jump | right, 3).velocity, (Point{-3, -5}));
}

TEST_F(Mechanic, ADashFliesLevelOnceBetweenFloors) {
    spec.dash = {10 * pixel, 4};
    begin("............ ............ ............ ............ S........... ############");
    const Box from = hold(jump, 10).box;
    EXPECT_EQ(hold(a | right, 4).box, (Box{from.x + 40, from.y, from.width, from.height}));
    hold(right, 1);
    EXPECT_EQ(hold(a | right, 1).velocity.x, 4);
}

TEST_F(Mechanic, ACrawlPassesUnderALowCeilingAndCannotStandUpThere) {
    spec.height = 28;
    spec.crawl = {14, 2 * pixel};
    begin("..##.. S..... ######");
    EXPECT_EQ(hold(right, 20).box.right(), 32);
    hold(right | down, 8);
    EXPECT_EQ(hold(0, 5).box.height, 14);
    EXPECT_EQ(hold(right, 40).box.height, 28);
}

TEST_F(Mechanic, ALadderIsClimbedToItsTopAndBackDown) {
    begin("... #H# .H. SH. ###");
    hold(right, 4);
    hold(0, 4);
    EXPECT_EQ(hold(up, 5).support, Support::hold);
    EXPECT_EQ(hold(up, 30).box.bottom(), 16);
    EXPECT_EQ(pose().support, Support::ground);
    EXPECT_EQ(hold(down, 30).box.bottom(), 64);
}

TEST_F(Mechanic, ARopeIsCrossedHandOverHandAndDownLetsGo) {
    spec.climb.rope_speed = pixel;
    begin("S----- #..... ......");
    hold(right | up, 40);
    EXPECT_EQ(pose().support, Support::hold);
    EXPECT_EQ(pose().box.bottom(), start.y);
    EXPECT_EQ(hold(down, 2).support, Support::none);
}

TEST_F(Mechanic, ALedgeThatIsTooHighToLandOnCanBeGrabbed) {
    spec.climb.grabs_ledges = true;
    begin(".. .. .. .# .# .# S# ##");
    hold(jump | right, 11);
    EXPECT_EQ(hold(right, 10).support, Support::hold);
    hold(jump | right, 8);
    EXPECT_EQ(hold(right, 20).box.bottom(), 48);
}

TEST_F(Mechanic, LedgeHelpLandsAJumpThatFallsJustShort) {
    spec.jump.speed = 10 * pixel;  // Rises 45 px, and the ledge is 48.
    for (const int help : {2, 3}) {
        spec.jump.ledge_help = help;
        begin(".. .. .# .# S# ##");
        hold(jump | right, 12);
        EXPECT_EQ(hold(right, 20).box.bottom(), help == 3 ? 32 : 80);
    }
}

TEST_F(Mechanic, TheFeetFollowASlopeWithoutLeavingIt) {
    begin(R"(...... S./\.. ######)");
    for (int tick = 0; tick < 30; ++tick) EXPECT_EQ(hold(right, 1).support, Support::ground);
    EXPECT_EQ(pose().box.right(), 96);
    EXPECT_GE(rise(), 15);
}

TEST_F(Mechanic, IceSlowsBothStartingAndStopping) {
    spec.run.ice_acceleration = pixel / 8;
    begin("S......... __________");
    EXPECT_EQ(hold(right, 16).velocity.x, 2);
    EXPECT_EQ(hold(0, 8).velocity.x, 1);
}

TEST_F(Mechanic, ASpringThrowsItsFullHeightWithoutAButton) {
    spec.spring_speed = 15 * pixel;
    begin("... ... ... ... ... ... ... ... S*. ###");
    hold(right, 2);
    hold(0, 25);
    EXPECT_EQ(rise(), 14 * 15 / 2);
}

TEST_F(Mechanic, WaterSlowsTheFallAndAllowsStrokes) {
    spec.swim = {2 * pixel, pixel / 2, pixel, 4 * pixel, true};
    begin("S ~ ~ ~ ~ ~ #");
    EXPECT_EQ(hold(0, 30).velocity.y, 1);
    EXPECT_EQ(hold(jump, 1).velocity.y, -3.5);
}

TEST_F(Mechanic, ATeleporterDoesNotSendTheBodyStraightBack) {
    spec.teleports = true;
    Level level = level_of("S..#... #######");
    level.teleporters = {{level.box_of({2, 0}), level.box_of({5, 0}).feet()},
                         {level.box_of({5, 0}), level.box_of({2, 0}).feet()}};
    begin(level);
    hold(right, 7);
    EXPECT_EQ(hold(0, 20).box.feet().x, 88);
}

TEST_F(Mechanic, ATeleporterThatOnlyTheHeadTouchesStillActsOnASpring) {
    spec.teleports = true;
    spec.spring_speed = 8 * pixel;
    spec.fall.falling_gravity = pixel / 2;
    Level level = level_of(".... S... *... ####");
    level.teleporters = {{{14, 0, 16, 19}, level.box_of({3, 2}).feet(), false}};
    begin(level);
    EXPECT_EQ(hold(up | right, 1).box.feet().x, 56);
}

TEST_F(Mechanic, AWrappingEdgeLeadsToTheOtherSide) {
    Level level = level_of("..#S ####");
    level.edges.left = level.edges.right = Edge::wrap;
    begin(level);
    EXPECT_EQ(hold(right, 30).box.right(), 32);
}

TEST_F(Mechanic, WhatTheBodyDoesNotModelHurtsIt) {
    for (const char* map : {"S~. ###", "S*. ###", "S.. #_#"}) {
        begin(map);
        EXPECT_TRUE(hold(right, 10).hurt) << map;
    }
}

}  // namespace
}  // namespace foothold::test
