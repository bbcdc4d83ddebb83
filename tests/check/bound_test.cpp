#include <gtest/gtest.h>

#include <algorithm>

#include "check/bound/flood.hpp"
#include "check/guide/distance_field.hpp"
#include "check/search/wavefront.hpp"
#include "support/bodies.hpp"
#include "support/judged_maps.hpp"
#include "support/random_play.hpp"
#include "support/rule_book.hpp"

namespace foothold::test {
namespace {

constexpr std::int64_t budget = 500'000;
constexpr int seeds = 60;

/// The living states of some random play, from `start`.
std::vector<BodyState> random_life(const Body& body, const BodyState& start, std::uint64_t seed) {
    std::vector<BodyState> states{start};
    for (const Buttons buttons : random_inputs(seed, 400)) {
        BodyState next = states.back();
        body.step(next, buttons, static_cast<Tick>(states.size()) - 1);
        if (body.read(next).hurt) break;
        states.push_back(next);
    }
    return states;
}

/// Specks just inside two corners of a pose, so that a bound has to reach as far each way as the body did.
std::array<Targets::Target, 2> corners_of(const Pose& pose) {
    constexpr float speck = 1.0F / 64;
    const Box& box = pose.box;
    const bool supported = pose.support != Support::none;
    return {{{{box.x + speck, box.y + speck, speck, speck}, supported},
             {{box.right() - 2 * speck, box.bottom() - 2 * speck, speck, speck}, supported}}};
}

/// Whether the flood finished, and so was put to the test.
bool expect_flood_covers_random_play(const Body& body, const Level& level,
                                     const std::optional<SteeringTable>& steering) {
    const std::optional<BodyState> start = body.place(level.course.start);
    if (!steering || !Flood::covers(body.rules()) || !start || body.read(*start).hurt) return false;
    std::vector<Targets::Target> corners;
    for (std::uint64_t life = 0; life < 6; ++life) {
        for (const BodyState& state : random_life(body, *start, life))
            std::ranges::copy(corners_of(body.read(state)), std::back_inserter(corners));
    }
    std::vector<bool> reached(corners.size());
    auto left = std::ssize(corners);
    const auto outcome = Flood(body.rules(), *steering)
                             .run(
                                 *start, Targets(corners, body.world()),
                                 [&](std::uint32_t index) {
                                     left -= static_cast<int>(!reached[index]);
                                     reached[index] = true;
                                     return left == 0;
                                 },
                                 budget);
    if (outcome == Flood::Outcome::exhausted) {
        const Targets::Target& missed = corners[std::ranges::find(reached, false) - reached.begin()];
        ADD_FAILURE() << "the flood misses " << missed.box.x << ',' << missed.box.y
                      << (missed.needs_support ? " with support" : "");
    }
    return outcome != Flood::Outcome::gave_up;
}

TEST(Flood, TheLooseOneCoversAllPlayWithEveryMechanic) {
    int tested = 0;
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
        SCOPED_TRACE(seed);
        const Level level = random_playground(seed, 12, 9);
        const Body body(random_body(seed, Mechanics::any), level);
        tested += static_cast<int>(
            expect_flood_covers_random_play(body, level, SteeringTable::loose(body.rules())));
    }
    EXPECT_GT(tested, seeds / 2);
}

TEST(Flood, TheLooseOneCoversAllPlayAmongPlatforms) {
    int tested = 0;
    for (std::uint64_t seed = 0; seed < seeds / 2; ++seed) {
        SCOPED_TRACE(seed);
        Level level = seed % 2 == 0 ? random_playground(seed, 12, 12) : level_of(random_map(seed, 12, 12));
        level.platforms = random_platforms(seed, level, 120);
        BodySpec spec = random_body(seed, seed % 4 < 2 ? Mechanics::any : Mechanics::plain);
        spec.jump.keeps_platform_speed = seed % 3 == 0;
        // A low jump leaves the platforms as the only way to most places.
        if (seed % 5 < 3) spec.jump.speed = std::min(spec.jump.speed, 2 * pixel);
        const Body body(spec, level);
        const Box first = body.carrier(1, 0).box;
        level.course.start = {first.feet().x, first.y - 4};
        tested += static_cast<int>(
            expect_flood_covers_random_play(body, level, SteeringTable::loose(body.rules())));
    }
    EXPECT_GT(tested, seeds / 6);
}

TEST(Flood, TheExactOneCoversAllPlayOfPlainBodies) {
    int tested = 0;
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
        SCOPED_TRACE(seed);
        const Level level = level_of(random_map(seed, 12, 9));
        const Body body(random_body(seed, Mechanics::plain), level);
        tested += static_cast<int>(
            expect_flood_covers_random_play(body, level, SteeringTable::exact(body.rules())));
    }
    EXPECT_GT(tested, seeds / 2);
}

