#include "support/judged_maps.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <foothold/check.hpp>

#include "support/bodies.hpp"
#include "support/rule_book.hpp"

namespace foothold::test {
namespace {

#ifdef NDEBUG
constexpr std::size_t one_in = 1;
#else
constexpr std::size_t one_in = 10;  ///< Builds with assertions and sanitizers are that much slower.
#endif

void expect_the_judges_answers(const std::vector<JudgedMap>& maps) {
    double excess = 0;
    int proofs = 0;
    for (std::size_t i = 0; i < maps.size(); i += one_in) {
        const JudgedMap& judged = maps[i];
        const Map map = judged.map();
        SCOPED_TRACE(judged.variant + " seed " + std::to_string(judged.seed) + '\n' + text_of(map));
        const Report report = check(reference_body(judged.variant), level_of(map), {.findings = false});
        ASSERT_EQ(report.verdict, judged.least_ticks ? Verdict::pass : Verdict::impossible) << report.reason;
        if (judged.least_ticks.value_or(0) == 0) continue;
        EXPECT_TRUE(RuleBook(map, judged.variant).accepts(report.proof));
        const double longer = static_cast<double>(report.proof.size()) / *judged.least_ticks - 1;
        EXPECT_GE(longer, 0);
        EXPECT_LE(longer, 0.25);
        excess += longer;
        ++proofs;
    }
    EXPECT_LE(excess / proofs, 0.06);
    testing::Test::RecordProperty("mean_excess", std::to_string(excess / proofs));
}

using EachBody = testing::TestWithParam<std::string_view>;

TEST_P(EachBody, GetsTheJudgesVerdictAndAShortProofOnAThousandMaps) {
    const std::vector<JudgedMap> maps = judged_maps("mixed", GetParam());
    ASSERT_EQ(maps.size(), 1000);
    expect_the_judges_answers(maps);
}

TEST_P(EachBody, HasStoredAnswersThatTheJudgeStillGives) {
    const std::vector<JudgedMap> maps = judged_maps("mixed", GetParam());
    for (std::size_t i = 1; i < maps.size(); i += 125 * one_in) {
        EXPECT_EQ(RuleBook(maps[i].map(), maps[i].variant).least_ticks(), maps[i].least_ticks)
            << maps[i].seed;
    }
}

INSTANTIATE_TEST_SUITE_P(JudgedMaps, EachBody, testing::ValuesIn(variants), [](const auto& instance) {
    std::string name(instance.param);
    std::ranges::replace(name, '-', '_');
    return name;
});

TEST(JudgedMaps, ThoseThatRunUpBrakingOrFallDamageDecideGetTheJudgesVerdict) {
    // Each of the 200 is judged for the base body, which finishes it, and for one that cannot.
    const std::vector<JudgedMap> maps = judged_maps("ledges");
    ASSERT_EQ(maps.size(), 400);
    expect_the_judges_answers(maps);
    for (const char* variant : {"heavy", "fragile"}) {
        const std::vector<JudgedMap> impossible = judged_maps("ledges", variant);
        EXPECT_EQ(RuleBook(impossible.at(0).map(), variant).least_ticks(), std::nullopt);
    }
}

TEST(JudgedMaps, AControllerThatDeclaresNothingPassesThemAndIsNeverWrong) {
    const std::vector<JudgedMap> maps = judged_maps("mixed", "base");
    for (std::size_t i = 0; i < maps.size(); i += one_in) {
        const Map map = maps[i].map();
        const RuleBook own(map, "base");
        const bool finishable = maps[i].least_ticks.has_value();
        const Report report =
            check(own, level_of(map).course, {.max_steps = finishable ? 0 : 50'000, .findings = false});
        ASSERT_EQ(report.verdict, finishable ? Verdict::pass : Verdict::unknown) << maps[i].seed;
        EXPECT_EQ(own.accepts(report.proof), finishable) << maps[i].seed;
    }
}

TEST(JudgedMaps, TheJudgeCannotFinishFromAnyTrapAndCanFromAllOtherGround) {
    int trapped = 0;
    for (std::uint64_t seed = 0; seed < 30 / one_in + 2; ++seed) {
        const Map map = random_map(seed, 10, 10);
        const Level level = level_of(map);
        const Report report = check(reference_body(), level);
        if (report.verdict != Verdict::pass) continue;
        const RuleBook judge(map, "base");
        for (std::size_t i = seed % 7; i < report.ground.size(); i += 7) {
            const Box& box = report.ground[i];
            const bool in_trap = std::ranges::any_of(
                report.traps, [&](const Trap& trap) { return std::ranges::count(trap.ground, box) > 0; });
            const bool finishes = std::ranges::any_of(judge.reachable_ground(box.feet()), [&](const Box& at) {
                return at.overlaps(level.course.goals[0].box);
            });
            EXPECT_NE(in_trap, finishes) << box.x << ',' << box.y << '\n' << text_of(map);
            trapped += static_cast<int>(in_trap);
        }
    }
    EXPECT_TRUE(trapped > 0 || one_in > 1);
}

}  // namespace
}  // namespace foothold::test
