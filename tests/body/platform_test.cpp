#include <gtest/gtest.h>

#include <foothold/body.hpp>

#include "body/rules.hpp"
#include "support/bodies.hpp"
#include "support/maps.hpp"
#include "support/random_play.hpp"

namespace foothold::test {
namespace {

/// The reference body in a room of 10 by 8 cells, whose floor is at y = 112.
class Riding : public testing::Test {
protected:
    void begin(const Platform& platform, Point feet) {
        level.platforms = {platform};
        body.emplace(spec, level);
        state_ = body->place(feet).value();
        tick = 0;
    }
    Pose hold(int buttons, int ticks) {
        for (; ticks > 0; --ticks) body->step(state_, buttons, tick++);
        return body->read(state_);
    }
    [[nodiscard]] Box platform() const { return body->carrier(1, tick).box; }

    BodySpec spec = reference_body();
    Level level =
        level_of(".......... .......... .......... .......... .......... .......... S......... ##########");
    std::optional<Body> body;
    Tick tick = 0;

private:
    BodyState state_;
};

TEST_F(Riding, APlatformGoesThereAndBackWithItsPausesAndPhase) {
    begin({.box = {10, 50, 32, 8}, .path = {{{}, 0, 5}, {{40, 0}, 10, 2}, {{40, 20}, 20, 3}}, .phase = 5},
          {8, 112});
    EXPECT_EQ(body->world().carriers, 1);
    EXPECT_EQ(body->carrier(1, 0).period, 5 + 10 + 2 + 20 + 3 + 20 + 2 + 10);
    for (const auto& [at, x, y] : {std::tuple{-5, 10, 50},
                                   {0, 10, 50},
                                   {1, 14, 50},
                                   {12, 50, 50},
                                   {13, 50, 51},
                                   {35, 50, 70},
                                   {36, 50, 69},
                                   {57, 50, 50},
                                   {58, 46, 50},
                                   {73, 14, 50}}) {
        EXPECT_EQ(body->carrier(1, at).box, (Rect{x, y, x + 32, y + 8}.box())) << at;
    }
}

TEST_F(Riding, APlatformTimedAtAnotherTickRateKeepsItsSeconds) {
    spec.tick_rate = 30;
    begin({.box = {10, 50, 32, 8}, .path = {{}, {{40, 0}, 60}}, .tick_rate = 60}, {8, 112});
    EXPECT_EQ(body->carrier(1, 0).period, 60);
}

TEST_F(Riding, ARiderStaysOnTheSameSpotWhicheverWayItGoes) {
    for (const Materials materials : {material::one_way, material::solid}) {
        for (const Point end : {Point{70, 0}, Point{0, 50}, Point{0, -30}, Point{61, 47}}) {
            begin({.box = {20, 50, 32, 8}, .path = {{{}, 0, 1}, {end, 7}}, .materials = materials}, {30, 50});
            while (tick < 40) {
                const Pose pose = hold(0, 1);
                ASSERT_EQ(pose.box.feet(), (Point{platform().x + 10, platform().y})) << tick;
                ASSERT_EQ(pose.carrier, 1);
                ASSERT_EQ(pose.velocity, Point{});
            }
        }
    }
}

TEST_F(Riding, ALiftPicksABodyOffTheFloorAndSetsItDownAgain) {
    begin({.box = {20, 120, 32, 8}, .path = {{}, {{0, -60}, 20}}}, {30, 112});
    EXPECT_EQ(hold(0, 20).box.bottom(), 60);
    const Pose pose = hold(0, 20);
    EXPECT_EQ(pose.box.bottom(), 112);
    EXPECT_EQ(pose.carrier, 0);
}

TEST_F(Riding, AWallScrapesARiderOff) {
    level.at({5, 2}) = material::solid;
    begin({.box = {20, 48, 32, 8}, .path = {{}, {{100, 0}, 50}}}, {40, 48});
    const Pose pose = hold(0, 50);
    EXPECT_EQ(pose.box.right(), 80);
    EXPECT_EQ(pose.box.bottom(), 112);
}

TEST_F(Riding, ASolidPlatformPushesAndThenCrushes) {
    begin({.box = {60, 96, 32, 16}, .path = {{}, {{-60, 0}, 60}}, .materials = material::solid}, {40, 112});
    EXPECT_EQ(hold(0, 48).box.x, 0);
    EXPECT_FALSE(hold(0, 0).hurt);
    EXPECT_TRUE(hold(0, 1).hurt);
}

TEST_F(Riding, OnlyASolidLiftCrushesItsRiderAgainstACeiling) {
    for (const Materials materials : {material::one_way, material::solid}) {
        begin({.box = {20, 50, 32, 8}, .path = {{}, {{0, -50}, 25}}, .materials = materials}, {30, 50});
        EXPECT_EQ(hold(0, 25).hurt, materials == material::solid);
    }
}

TEST_F(Riding, DownDropsThroughAOneWayPlatformOnly) {
    for (const Materials materials : {material::one_way, material::no_drop}) {
        begin({.box = {20, 50, 32, 8}, .path = {{}, {{50, 0}, 50}}, .materials = materials}, {30, 50});
        EXPECT_EQ(hold(button::down, 30).box.bottom(), materials == material::one_way ? 112 : 50);
    }
}

TEST_F(Riding, AJumpComesDownOnTheSameSpotOnlyIfItKeepsThePlatformsSpeed) {
    for (const bool keeps : {false, true}) {
        spec.jump.keeps_platform_speed = keeps;
        begin({.box = {10, 90, 32, 8}, .path = {{{}, 0, 1}, {{100, 0}, 50}}}, {20, 90});
        hold(0, 2);
        EXPECT_EQ(hold(button::jump, 12).velocity.x, keeps ? 2 : 0);
        const Pose pose = hold(0, 20);
        EXPECT_EQ(pose.box.feet(), (keeps ? Point{platform().x + 10, 90} : Point{24, 112}));
    }
}

TEST_F(Riding, ALoopThatTakesNoTimeToGoBackLeavesItsRiderBehind) {
    begin({.box = {20, 100, 32, 8}, .path = {{}, {{0, -50}, 25}}, .loops = true}, {30, 100});
    const Pose pose = hold(0, 25);
    EXPECT_EQ(platform().y, 100);
    EXPECT_EQ(pose.support, Support::none);
}

TEST(Platforms, NoPlayEndsInsideASolidOrAfloatOverItsCarrier) {
    int rides = 0;
    for (std::uint64_t seed = 0; seed < 400; ++seed) {
        Level level = random_playground(seed, 10, 8);
        level.platforms = random_platforms(seed, level, 120);
        const Body body(random_body(seed, Mechanics::any), level);
        std::optional<BodyState> state =
            body.place(level.platforms[0].box.grown(0, -level.platforms[0].box.height).feet());
        Tick tick = 0;
        for (const Buttons buttons : random_inputs(seed, state ? 300 : 0)) {
            body.step(*state, buttons, tick++);
            const Pose pose = body.read(*state);
            if (pose.hurt) break;
            ASSERT_EQ(body.rules().terrain.in(body.rules().cover_of(*state)) & material::solid, 0) << seed;
            if (pose.carrier == 0) continue;
            ++rides;
            const Box under = body.carrier(pose.carrier, tick).box;
            ASSERT_EQ(pose.box.bottom(), under.y) << seed;
            ASSERT_TRUE(pose.box.grown(0, 1).overlaps(under)) << seed;
        }
    }
    EXPECT_GT(rides, 1000);
}

}  // namespace
}  // namespace foothold::test
