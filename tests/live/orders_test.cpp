// What agents make of their orders. The numbers are those of shared/nav-scenarios.md.
#include "live/stage.hpp"

namespace foothold::test {
namespace {

std::string corridor(std::size_t columns) {
    const std::string air(columns, '.');
    return air + ' ' + air + " S" + air.substr(2) + "G " + std::string(columns, '#');
}

Pose standing_at(Point feet) {
    return {.box = {feet.x - 6, feet.y - 14, 12, 14}, .support = Support::ground};
}

TEST(Choices, N23BetweenTwoTargetsWhoseWorthWobblesItCommitsButAnEmergencyInterruptsAtOnce) {
    for (const int period : {1, 3, 10}) {
        Stage stage(corridor(41));
        const Actor& actor = stage.add(feet_in(20, 2));
        const auto wobble = [&] {
            const float swing = stage.now / period % 2 == 0 ? 20 : -20;
            const std::array<Destination, 2> choices{{{stage.level.box_of({0, 2}), 0, 1000 + swing},
                                                      {stage.level.box_of({40, 2}), 0, 1000 - swing}}};
            stage.navigator.go_to(actor.id, choices);
            return actor.has_arrived();
        };
        EXPECT_TRUE(stage.run_until(wobble, 100));
        EXPECT_EQ(actor.turns(), 0);
    }

    Stage stage(corridor(41));
    const Actor& actor = stage.add(feet_in(20, 2));
    stage.send(actor);
    stage.run(20);
    ASSERT_EQ(actor.steering.buttons, button::right);
    stage.navigator.flee(actor.id, {feet_in(30, 2)}, 200);
    stage.step();
    EXPECT_EQ(actor.steering.buttons, button::left);
}

TEST(Choices, ItChangesItsMindForOneThatBecomesFarBetterAndPassesOverOneThatItCannotReach) {
    Stage stage(corridor(41));
    const Actor& actor = stage.add(feet_in(20, 2));
    std::array<Destination, 3> choices{
        {{stage.level.box_of({0, 2}), 0, 100}, {stage.level.box_of({40, 2})}, {{0, -500, 16, 16}, 0, 9999}}};
    stage.navigator.go_to(actor.id, choices);
    stage.run(20);
    EXPECT_EQ(actor.steering.buttons, button::left);
    choices[1].worth = 500;
    stage.navigator.go_to(actor.id, choices);
    EXPECT_TRUE(stage.arrives(actor, 200));
}

TEST(Choices, N23BetweenTwoRoutesOfEqualCostItCommitsThoughItKeepsSearching) {
    const std::string side(20, '.');
    const std::string floor(19, '#');
    Stage stage(side + 'S' + side + " ." + floor + '#' + floor + ". " + side + 'G' + side + ' ' +
                std::string(41, '#'));
    const Actor& actor = stage.add_traveller();
    EXPECT_TRUE(stage.run_until(
        [&] {
            stage.navigator.set_dangers(stage.level.box_of({stage.now % 41, 0}), 1);
            return actor.has_arrived();
        },
        220));
    EXPECT_EQ(actor.turns(), 1);
}

TEST(Dangers, EachAgentWeighsThemForItself) {
    Stage stage(
        "................ ................ ................ ..============.. ................ "
        "S..............G ################");
    stage.navigator.set_dangers({64, 80, 128, 16}, 0b10);
    const Actor& bold = stage.add_traveller({.danger_costs = {100, 0}});
    const Actor& wary = stage.add_traveller({.danger_costs = {0, 100}});
    EXPECT_TRUE(stage.arrives(bold));
    EXPECT_TRUE(stage.arrives(wary));
    const auto stands_in_it = [](const Pose& pose) {
        return pose.box.bottom() == 96 && pose.box.x > 64 && pose.box.right() < 192;
    };
    EXPECT_TRUE(std::ranges::any_of(bold.trail, stands_in_it));
    EXPECT_FALSE(std::ranges::any_of(wary.trail, stands_in_it));
}

TEST(Dangers, OneThatIsMarkedAfterOthersHaveGoneThatWayCountsAtOnce) {
    Stage stage(
        "................ ................ ................ ..============.. ................ "
        "S..............G ################");
    const Temperament wary{.danger_costs = {100}};
    stage.add_traveller(wary);
    ASSERT_TRUE(stage.arrives(stage.add_traveller(wary)));
    stage.navigator.set_dangers({64, 80, 128, 16}, 1);
    const Actor& latecomer = stage.add_traveller(wary);
    stage.run(12);
    EXPECT_EQ(latecomer.take_offs(), 1);
}

TEST(Follow, N28ItIgnoresHopsCrossesAfterItsLeaderAndStaysPutWhereItCannotFollow) {
    Stage stage(
        "...............G ...............# ...............# ...............# ...............# "
        "S..............# #####...#....###");
    for (int companion = 0; companion < 3; ++companion) stage.add(feet_in(companion, 5));
    BodyState leader = stage.truth.place(feet_in(3, 5)).value();
    const auto lead = [&](Buttons buttons, int ticks) {
        for (; ticks > 0; --ticks) {
            stage.truth.step(leader, buttons, stage.now);
            for (const Actor& actor : stage.actors)
                stage.navigator.follow(actor.id, stage.truth.read(leader), 8);
            stage.step();
        }
    };
    lead(0, 1);
    lead(button::jump, 110);
    lead(0, 30);
    for (const Actor& actor : stage.actors) {
        EXPECT_TRUE(actor.has_arrived());
        EXPECT_EQ(actor.take_offs(), 0);
    }

    // Onto the pillar, which is one tile wide.
    lead(button::right | button::jump, 19);
    lead(0, 150);
    ASSERT_EQ(stage.truth.read(leader).support, Support::ground);
    for (const Actor& actor : stage.actors) {
        EXPECT_TRUE(actor.has_arrived());
        EXPECT_NEAR(actor.feet().x, feet_in(8, 5).x, 14);
        EXPECT_EQ(actor.take_offs(), 1);
    }

    leader = stage.truth.place(feet_in(15, 0)).value();
    lead(0, 300);
    for (const Actor& actor : stage.actors) {
        EXPECT_EQ(actor.steering.status, Status::unreachable);
        EXPECT_FALSE(actor.pose.hurt);
        EXPECT_NEAR(actor.feet().x, feet_in(14, 5).x, 4);
    }
}

TEST(Follow, ItKeepsUpWithARunningLeaderAndStopsAtItsDistance) {
    for (const bool calls_go_to : {false, true}) {
        Stage stage(corridor(80));
        const Actor& actor = stage.add(feet_in(0, 2));
        Point leader = feet_in(6, 2);
        for (int tick = 0; tick < 400; ++tick) {
            if (tick < 300) leader.x += 3;
            calls_go_to ? stage.navigator.go_to(actor.id, leader)
                        : stage.navigator.follow(actor.id, standing_at(leader), 48);
            stage.step();
            ASSERT_LT(leader.x - actor.feet().x, 130) << tick;
        }
        EXPECT_TRUE(actor.has_arrived());
        EXPECT_NEAR(leader.x - actor.feet().x, calls_go_to ? 0 : 36, calls_go_to ? 2 : 12);
    }
}

TEST(Flee, ItGetsAwayOverAGapAndSaysWhenItIsCornered) {
    Stage stage(
        ".................... .................... .................... ..S................G "
        "#######...##########");
    const Actor& actor = stage.add(feet_in(4, 3));
    stage.navigator.flee(actor.id, {feet_in(2, 3)}, 160);
    stage.run(120);
    EXPECT_TRUE(actor.has_arrived());
    EXPECT_GT(actor.feet().x - feet_in(2, 3).x, 160);

    stage.navigator.flee(actor.id, {feet_in(12, 3)}, 160);
    stage.run(120);
    EXPECT_EQ(actor.steering.reason, Reason::cornered);
    EXPECT_NEAR(actor.feet().x, feet_in(19, 3).x, 4);
}

TEST(Patrol, ItGoesRoundItsPostsAndPassesOverOneThatItCannotReach) {
    Stage stage("...........#.. ...........#.. ...........#.. S..........#.G ####..########");
    const Actor& actor = stage.add(feet_in(1, 3));
    const std::array<Place, 3> posts{{{feet_in(9, 3)}, {feet_in(13, 3)}, {feet_in(0, 3)}}};
    for (int round = 0; round < 3; ++round) {
        for (const int column : {9, 0}) {
            ASSERT_TRUE(stage.run_until(
                [&] {
                    stage.navigator.patrol(actor.id, posts);
                    return actor.has_arrived() && std::abs(actor.feet().x - feet_in(column, 3).x) <= 2;
                },
                120))
                << stage.navigator.explain(actor.id);
        }
    }
}

TEST(Wander, ItGoesAllOverButNeverWhereItCouldNotComeBackFrom) {
    Stage stage(
        "................ ................ ................ S..............G #######..####### "
        "#######..####### #######..####### #######..####### ################");
    const Actor& actor = stage.add(stage.level.course.start);
    stage.navigator.wander(actor.id);
    stage.run(2000);
    const auto [left, right] =
        std::ranges::minmax(actor.trail, {}, [](const Pose& pose) { return pose.box.x; });
    EXPECT_GT(right.box.x - left.box.x, 160);
    EXPECT_EQ(std::ranges::max(actor.trail, {}, [](const Pose& pose) { return pose.box.y; }).box.bottom(),
              64);
}

TEST(Lost, OnGroundTooSlightToBeAFootholdItWandersBackOntoTheMap) {
    Level level = level_of(
        "............ ............ ............ ............ ...........G .......##### S...........");
    level.shapes = {{material::solid, {{47, 80}, {49, 80}, {49, 112}, {47, 112}}}};
    Stage stage(level);
    const Actor& actor = stage.add({48, 80});
    stage.send(actor);
    EXPECT_TRUE(stage.run_until([&] { return actor.steering.status == Status::lost; }, 5));
    EXPECT_TRUE(stage.arrives(actor));
}

TEST(Destinations, OneInMidAirIsJumpedThroughOnlyIfThatWillDo) {
    for (const bool in_passing : {true, false}) {
        Stage stage("........ ........ ......G. ........ ........ S....... ########");
        const Actor& actor = stage.add(stage.level.course.start);
        const Destination coin{.area = stage.level.course.goals[0].box, .in_passing = in_passing};
        stage.navigator.go_to(actor.id, std::span(&coin, 1));
        stage.run(150);
        EXPECT_EQ(actor.steering.status, in_passing ? Status::arrived : Status::unreachable);
        EXPECT_EQ(
            std::ranges::any_of(actor.trail, [&](const Pose& pose) { return pose.box.overlaps(coin.area); }),
            in_passing);
    }
}

TEST(Destinations, ASliverAtTheEndOfAFloorIsWalkedInto) {
    for (const Edge edge : {Edge::wall, Edge::open}) {
        Level level = level_of(corridor(10));
        level.edges.right = edge;
        level.course.goals[0].box = {edge == Edge::wall ? 159.0F : 160.0F, 0, 1, 48};
        Stage stage(level);
        EXPECT_TRUE(stage.arrives(stage.add_traveller()));
    }
}

TEST(Orders, AfterARespawnItCarriesOnAndAfterStopItStands) {
    Stage stage(corridor(40));
    Actor& actor = stage.add_traveller();
    stage.run(60);
    actor.state = stage.truth.place(stage.level.course.start).value();
    stage.run(60);
    EXPECT_EQ(actor.steering.status, Status::moving);
    stage.navigator.stop(actor.id);
    stage.run(6);
    EXPECT_EQ(actor.steering.status, Status::idle);
    EXPECT_EQ(actor.pose.velocity, Point{});
}

}  // namespace
}  // namespace foothold::test
