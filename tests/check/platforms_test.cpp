#include <gmock/gmock.h>

#include <cmath>
#include <foothold/check.hpp>
#include <utility>

#include "support/bodies.hpp"
#include "support/maps.hpp"
#include "support/random_play.hpp"

namespace foothold::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

const CheckOptions verdict_only{.findings = false};

/// Banks four cells wide, whose tops are at y = 96, on each side of a bottomless gap.
Level gorge(int gap) {
    Map map(8, std::string(gap + 8, '.'));
    map[6] = "####" + std::string(gap, '.') + "####";
    map[5][1] = 'S';
    map[5][gap + 6] = 'G';
    return level_of(map);
}

Platform shuttle(float x, float length, Tick ticks, Tick phase = 0) {
    return {.box = {x, 96, 48, 8}, .path = {{}, {{length, 0}, ticks}}, .phase = phase};
}

/// A game's own controller, of which the check knows only what it declares.
struct OwnRider : Body {
    using Body::Body;

    [[nodiscard]] Carrier carrier(int id, Tick tick) const {
        Carrier own = Body::carrier(id, tick);
        own.period += period_error;
        return own;
    }

    Tick period_error = 0;
};

TEST(CheckPlatforms, N19AShuttleIsRiddenFromEveryPhase) {
    Level level = gorge(12);
    BodySpec spec = reference_body();
    ASSERT_EQ(check(spec, level).verdict, Verdict::impossible);
    for (Tick phase = 0; phase < 120; ++phase) {
        level.platforms = {shuttle(64, 144, 60, phase)};
        spec.jump.keeps_platform_speed = phase % 3 == 1;
        const Report report = phase % 3 == 2 ? check(OwnRider(spec, level), level.course, verdict_only)
                                             : check(spec, level, verdict_only);
        ASSERT_EQ(report.verdict, Verdict::pass) << phase << ": " << report.reason;
        EXPECT_LT(report.proof.size(), 2 * 120) << phase;
    }
}

TEST(CheckPlatforms, N19ASinkingLiftTakesAFragileBodyDownAShaft) {
    Map map(16, "###...###");
    map[0] = map[1] = "......###";
    map[1][1] = 'S';
    map[13] = "###....G.";
    map[15] = "###^^^###";
    Level level = level_of(map);
    ASSERT_EQ(check(reference_body("fragile"), level).verdict, Verdict::impossible);
    for (Tick phase = 0; phase < 120; phase += 17) {
        level.platforms = {{.box = {48, 32, 48, 8}, .path = {{}, {{0, 192}, 60}}, .phase = phase}};
        EXPECT_EQ(check(reference_body("fragile"), level, verdict_only).verdict, Verdict::pass) << phase;
    }
}

TEST(CheckPlatforms, ARiderWaitsManyRoundsForAPlatformOfAnotherPeriod) {
    Level level = gorge(32);
    level.platforms = {shuttle(64, 180, 60), shuttle(380, 140, 63)};
    const Report report = check(reference_body(), level, verdict_only);
    EXPECT_EQ(report.verdict, Verdict::pass);
    EXPECT_GT(report.proof.size(), 4 * 120);
}

