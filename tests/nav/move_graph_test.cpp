#include "nav/move_graph.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "formats/body/body_file.hpp"
#include "support/bodies.hpp"
#include "support/float_runner.hpp"
#include "support/rule_book.hpp"

namespace foothold::test {
namespace {

MoveGraph explored(const AnyController& controller, const Level& level) {
    std::vector<Watch> watches;
    for (const Goal& goal : level.course.goals) watches.push_back({goal.box, true});
    for (const Marker& item : level.course.items) watches.push_back({item.box});
    MoveGraph graph(controller, watches);
    EXPECT_TRUE(graph.seed(level.course.start));
    EXPECT_TRUE(graph.explore(10'000'000));
    return graph;
}

/// Each move, played from its foothold, ends unhurt at the foothold that it names and stays in its swept box.
void expect_moves_to_work(const MoveGraph& graph) {
    const AnyController& controller = graph.controller();
    for (FootholdId from = 0; from < graph.size(); ++from) {
        const Box swept = graph[from].swept;
        for (const Move& move : graph.moves(from)) {
            std::vector state(graph.state(from), graph.state(from) + controller.state_size());
            std::vector<Pose> poses(move.ticks);
            ASSERT_EQ(controller.play(state.data(), graph.inputs(move), graph[from].tick, poses.data()),
                      move.ticks);
            ASSERT_FALSE(poses.back().hurt);
            ASSERT_EQ(graph.at(poses.back()), move.to);
            ASSERT_TRUE(std::ranges::all_of(poses, [&](const Pose& pose) {
                return pose.box.x > swept.x && pose.box.right() < swept.right() && pose.box.y > swept.y &&
                       pose.box.bottom() < swept.bottom();
            }));
        }
    }
}

bool reaches_goal(const AnyController& controller, const Level& level) {
    const MoveGraph graph = explored(controller, level);
    expect_moves_to_work(graph);
    return std::ranges::count(graph.touches(), 0U, &Touch::watch) != 0;
}

/// The same both ways round.
bool reaches_goal(const BodySpec& spec, std::string_view text) {
    const Level level = level_of(text);
    const Level mirror = level_of(mirrored(map_of(text)));
    const bool reaches = reaches_goal(Body(spec, level), level);
    EXPECT_EQ(reaches_goal(Body(spec, mirror), mirror), reaches);
    return reaches;
}

/// A gap between two floors, under open sky.
std::string gap_of(int cells, int runway = 4) {
    const int columns = runway + cells + 3;
    std::string text;
    for (int row = 0; row < 9; ++row) text += std::string(columns, '.') + ' ';
    text += std::string(runway - 1, '.') + 'S' + std::string(cells + 2, '.') + "G ";
    return text + std::string(runway, '#') + std::string(cells, '.') + "###";
}

constexpr std::string_view tower = R"(
    .......
    .......
    ......G
    ....###
    ....###
    ....###
    ....###
    ....###
    S...###
    #######)";

TEST(MoveGraph, HoldsOnlyGroundThatTheJudgeReachesAndNearlyAllOfIt) {
    std::size_t reachable = 0;
    std::size_t covered = 0;
    for (std::uint64_t seed = 0; seed < 18; ++seed) {
        const std::string_view variant = variants[seed % variants.size()];
        const Map map = random_map(seed, variant == "heavy" ? 8 : 14, variant == "heavy" ? 7 : 11);
        SCOPED_TRACE(std::string(variant) + '\n' + text_of(map));
        const Level level = level_of(map);
        const RuleBook rules(map, variant);
        const std::vector<Box> ground = rules.reachable_ground(level.course.start);
        const MoveGraph graph = explored(rules, level);
        expect_moves_to_work(graph);
        for (FootholdId id = 0; id < graph.size(); ++id)
            ASSERT_THAT(ground, testing::Contains(graph[id].pose.box));
        reachable += ground.size();
        covered += std::ranges::count_if(ground, [&](const Box& box) {
            return graph.nearest({box, {}, Support::ground}).has_value();
        });
    }
    EXPECT_GE(covered, reachable * 90 / 100);
}

TEST(MoveGraph, ThoroughEffortReachesMoreGround) {
    const auto footholds = [](Effort effort) {
        std::size_t count = 0;
        for (std::uint64_t seed = 0; seed < 12; ++seed) {
            const Level level = level_of(random_map(seed, 30, 24));
            const Body body(reference_body("weak"), level);
            MoveGraph graph(body, {}, effort);
            graph.seed(level.course.start);
            graph.explore(10'000'000);
            expect_moves_to_work(graph);
            count += graph.size();
        }
        return count;
    };
    EXPECT_GT(footholds(Effort::thorough), footholds(Effort::quick));
}

TEST(MoveGraph, FindsAJumpWithOnlyThreePixelsToSpare) {
    EXPECT_TRUE(reaches_goal(reference_body(), gap_of(6)));
    EXPECT_FALSE(reaches_goal(reference_body(), gap_of(7)));
}

TEST(MoveGraph, AHeavyBodyWalksBackForARunUp) {
    EXPECT_TRUE(reaches_goal(reference_body("heavy"), gap_of(6)));
    EXPECT_FALSE(reaches_goal(reference_body("heavy"), gap_of(6, 1)));
}

TEST(MoveGraph, JumpsInCoyoteTime) {
    constexpr std::string_view map = R"(
        ............
        ............
        ............
        ............
        ...........G
        S........###
        ###......###)";
    EXPECT_TRUE(reaches_goal(reference_body("coyote"), map));
    EXPECT_FALSE(reaches_goal(reference_body(), map));
}

TEST(MoveGraph, HopsUnderAHazard) {
    EXPECT_TRUE(reaches_goal(reference_body(), "^^^^^^^^^^ .......... .......... S........G ####..####"));
}

TEST(MoveGraph, ClimbsThroughOneWayFloorsAndDropsThroughThem) {
    EXPECT_TRUE(reaches_goal(reference_body(), "... .G. === ... ... === ... .S. ###"));
    EXPECT_TRUE(reaches_goal(reference_body(), "... .S. === ... .G. ###"));
}

TEST(MoveGraph, AWideBodyLinesUpWithTheNarrowestHoleThatItFits) {
    EXPECT_TRUE(
        reaches_goal(reference_body("wide"), "........ ......G. ###..### ........ .S...... ########"));
}

TEST(MoveGraph, WalksSlopesAndClimbsLadders) {
    EXPECT_TRUE(reaches_goal(reference_body(), R"(.........G S../\../## ##########)"));
    EXPECT_TRUE(reaches_goal(reference_body(), "...G. ##H## ..H.. ..H.. ..H.. ..H.. S.H.. #####"));
    EXPECT_TRUE(reaches_goal(reference_body(), "...S. ##H## ..H.. ..H.. G.H.. #####"));
}

TEST(MoveGraph, NoticesASecondJump) {
    BodySpec spec = reference_body();
    EXPECT_FALSE(reaches_goal(spec, tower));
    spec.air_jump = {1, 11 * pixel};
    EXPECT_TRUE(reaches_goal(spec, tower));
    EXPECT_TRUE(reaches_goal(spec, gap_of(10)));
}

TEST(MoveGraph, JumpsFromWallToWall) {
    constexpr std::string_view shaft =
        "..... ....G ...## ...## ...## ...## ...## ...## ...## ...## .S.## #####";
    BodySpec spec = reference_body();
    spec.wall_jump = {10 * pixel, 4 * pixel, 8};
    EXPECT_TRUE(reaches_goal(spec, shaft));
}

TEST(MoveGraph, DashesOverAGap) {
    BodySpec spec = reference_body();
    spec.dash = {8 * pixel, 8};
    EXPECT_TRUE(reaches_goal(spec, gap_of(9)));
}

TEST(MoveGraph, SteersOffASpring) {
    Map map = map_of(tower);
    map[8][2] = '*';
    BodySpec spec = reference_body();
    spec.spring_speed = 16 * pixel;
    EXPECT_TRUE(reaches_goal(spec, text_of(map)));
}

TEST(MoveGraph, CrawlsSwimsAndCrossesRopes) {
    BodySpec spec = reference_body("tall");
    spec.crawl = {12, pixel};
    spec.climb.rope_speed = pixel;
    spec.swim = {2 * pixel, pixel / 4, pixel, 4 * pixel, true};
    EXPECT_TRUE(reaches_goal(spec, "...###... ...###... .S.....G. #########"));
    EXPECT_TRUE(reaches_goal(spec, "..------------.. ................ S..............G ##............##"));
    EXPECT_TRUE(reaches_goal(spec, "..... ..... ....G ~~~## ~~~## ~~~## ~~~## ~~~## ~~~## S~~## #####"));
}

TEST(MoveGraph, ChainsJumpsOverIceThatItCannotStopOn) {
    BodySpec spec = reference_body();
    spec.run.ice_acceleration = pixel / 32;
    EXPECT_TRUE(reaches_goal(spec, R"(
        .................
        .................
        .................
        .................
        S...............G
        ###....._.....###)"));
}

TEST(MoveGraph, GoesThroughWrappingEdgesAndTeleporters) {
    Level level = level_of(".S.#.G. #######");
    BodySpec spec = reference_body();
    spec.teleports = true;
    EXPECT_FALSE(reaches_goal(Body(spec, level), level));
    Level wrapping = level;
    wrapping.edges.left = wrapping.edges.right = Edge::wrap;
    EXPECT_TRUE(reaches_goal(Body(spec, wrapping), wrapping));
    for (const bool automatic : {true, false}) {
        level.teleporters = {{level.box_of({2, 0}), level.box_of({4, 0}).feet(), automatic}};
        EXPECT_TRUE(reaches_goal(Body(spec, level), level));
    }
}

TEST(MoveGraph, TheBodiesOfRealGamesCrossACourseOfTheirOwnScale) {
    const std::vector<std::pair<std::string_view, int>> cell_sizes{{"acrobat", 16},     {"arcade", 48},
                                                                   {"hawkthorne", 24},  {"melonjs", 35},
                                                                   {"vglc-icarus", 12}, {"vglc-mario", 16}};
    for (const auto& [name, cell_size] : cell_sizes) {
        SCOPED_TRACE(name);
        Level level = level_of(R"(
            .................
            .................
            .................
            .................
            .................
            ................G
            ..............###
            ...........===...
            .S....#..........
            #########..######)");
        level.cell_width = level.cell_height = cell_size;
        level.course.start = level.box_of({1, 8}).feet();
        level.course.goals[0].box = level.box_of({16, 5});
        EXPECT_TRUE(reaches_goal(Body(formats::load_body(name).value(), level), level));
    }
}

TEST(MoveGraph, AFloatControllerUsesItsRunButtonForTheWideGap) {
    const auto crosses = [](int cells) {
        const Map map = map_of(gap_of(cells, 6));
        return reaches_goal(FloatRunner(map), level_of(map));
    };
    EXPECT_TRUE(crosses(8));
    EXPECT_FALSE(crosses(11));
}

TEST(MoveGraph, TouchesTellWhetherTheBodyLivedOn) {
    const Level level = level_of(R"(
        o..........
        ...........
        ...........
        ...........
        ..o........
        ...........
        S..........
        ####...o...
        ####.......)");
    const Body body(reference_body(), level);
    const MoveGraph graph = explored(body, level);
    const auto count = [&](std::uint32_t watch, bool lives) {
        return std::ranges::count_if(graph.touches(), [&](const Touch& touch) {
            return touch.watch == watch && (touch.to != no_foothold) == lives;
        });
    };
    EXPECT_EQ(count(0, true) + count(0, false), 0);
    EXPECT_GT(count(1, true), 0);
    EXPECT_EQ(count(2, true), 0);
    EXPECT_GT(count(2, false), 0);
}

TEST(MoveGraph, ArrivalsChainFromTheSeedToEachStateAndOnToEachTouch) {
    int proofs = 0;
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        const Map map = random_map(seed, 20, 14);
        const Level level = level_of(map);
        const RuleBook rules(map, "heavy");
        MoveGraph graph = explored(rules, level);
        for (const Touch& touch : graph.touches()) {
            std::vector<Buttons> proof = graph.inputs(touch);
            for (FootholdId id = touch.from; id != no_foothold; id = graph[id].parent) {
                const std::vector<Buttons> arrival = graph.arrival(id);
                proof.insert(proof.begin(), arrival.begin(), arrival.end());
            }
            ASSERT_TRUE(rules.accepts(proof)) << text_of(map);
            ++proofs;
        }
    }
    EXPECT_GE(proofs, 20);
}

TEST(MoveGraph, ExploringInSlicesKeepsToTheBudgetAndGivesTheSameGraph) {
    const Level level = level_of(random_map(4, 24, 16));
    const Body body(reference_body(), level);
    const MoveGraph whole = explored(body, level);
    MoveGraph sliced(body);
    sliced.seed(level.course.start);
    FootholdId slices = 1;
    while (!sliced.explore(1)) ++slices;
    EXPECT_EQ(slices, whole.size());
    ASSERT_EQ(sliced.places(), whole.places());
    const Adjacency ours = sliced.adjacency();
    const Adjacency theirs = whole.adjacency();
    for (FootholdId id = 0; id < whole.size(); ++id)
        EXPECT_TRUE(std::ranges::equal(ours.arcs(id), theirs.arcs(id)));
}

TEST(MoveGraph, ASeedInTheAirFallsAndASeedInAWallOrAHazardIsRefused) {
    const Level level = level_of("S.. ... ..^ ###");
    const Body body(reference_body(), level);
    MoveGraph graph(body);
    EXPECT_FALSE(graph.seed(level.box_of({0, 3}).feet()));
    EXPECT_FALSE(graph.seed(level.box_of({2, 2}).feet()));
    const FootholdId start = graph.seed(level.course.start).value();
    graph.expand(start);
    EXPECT_TRUE(graph[start].passing);
    ASSERT_FALSE(graph.moves(start).empty());
    EXPECT_EQ(graph.seed(level.box_of({0, 2}).feet()), graph.at({{2, 34, 12, 14}, {}, Support::ground}));
}

TEST(MoveGraph, ALongFallIsFollowedToItsEnd) {
    std::string shaft = "S... #... ";
    for (int row = 0; row < 300; ++row) shaft += ".... ";
    EXPECT_TRUE(reaches_goal(reference_body(), shaft + "...G ####"));
}

TEST(MoveGraph, WorkGrowsInStepWithTheDepthOfAShaftFullOfLedges) {
    const auto steps_for = [](int ledges) {
        std::string shaft = "S..... ";
        for (int ledge = 0; ledge < ledges; ++ledge) shaft += "==.... ...... ...... ";
        const Level level = level_of(shaft + ".....G ######");
        const Body body(reference_body(), level);
        const MoveGraph graph = explored(body, level);
        EXPECT_FALSE(graph.touches().empty());
        return graph.steps();
    };
    EXPECT_LT(steps_for(400), 15 * steps_for(40));
}

TEST(MoveGraph, AFallThatNeverEndsIsGivenUp) {
    Level level = level_of(".S. ... ...");
    level.edges.top = level.edges.bottom = Edge::wrap;
    const Body body(reference_body(), level);
    EXPECT_EQ(explored(body, level).size(), 1);
}

TEST(MoveGraph, AControllerThatTurnsToNanLosesOnlyThoseMoves) {
    struct Faulty : FloatRunner {
        using FloatRunner::FloatRunner;
        [[nodiscard]] Pose read(const State& state) const {
            Pose pose = FloatRunner::read(state);
            if (state.corner.x > 80) pose.box.x = pose.velocity.x = NAN;
            return pose;
        }
    };
    const Map map = map_of("........ ........ S......G ########");
    const Faulty faulty(map);
    const MoveGraph graph = explored(faulty, level_of(map));
    EXPECT_THAT(graph.places(), testing::AllOf(testing::SizeIs(testing::Ge(5)),
                                               testing::Each(testing::Field(&Point::x, testing::Lt(86)))));
}

}  // namespace
}  // namespace foothold::test