TEST(Flood, TheExactOneReachesAGoalOnlyIfTheJudgeDoes) {
    const std::vector<JudgedMap> maps = judged_maps("ledges");
    ASSERT_FALSE(maps.empty());
    for (const JudgedMap& judged : maps) {
        const Level level = level_of(judged.map());
        const Body body(reference_body(judged.variant), level);
        const auto outcome =
            Flood(body.rules(), SteeringTable::exact(body.rules()).value())
                .run(
                    body.place(level.course.start).value(), Targets(level.course.goals, body.world()),
                    [](std::uint32_t) { return true; }, 40 * budget);
        EXPECT_EQ(outcome, judged.least_ticks ? Flood::Outcome::stopped : Flood::Outcome::exhausted)
            << judged.seed;
    }
}

TEST(DistanceField, ItNeverCountsMoreTicksThanPlayTook) {
    int tested = 0;
    for (std::uint64_t seed = 0; seed < 20 * seeds; ++seed) {
        Level level = level_of(random_map(seed, 20, 9));
        if (seed % 3 == 0) level.edges = {Edge::open, Edge::deadly, Edge::open, Edge::wall};
        const Body body(random_body(seed, Mechanics::plain), level);
        const std::optional<BodyState> start = body.place(level.course.start);
        if (!start || body.read(*start).hurt) continue;
        const std::vector<BodyState> states = random_life(body, *start, seed);
        const Targets end({corners_of(body.read(states.back()))[seed % 2]}, body.world());
        const auto field = DistanceField::make(body.rules(), *start, end);
        if (!field) continue;
        ++tested;
        for (std::size_t tick = 0; tick < states.size(); ++tick) {
            ASSERT_LE(field->least_ticks(states[tick]), states.size() - 1 - tick)
                << "seed " << seed << " tick " << tick;
        }
    }
    EXPECT_GT(tested, 5 * seeds);
}

TEST(Wavefront, ItFindsJustTheJudgesLeastTicks) {
    for (const std::string_view variant : variants) {
        const std::vector<JudgedMap> maps = judged_maps("mixed", variant);
        for (const JudgedMap& judged : std::span(maps).first(variant == "coyote" ? 150 : 12)) {
            const Level level = level_of(judged.map());
            const Body body(reference_body(variant), level);
            const BodyState start = body.place(level.course.start).value();
            const Targets goals(level.course.goals, body.world());
            const auto field = DistanceField::make(body.rules(), start, goals);
            const auto inputs = Wavefront::make(body.rules(), start, goals, *field)
                                    ->run(judged.least_ticks.value_or(10'000), INT64_MAX);
            ASSERT_EQ(inputs ? std::optional<int>(inputs->size()) : std::nullopt, judged.least_ticks)
                << judged.seed;
            EXPECT_TRUE(!inputs || RuleBook(judged.map(), variant).accepts(*inputs)) << judged.seed;
        }
    }
}

}  // namespace
}  // namespace foothold::test
