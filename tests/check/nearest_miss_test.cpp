#include "check/findings/nearest_miss.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <unordered_set>

#include "support/bodies.hpp"
#include "support/float_runner.hpp"
#include "support/rule_book.hpp"

namespace foothold::test {
namespace {

std::optional<NearestMiss> miss_of(const AnyController& controller, const Course& course) {
    MoveGraph graph(controller);
    graph.seed(course.start);
    graph.explore(10'000'000);
    return nearest_miss(controller, course, graph);
}

std::string message_of(const Level& level, std::string_view variant = "base") {
    const std::optional<NearestMiss> miss = miss_of(Body(reference_body(variant), level), level.course);
    return miss ? miss->message : "none";
}

/// Tries every state of the body, to see whether it can stand at the target once a ledge is put `nearer`.
bool can_land(const Map& map, std::string_view variant, const NearestMiss& miss, Point nearer) {
    Level level = level_of(map);
    const BodySpec spec = reference_body(variant);
    const float side = miss.target.x < miss.from.x ? -1 : 1;
    const float edge = miss.target.x + side * (static_cast<float>(spec.width) / 2 - 1 - nearer.x);
    const float y = miss.target.y + nearer.y;
    // Lowering a ledge is like putting a sill on its face.
    const float sill = nearer.y > 0 ? edge - side : edge;
    level.shapes.push_back(
        {material::solid, {{sill, y}, {edge + side, y}, {edge + side, y + 1}, {sill, y + 1}}});
    const Body body(spec, level);

    const auto key = [](const BodyState& state) {
        return ((std::uint64_t{static_cast<std::uint16_t>(state.x)} << 12U | state.y) << 8U |
                (state.vx / pixel + 8) << 4U | state.coyote_ticks << 2U | state.stance)
                   << 8U |
               (state.vy / pixel + 16);
    };
    std::vector states{body.place(level.course.start).value()};
    std::unordered_set<std::uint64_t> seen;
    while (!states.empty()) {
        const BodyState from = states.back();
        states.pop_back();
        for (const Buttons jump : {Buttons{0}, button::jump}) {
            for (const Buttons across : {Buttons{0}, button::left, button::right}) {
                BodyState state = from;
                body.step(state, jump | across, 0);
                const Pose pose = body.read(state);
                const Point feet = pose.box.feet();
                if (pose.support == Support::ground && feet.y == y &&
                    (feet.x - edge) * side > -pose.box.width)
                    return true;
                if (!pose.hurt && seen.insert(key(state)).second) states.push_back(state);
            }
        }
    }
    return false;
}

/// The figure is exact, both ways round: moving the ledge by it is enough, and a pixel less is not.
void expect_exact(std::string_view text, std::string_view message, std::string_view variant = "base") {
    EXPECT_EQ(message_of(level_of(text), variant), message);
    for (const Map& map : {map_of(text), mirrored(map_of(text))}) {
        SCOPED_TRACE(text_of(map));
        const Level level = level_of(map);
        const NearestMiss miss = miss_of(RuleBook(map, variant), level.course).value();
        EXPECT_TRUE(can_land(map, variant, miss, {miss.too_wide, miss.too_high}));
        const Point less =
            miss.too_high > 0 ? Point{miss.too_wide, miss.too_high - 1} : Point{miss.too_wide - 1, 0};
        EXPECT_FALSE(can_land(map, variant, miss, less));
    }
}

constexpr std::string_view wide_gap = R"(
    ............
    ............
    ............
    ............
    S..........G
    ##.......###)";

constexpr std::string_view high_ledge = R"(
    ......
    .....G
    ...###
    ...###
    ...###
    S..###
    ######)";

TEST(NearestMiss, NamesAGapThatIsTooWide) {
    expect_exact(wide_gap, "the gap at 5,5 is 14 px too wide");
}

TEST(NearestMiss, CountsCoyoteTime) {
    expect_exact(wide_gap, "the gap at 5,5 is 6 px too wide", "coyote");
}

TEST(NearestMiss, NamesALedgeThatIsTooHigh) {
    expect_exact(high_ledge, "the ledge at 3,2 is 9 px too high");
    expect_exact(high_ledge, "the ledge at 3,2 is 19 px too high", "weak");
}

TEST(NearestMiss, AllowsForACeiling) {
    expect_exact("########### ........... S.........G ####....###", "the gap at 6,3 is 10 px too wide");
}

TEST(NearestMiss, AllowsForHeightAndDistanceTogether) {
    expect_exact(R"(
        ..........
        ..........
        .........G
        .......===
        ..........
        S.........
        ==........)",
                 "the gap at 4,3 is 10 px too wide");
}

TEST(NearestMiss, GivesBothFiguresWhereNeitherIsEnough) {
    EXPECT_EQ(message_of(level_of(R"(
        ..........
        .........G
        .......###
        ..........
        ..........
        S.........
        ##........)")),
              "the ledge at 7,2 is 9 px too high and 22 px too far away");
}

TEST(NearestMiss, PassesOverASmallerMissThatLeadsNowhere) {
    EXPECT_EQ(message_of(level_of(R"(
        .#................
        .#................
        .#................
        .#................
        .#................
        .###..............
        .###..............
        .###..............
        .###.S...........G
        .######........###)")),
              "the gap at 11,9 is 30 px too wide");
}

TEST(NearestMiss, NamesTheFirstOfTwoBarriers) {
    EXPECT_EQ(message_of(level_of(R"(
        .....................
        .....................
        .....................
        .....................
        S...................G
        ##........##.......##)")),
              "the gap at 6,5 is 30 px too wide");
}

TEST(NearestMiss, NamesAGoalInMidAirAndALadder) {
    Level level = level_of("..G.. ..... ..... ..... ..... ..... S.... #####");
    level.course.goals[0].needs_support = false;
    // The head rises to 112 - 14 - 55, and the goal ends at 16.
    EXPECT_EQ(message_of(level), "the goal at 2,0 is 28 px too high");
    EXPECT_THAT(message_of(level_of("...G. ##H## ..H.. ..... ..... ..... ..... ..... S.... #####")),
                testing::StartsWith("the hold at 2,2 is 28 px too high"));
}

TEST(NearestMiss, SeesLedgesThatLieBetweenRowsOfCells) {
    Level level = level_of("...... ...... .....G ...... ...... ...... ...... S..... ######");
    level.shapes.push_back({material::one_way, {{48, 43}, {96, 43}, {96, 50}, {48, 50}}});
    EXPECT_EQ(message_of(level), "the ledge at 3,2 is 30 px too high");
}

TEST(NearestMiss, UsesTheEditorsCellNumbers) {
    Level level = level_of(high_ledge);
    level.course.origin = {-16, 32};
    EXPECT_EQ(message_of(level), "the ledge at -13,34 is 9 px too high");
}

TEST(NearestMiss, HasNothingToSayOfAGoalThatIsWalledIn) {
    EXPECT_EQ(message_of(level_of("...#.. ...#.. S.#..G ######")), "none");
}

TEST(NearestMiss, ForAFloatControllerIsTheLedgeLessItsJump) {
    const Map map = map_of(high_ledge);
    float rise = 0;
    for (int tick = 1; tick <= 20; ++tick) rise += (330 - 980 * static_cast<float>(tick) / 60) / 60;
    const NearestMiss miss = miss_of(FloatRunner(map), level_of(map).course).value();
    EXPECT_NEAR(miss.too_high, 64 - rise, 0.01);
    EXPECT_EQ(miss.too_wide, 0);
}

TEST(NearestMiss, OnRandomMapsLeadsFromReachableGroundToGroundThatIsNot) {
    int misses = 0;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        const Map map = random_map(seed, 12, 12);
        SCOPED_TRACE(text_of(map));
        const Level level = level_of(map);
        const RuleBook rules(map, "weak");
        const std::optional<NearestMiss> miss = miss_of(rules, level.course);
        if (!miss || rules.least_ticks()) continue;
        ++misses;
        const std::vector<Box> ground = rules.reachable_ground(level.course.start);
        EXPECT_EQ(std::ranges::count(ground, miss->from, &Box::feet), 1);
        EXPECT_EQ(std::ranges::count(ground, miss->target, &Box::feet), 0);
        EXPECT_EQ(rules.read(rules.place(miss->target).value()).support, Support::ground);
    }
    EXPECT_GE(misses, 10);
}

}  // namespace
}  // namespace foothold::test
