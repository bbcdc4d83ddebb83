#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>
#include <foothold/random.hpp>
#include <foothold/waypoints.hpp>
#include <numbers>

namespace foothold {
namespace {

Vec2 any_place(Random& random, Vec2 size) {
    const int x = random.between(0, size.x);
    return {x, random.between(0, size.y)};
}

/// Solves for where two lines cross. Doubles are exact for numbers as small as these.
bool crosses(const Segment& a, const Segment& b) {
    const double ax = a.to.x - a.from.x, ay = a.to.y - a.from.y;
    const double bx = b.to.x - b.from.x, by = b.to.y - b.from.y;
    const double cx = b.from.x - a.from.x, cy = b.from.y - a.from.y;
    if (const double det = ax * by - ay * bx; det != 0) {
        const double along_a = (cx * by - cy * bx) / det;
        const double along_b = (cx * ay - cy * ax) / det;
        return along_a >= 0 && along_a <= 1 && along_b >= 0 && along_b <= 1;
    }
    const auto lies_on = [](Vec2 p, const Segment& s) {
        return cross(s.from - p, s.to - p) == 0 && dot(s.from - p, s.to - p) <= 0;
    };
    return lies_on(a.from, b) || lies_on(a.to, b) || lies_on(b.from, a) || lies_on(b.to, a);
}

bool sees(const WaypointPlan& plan, Vec2 from, Vec2 to) {
    return std::ranges::none_of(plan.walls, [&](const Segment& wall) { return crosses(wall, {from, to}); });
}

std::optional<WaypointId> nearest_by_trying_all(const WaypointPlan& plan, Vec2 place) {
    std::optional<WaypointId> best;
    for (WaypointId id = 0; id < plan.waypoints.size(); ++id) {
        const bool is_nearer =
            !best || squared(plan.waypoints[id] - place) < squared(plan.waypoints[*best] - place);
        if (is_nearer && sees(plan, place, plan.waypoints[id])) best = id;
    }
    return best;
}

/// Walls at any angle, half of them upright or level, which pay no heed to the grid's cells.
WaypointPlan any_plan(Random& random, int most_side) {
    WaypointPlan plan{.size = any_place(random, {most_side, most_side}) + Vec2{8, 8}};
    plan.reach = (plan.size.x + plan.size.y) / 4;
    for (int count = random.between(0, 25); count > 0; --count) {
        const Vec2 from = any_place(random, plan.size);
        Vec2 step = any_place(random, plan.size / 2) - plan.size / 4;
        if (random.percent(50)) (random.percent(50) ? step.x : step.y) = 0;
        plan.walls.push_back({from, from + step});
    }
    for (int count = random.between(0, 50); count > 0; --count)
        plan.waypoints.push_back(any_place(random, plan.size));
    return plan;
}

void finish_sweep(WaypointNavigator& navigator, Vec2 from, int budget = 1000) {
    for (int slices = 0; !navigator.advance(from, budget); ++slices) ASSERT_LT(slices, 1000);
}

/// A wall hangs from the top, with a waypoint on either side of its foot and one in each top corner.
WaypointGraph two_rooms() {
    return WaypointGraph::of({.size = {200, 100},
                              .walls = {{{100, 0}, {100, 85}}},
                              .waypoints = {{10, 10}, {90, 90}, {110, 90}, {190, 10}},
                              .links = {{0, 1}, {1, 2}, {2, 3}}})
        .value();
}

TEST(Plane, AgreesWithTheStandardLibrarysTrigonometry) {
    for (int angle = 0; angle < 2 * half_turn; angle += 7) {
        const double radians = angle * std::numbers::pi / half_turn;
        const Vec2 step = step_along(angle, 1'000'000);
        ASSERT_NEAR(step.x, 1e6 * std::cos(radians), 200) << angle;
        ASSERT_NEAR(step.y, 1e6 * std::sin(radians), 200) << angle;
        ASSERT_EQ(length(step), static_cast<int>(std::hypot(step.x, step.y)));
        ASSERT_LE(std::abs(turn_between(angle, angle_of(step))), degrees(1) / 10) << angle;
    }
    EXPECT_EQ(step_along(quarter_turn, 77), (Vec2{0, 77}));
    EXPECT_EQ(step_along(half_turn, 77), (Vec2{-77, 0}));
}

TEST(NearestWaypoint, DiffersOnTheTwoSidesOfAWallThatCutsThroughOneCell) {
    const auto graph = WaypointGraph::of({.size = {100, 100},
                                          .walls = {{{50, 0}, {50, 100}}},
                                          .waypoints = {{51, 50}, {0, 0}},
                                          .grid_side = 1});
    EXPECT_EQ(graph->nearest({52, 99}), 0U);
    EXPECT_EQ(graph->nearest({49, 50}), 1U);
    EXPECT_EQ(graph->nearest({50, 50}), std::nullopt);
    EXPECT_EQ(graph->nearest({101, 50}), std::nullopt);
}

TEST(NearestWaypoint, IsTheNearestInSightForEveryPointOfEveryCell) {
    Random random(1);
    for (int world = 0; world < 40; ++world) {
        WaypointPlan plan = any_plan(random, 50);
        plan.grid_side = random.between(1, 12);
        const WaypointGraph graph = WaypointGraph::of(plan).value();
        for (int y = 0; y <= plan.size.y; ++y) {
            for (int x = 0; x <= plan.size.x; ++x)
                ASSERT_EQ(graph.nearest({x, y}), nearest_by_trying_all(plan, {x, y}))
                    << world << ": " << x << "," << y;
        }
    }
}

TEST(NearestWaypoint, IsNeverBehindAWallFromJustBesideOneInALargeWorld) {
    Random random(2);
    for (int world = 0; world < 6; ++world) {
        const WaypointPlan plan = any_plan(random, 1'000'000);
        const WaypointGraph graph = WaypointGraph::of(plan).value();
        for (const Segment& wall : plan.walls) {
            for (int share = 0; share <= 40; ++share) {
                const Vec2 beside = wall.from + scaled(wall.to - wall.from, share, 40) +
                                    any_place(random, {4, 4}) - Vec2{2, 2};
                const Vec2 place = Bounds{{}, plan.size}.clamped(beside);
                ASSERT_EQ(graph.nearest(place), nearest_by_trying_all(plan, place));
            }
        }
    }
}

TEST(WaypointPlan, IsRefusedWithItsFlawNamed) {
    WaypointPlan plan = two_rooms().plan();
    plan.links.push_back({0, 3});
    EXPECT_EQ(plan.flaw(), "a link crosses a wall");
    EXPECT_FALSE(WaypointGraph::of(plan));
    plan.links.back() = {0, 4};
    EXPECT_EQ(plan.flaw(), "a link names a waypoint that is not there");
    plan.waypoints.push_back({201, 0});
    EXPECT_EQ(plan.flaw(), "a waypoint is outside the world");
    EXPECT_THAT(std::string(WaypointPlan{}.flaw()), testing::HasSubstr("sides"));
}

TEST(WaypointNavigator, GivesTheDistancesOfBellmanAndFordHoweverTheWorkIsSliced) {
    Random random(3);
    int routes = 0;
    for (int world = 0; world < 60; ++world) {
        WaypointPlan plan = any_plan(random, 3000);
        plan.grid_side = 8;
        const Vec2 agent = any_place(random, plan.size);
        const std::optional<WaypointId> nearest = nearest_by_trying_all(plan, agent);
        if (!nearest) continue;
        const std::vector<Vec2>& places = plan.waypoints;
        const auto is_linked = [&](Vec2 a, Vec2 b) {
            return std::hypot(a.x - b.x, a.y - b.y) <= plan.reach && sees(plan, a, b);
        };

        std::vector<std::optional<std::int32_t>> expected(places.size());
        for (WaypointId id = 0; id < places.size(); ++id) {
            if (id == nearest || (is_linked(places[*nearest], places[id]) && sees(plan, agent, places[id])))
                expected[id] = length(places[id] - agent);
        }
        for (bool has_changed = true; std::exchange(has_changed, false);) {
            for (WaypointId from = 0; from < places.size(); ++from) {
                for (WaypointId to = 0; to < places.size() && expected[from]; ++to) {
                    const std::int32_t total = *expected[from] + length(places[to] - places[from]);
                    if (total >= expected[to].value_or(INT32_MAX) || !is_linked(places[from], places[to]))
                        continue;
                    expected[to] = total;
                    has_changed = true;
                }
            }
        }
        WaypointNavigator navigator(WaypointGraph::of(plan).value());
        finish_sweep(navigator, agent, random.between(1, 9));
        for (WaypointId id = 0; id < places.size(); ++id) {
            ASSERT_EQ(navigator.distance(id), expected[id]) << world;
            routes += static_cast<int>(expected[id].has_value());
        }
    }
    EXPECT_GT(routes, 500);
}

TEST(WaypointNavigator, AnswersFromTheLastSweepWhileTheNextBeginsAtTheAgentsNewPlace) {
    WaypointNavigator navigator(two_rooms());
    EXPECT_FALSE(navigator.advance({10, 10}, 1));
    EXPECT_EQ(navigator.distance(0), std::nullopt);
    finish_sweep(navigator, {150, 50});  // The sweep under way is not disturbed by the agent's moving.
    for (int slice = 1; slice <= 4; ++slice) {
        EXPECT_FALSE(navigator.advance({190, 10}, 1));
        EXPECT_EQ(navigator.expanded(), slice);
        EXPECT_EQ(navigator.origin(), (Vec2{10, 10}));
        EXPECT_EQ(navigator.distance(3), 113 + 20 + 113);
    }
    EXPECT_TRUE(navigator.advance({0, 0}, 1));
    EXPECT_EQ(navigator.origin(), (Vec2{190, 10}));
    EXPECT_EQ(navigator.distance(3), 0);
}

TEST(WaypointNavigator, RoutesFromWhereTheAgentIsNowAndNeverPastTheGoal) {
    WaypointNavigator navigator(two_rooms());
    finish_sweep(navigator, {10, 10});
    std::vector<Vec2> route;
    navigator.route({10, 10}, {180, 20}, route);
    EXPECT_EQ(route, (std::vector<Vec2>{{90, 90}, {110, 90}, {180, 20}}));
    navigator.route({80, 90}, {180, 20}, route);
    EXPECT_EQ(route, (std::vector<Vec2>{{110, 90}, {180, 20}}));
    EXPECT_EQ(navigator.way({80, 90}, {180, 20})->length, 30 + 98);
}

TEST(WaypointNavigator, GivesRoutesThatTouchNoWallAndAreAsLongAsItSays) {
    Random random(4);
    int bent = 0;
    for (int world = 0; world < 60; ++world) {
        WaypointPlan plan = any_plan(random, 3000);
        plan.grid_side = 8;
        const Vec2 origin = any_place(random, plan.size);
        WaypointNavigator navigator(WaypointGraph::of(plan).value());
        if (!navigator.advance(origin, 1000)) continue;
        for (int trip = 0; trip < 40; ++trip) {
            Vec2 at = any_place(random, plan.size);
            const Vec2 goal = any_place(random, plan.size);
            const std::optional<Way> way = navigator.way(at, goal);
            std::vector<Vec2> route;
            navigator.route(at, goal, route);
            ASSERT_EQ(route.empty(), !way);
            if (!way || !sees(plan, at, origin)) continue;
            std::int32_t total = 0;
            for (const Vec2 corner : route) {
                ASSERT_TRUE(sees(plan, at, corner));
                total += length(corner - std::exchange(at, corner));
            }
            EXPECT_EQ(at, goal);
            EXPECT_EQ(total, way->length);
            bent += static_cast<int>(route.size() > 1);
        }
    }
    EXPECT_GT(bent, 100);
}

TEST(WaypointNavigator, CarriesOnFromASaveInMidSweepAndSurvivesAnyBytes) {
    Random random(5);
    WaypointNavigator original(two_rooms());
    WaypointNavigator loaded(two_rooms());
    for (int tick = 0; tick < 200; ++tick) {
        Archive saving;
        original.transfer(saving);
        ASSERT_EQ(saving.saved().size(), 22U);
        std::vector<std::byte> damaged = saving.saved();
        damaged[random.below(22)] = static_cast<std::byte>(random.below(256));
        for (const std::vector<std::byte>& bytes : {damaged, saving.saved()}) {
            Archive loading(bytes);
            loaded.transfer(loading);
        }
        const Vec2 agent = any_place(random, {200, 100});
        ASSERT_EQ(loaded.advance(agent, 1), original.advance(agent, 1));
        for (WaypointId id = 0; id < 4; ++id) ASSERT_EQ(loaded.distance(id), original.distance(id));
    }
}

}  // namespace
}  // namespace foothold