TEST(CheckPlatforms, PlatformsThatNeverMeetAreNotCalledAPass) {
    Level level = gorge(32);
    level.platforms = {shuttle(64, 180, 60), shuttle(380, 140, 60)};
    EXPECT_EQ(check(reference_body(), level, {.max_steps = 300'000, .findings = false}).verdict,
              Verdict::unknown);
}

TEST(CheckPlatforms, AShuttleThatStopsShortIsImpossibleAndNoMissIsMadeUp) {
    Level level = gorge(20);
    level.platforms = {shuttle(64, 150, 60)};
    const Report report = check(reference_body(), level);
    EXPECT_EQ(report.verdict, Verdict::impossible);
    EXPECT_FALSE(report.nearest_miss);
}

TEST(CheckPlatforms, ASolidOneThatOpensNowAndThenIsWaitedFor) {
    Level level = level_of("######## S......G ########");
    level.platforms = {
        {.box = {48, 16, 32, 16}, .path = {{{}, 0, 200}, {{0, -16}, 8, 14}}, .materials = material::solid}};
    const Report report = check(reference_body(), level, verdict_only);
    EXPECT_EQ(report.verdict, Verdict::pass);
    EXPECT_GT(report.proof.size(), 200);
}

TEST(CheckPlatforms, AnOwnControllersStatesAreExhaustedInEveryPhaseOrItsPeriodIsRefused) {
    Level level = level_of("##### S..#G #####");
    level.platforms = {{.box = {16, 28, 16, 2}, .path = {{}, {{6, 0}, 3}}}};
    OwnRider rider(reference_body(), level);
    EXPECT_EQ(check(rider, level.course).verdict, Verdict::impossible);
    rider.period_error = 1;
    EXPECT_THAT(check(rider, level.course).reason, HasSubstr("not in the same place again"));
}

TEST(CheckPlatforms, APitIsATrapUnlessALiftComesIntoIt) {
    Level level = level_of(
        ".......... .......... .......... S........G ###...#### ###...#### ###...#### ###...#### ###...#### "
        "###.o.#### ##########");
    level.platforms = {{.box = {120, 20, 16, 4}, .path = {{}, {{8, 0}, 10}}}};
    Report report = check(reference_body(), level);
    ASSERT_EQ(report.traps.size(), 1);
    EXPECT_EQ(report.traps[0].certainty, Certainty::proven);

    level.platforms = {{.box = {56, 70, 32, 4}, .path = {{{}, 0, 2000}, {{0, 60}, 30}}}};
    report = check(reference_body(), level);
    EXPECT_EQ(report.verdict, Verdict::pass);
    EXPECT_THAT(report.traps, IsEmpty());
    EXPECT_THAT(report.missed_items, IsEmpty());
}

TEST(CheckPlatforms, OneThatIsPastALimitIsNamed) {
    Level level = gorge(12);
    level.platforms = {shuttle(64, 144, max_period)};
    EXPECT_THAT(check(reference_body(), level).reason, HasSubstr("65,536 ticks"));
    level.platforms = {shuttle(64, NAN, 60)};
    EXPECT_THAT(check(reference_body(), level).reason, HasSubstr("a platform's box and path"));
}

/// Breadth-first search of every state in every phase, for a body whose speeds are whole and at most 1 px a
/// tick across and 6 down or up. It shares only the body's step with the check.
bool can_finish(const Body& body, const Level& level, Point start, Tick cycle) {
    const int heights = level.height() + 32;
    std::vector<bool> seen(static_cast<std::size_t>(cycle) * heights * level.width() * 3 * 14);
    std::vector<BodyState> layer{body.place(start).value()};
    for (Tick tick = 0; !layer.empty(); ++tick) {
        for (const BodyState& state : std::exchange(layer, {})) {
            const Pose pose = body.read(state);
            if (pose.support != Support::none && pose.box.overlaps(level.course.goals[0].box)) return true;
            for (const int held : {0, +button::jump, +button::down}) {
                for (const int across : {0, +button::left, +button::right}) {
                    BodyState next = state;
                    body.step(next, held | across, tick);
                    const Pose after = body.read(next);
                    if (after.hurt) continue;
                    const int place = ((tick + 1) % cycle * heights + next.y) * level.width() + next.x;
                    const int fall = after.support == Support::none ? next.vy / pixel + 6 : 13;
                    if (auto bit = seen[(place * 14 + fall) * 3 + next.vx / pixel + 1]; !bit) {
                        bit = true;
                        layer.push_back(next);
                    }
                }
            }
        }
    }
    return false;
}

TEST(CheckPlatforms, VerdictsOnRandomMapsAgreeWithExhaustiveSearch) {
    constexpr Tick cycle = 24;
    BodySpec spec = reference_body();
    spec.run.speed = pixel;
    spec.jump.speed = spec.fall.max_speed = 6 * pixel;
    int opened = 0;
    int proven = 0;
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        Level level = level_of(random_map(seed, 6, 5));
        if (check(spec, level, verdict_only).verdict == Verdict::pass) continue;
        level.platforms = random_platforms(seed, level, cycle);
        // Between the start and the goal, they are more likely to matter.
        const Point start = level.course.start;
        const Point goal = level.course.goals[0].box.feet();
        for (std::size_t i = 0; i < level.platforms.size(); ++i) {
            const float share = static_cast<float>(i + 1) / static_cast<float>(level.platforms.size() + 1);
            Box& box = level.platforms[i].box;
            box.x = std::lerp(start.x, goal.x, share) - box.width / 2;
            box.y = std::lerp(start.y, goal.y, share);
        }
        const Report report = check(spec, level, {.max_steps = 1'000'000, .findings = false});
        EXPECT_EQ(report.verdict == Verdict::pass, can_finish(Body(spec, level), level, report.start, cycle))
            << seed;
        opened += static_cast<int>(report.verdict == Verdict::pass);
        proven += static_cast<int>(report.verdict == Verdict::impossible);
    }
    EXPECT_GE(opened, 3);
    EXPECT_GE(proven, 3);
}

}  // namespace
}  // namespace foothold::test
