#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <foothold/kit/personality.hpp>
#include <foothold/random.hpp>

namespace foothold::mind {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

enum Kind : std::uint8_t { food, bomb, lane };

/// Straight lines, but for a long way round to anything east of x = 600. It counts the questions.
struct Detour final : Ways {
    mutable int questions = 0;

    [[nodiscard]] std::optional<Way> way(Vec2 from, Vec2 to) const override {
        ++questions;
        return Way{length(to - from) + (to.x > 600 ? 500 : 0), to};
    }
};

/// An agent in the middle of a floor, facing east.
class Choosing : public testing::Test {
protected:
    void put(ObjectiveId id, Vec2 offset, std::int32_t worth, Kind kind = food) {
        objectives.put({id, kind, Vec2{500, 500} + offset, worth});
    }
    /// After a second, which holds one look at least. -1 for nothing.
    int choice_of(Manager& manager) {
        for (int ticks = 0; ticks < 60; ++ticks, ++now.tick) manager.update(objectives, now);
        return manager.choice() == nullptr ? -1 : static_cast<int>(manager.choice()->id);
    }
    int choice_of(const Personality& personality = {}, const ManagerOptions& options = {}) {
        Manager manager(personality, options);
        return choice_of(manager);
    }

    Objectives objectives{{1000, 1000}, 50};
    Situation now{.self = {{500, 500}}};
};

TEST(Objectives, AreFoundByPlaceAndKindAsByTryingAll) {
    Random random(1);
    const auto any_place = [&] {
        const int x = random.between(-100, 1100);
        return Vec2{x, random.between(-100, 700)};
    };
    Objectives index({1000, 600}, 64);
    std::array<std::optional<Objective>, 80> plain;
    const auto ids_of = [](const std::vector<Objective>& found) {
        std::vector<ObjectiveId> ids(found.size());
        std::ranges::transform(found, ids.begin(), &Objective::id);
        return ids;
    };
    for (int change = 0; change < 1000; ++change) {
        const ObjectiveId id = random.below(plain.size());
        plain[id] =
            random.percent(70) ? std::optional(Objective{id, random.below(3), any_place(), 1}) : std::nullopt;
        plain[id] ? index.put(*plain[id]) : index.remove(id);
        const Vec2 corner = any_place();
        const Bounds bounds = Bounds::of(corner, any_place());
        std::vector<ObjectiveId> within;
        std::vector<ObjectiveId> bombs;
        for (const std::optional<Objective>& objective : plain) {
            if (objective && bounds.holds(objective->at)) within.push_back(objective->id);
            if (objective && objective->kind == bomb) bombs.push_back(objective->id);
        }
        ASSERT_EQ(ids_of(index.within(bounds)), within);
        ASSERT_EQ(ids_of(index.of_kind(bomb)), bombs);
    }
}

TEST_F(Choosing, TakesTheBestBenefitOverCostAndShowsItsFigures) {
    put(0, {50, 0}, 2);
    put(1, {0, 100}, 6);
    put(2, {-200, 0}, 10);
    Manager manager({});
    EXPECT_EQ(choice_of(manager), 1);
    std::vector<std::pair<std::int64_t, std::int64_t>> figures;
    for (const Candidate& candidate : manager.candidates())
        figures.emplace_back(candidate.benefit, candidate.cost);
    EXPECT_THAT(figures, ElementsAre(std::pair(600, 100), std::pair(1000, 200), std::pair(200, 50)));
}

TEST_F(Choosing, SeesOnlyWhatAPlayerWould) {
    put(0, {241, 0}, 1000);
    put(1, {0, 136}, 1000);
    EXPECT_EQ(choice_of(), -1);
    put(2, {-240, 135}, 1);
    EXPECT_EQ(choice_of(), 2);
    EXPECT_EQ(choice_of({}, {.view_angle = quarter_turn}), -1);
}

TEST_F(Choosing, WeighsEachKindByItsPersonalityAndSkipsWhatIsOfNoUse) {
    put(0, {100, 0}, 6);
    put(1, {-100, 0}, 5, bomb);
    EXPECT_EQ(choice_of(), 0);
    EXPECT_EQ(choice_of({.liking = {100, 150}}), 1);
    const std::array<std::int32_t, 1> hands_full{bomb};
    now.unwanted_kinds = hands_full;
    EXPECT_EQ(choice_of({.liking = {100, 150}}), 0);
}

TEST_F(Choosing, CountsDistanceByPath) {
    put(0, {110, 0}, 5);
    put(1, {-200, 0}, 5);
    EXPECT_EQ(choice_of(), 0);
    const Detour detour;
    now.self.ways = &detour;
    EXPECT_EQ(choice_of(), 1);
}

TEST_F(Choosing, TurnsRoundFromRestForWhatItWouldPassUpAtSpeed) {
    put(0, {200, 0}, 5);
    put(1, {-100, 0}, 5);
    const ManagerOptions cart{.turning_loss = 50, .braking_loss = 100};
    EXPECT_EQ(choice_of({}, cart), 1);
    now.self.pace = 100;
    Manager manager({}, cart);
    EXPECT_EQ(choice_of(manager), 0);
    EXPECT_EQ(manager.candidates()[1].factor, 250);
    EXPECT_EQ(manager.candidates()[1].cost, 250);
}

TEST_F(Choosing, KeepsItsChoiceUntilAnotherIsClearlyBetterEvenOutOfView) {
    put(0, {100, 0}, 100);
    Manager manager({.commitment = 25});
    EXPECT_EQ(choice_of(manager), 0);
    put(1, {-100, 0}, 124);
    EXPECT_EQ(choice_of(manager), 0);
    put(1, {-100, 0}, 126);
    EXPECT_EQ(choice_of(manager), 1);
    now.self.at = {500, 900};
    EXPECT_EQ(choice_of(manager), 1);
}

TEST_F(Choosing, ObeysAnOverrideAtItsOwnThresholdUntilTheGaugeHasDoubled) {
    put(0, {10, 0}, 1000);
    put(1, {480, 480}, 0, lane);
    put(2, {-400, 0}, 0, lane);
    std::array<std::int32_t, 1> fuel{30};
    now.gauges = fuel;
    Manager careful({.overrides = {{lane, 30}}});
    EXPECT_EQ(choice_of(careful), 2);
    EXPECT_EQ(careful.overridden_by(), 0);
    EXPECT_EQ(choice_of({.overrides = {{lane, 29}}}), 0);
    fuel[0] = 60;
    EXPECT_EQ(choice_of(careful), 2);
    fuel[0] = 61;
    EXPECT_EQ(choice_of(careful), 0);
}

TEST_F(Choosing, LeavesToARivalOnlyWhatTheRivalWillReachSooner) {
    put(0, {150, 0}, 10);
    put(1, {-150, 0}, 4);
    std::array rivals{Mover{{700, 500}}};
    now.rivals = rivals;
    Manager manager({});
    EXPECT_EQ(choice_of(manager), 1);
    EXPECT_EQ(manager.candidates()[1].rival, 0);
    EXPECT_EQ(choice_of({.wariness = 0}), 0);

    const Detour round_a_shelf;
    rivals[0].ways = &round_a_shelf;
    EXPECT_EQ(choice_of(), 0);
    rivals[0] = {{741, 500}};  // Out of view.
    EXPECT_EQ(choice_of(), 0);
}

TEST_F(Choosing, GivesUpARaceThatItIsLosingWithoutWaitingForItsTurn) {
    put(0, {150, 0}, 10);
    put(1, {-150, 0}, 4);
    Manager manager({});
    manager.update(objectives, now);
    EXPECT_EQ(manager.choice()->id, 0U);
    const std::array rivals{Mover{{700, 500}}};
    now.rivals = rivals;
    now.tick = manager.options().glance;
    EXPECT_TRUE(manager.update(objectives, now));
    EXPECT_EQ(manager.choice()->id, 1U);
}

TEST_F(Choosing, LooksOnceASecondOnItsOwnTurnAndAtOnceWhenItsChoiceGoes) {
    put(0, {100, 0}, 5);
    Manager third_of_four({}, {.turn = 2, .managers = 4});
    std::vector<int> looks;
    for (now.tick = 0; now.tick < 180; ++now.tick) {
        if (now.tick == 100) objectives.remove(0);
        if (third_of_four.update(objectives, now)) looks.push_back(now.tick);
    }
    EXPECT_THAT(looks, ElementsAre(0, 30, 90, 100, 150));
}

TEST_F(Choosing, AsksNoMoreThanItsBudgetAmongAnyNumberOfObjectives) {
    for (int id = 0; id < 400; ++id) put(id, {id - 200, 50}, Objective::max_worth);
    const Detour detour;
    now.self.ways = &detour;
    Manager manager({.liking = {INT32_MAX}, .commitment = INT32_MAX}, {.most_candidates = 5});
    manager.update(objectives, now);
    EXPECT_EQ(detour.questions, 5);
    EXPECT_NEAR(manager.choice()->at.x, 500, 10);
}

TEST_F(Choosing, KeepsItsCommitmentThroughASave) {
    put(0, {100, 0}, 100);
    Manager original({});
    ASSERT_EQ(choice_of(original), 0);
    put(1, {-100, 0}, 110);
    Archive saving;
    original.transfer(saving);
    Manager loaded({});
    Archive loading(saving.saved());
    loaded.transfer(loading);
    EXPECT_EQ(choice_of(loaded), 0);
    EXPECT_EQ(choice_of(), 1);
}

formats::Result<Personality> read(std::string text) {
    return formats::parse_personality({"bold.toml", std::move(text)},
                                      {{"food", "bomb", ""}, {{"low_fuel", 60, 30}}},
                                      {.liking = {70}, .overrides = {{lane, 1}}, .commitment = 5});
}

TEST(PersonalityFile, SetsWhatItNamesAndLeavesTheRest) {
    const Personality bold =
        read("wariness = 0.35\n[liking]\nbomb = 2\n[overrides]\nlow_fuel = 1.5\n").value();
    EXPECT_EQ(bold.wariness, 35);
    EXPECT_EQ(bold.commitment, 5);
    EXPECT_THAT(bold.liking, ElementsAre(70, 200, 100));
    EXPECT_EQ(bold.overrides[0].threshold, 90);
    EXPECT_EQ(bold.overrides[0].kind, lane);
}

TEST(PersonalityFile, IsRefusedWithTheLineAndTheRemedy) {
    const auto fault_in = [](std::string text) { return read(std::move(text)).error().message(); };
    EXPECT_THAT(fault_in("[liking]\nbom = 2"),
                testing::AllOf(HasSubstr("bold.toml:2:"), HasSubstr("did you mean 'bomb'")));
    EXPECT_THAT(fault_in("\n\nwariness = 2"),
                testing::AllOf(HasSubstr("bold.toml:3:"), HasSubstr("from 0 to 1")));
    EXPECT_THAT(fault_in("[overrides]\nlow_fuel = \"soon\""),
                testing::AllOf(HasSubstr(":2:"), HasSubstr("number")));
    EXPECT_THAT(fault_in("liking = 3"), HasSubstr("table"));
    EXPECT_THAT(fault_in("wariness = nan"), HasSubstr("bold.toml:1:"));
}

}  // namespace
}  // namespace foothold::mind
