#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "session/tally_game.hpp"

namespace foothold::session {
namespace {

using test::Scripted;
using testing::ElementsAre;
using testing::HasSubstr;

std::unique_ptr<Match> new_match(Tick ticks = 100) {
    return std::move(start(test::tally_game(), test::tally_setup(ticks)).value());
}

std::unique_ptr<Agent> always(int command) {
    return std::make_unique<Scripted>([=](Tick) { return command; });
}

std::array<std::int32_t, 2> sums_of(const Session& session) {
    return dynamic_cast<const test::TallyMatch&>(session.match()).sums;
}

TEST(Session, DecidesThenSealsThenStepsThenObserves) {
    struct Diarist final : Agent, Listener {
        Decision decide(const Match& match) override {
            entries.push_back("decide " + std::to_string(match.tick()));
            return {4};
        }
        void sealed(std::span<const Command> packet) override {
            entries.push_back("seal " + std::to_string(packet[0]));
        }
        void stepped(const Match& match) override {
            entries.push_back("step " + std::to_string(match.tick()));
        }
        void observe(const Match& match) override {
            entries.push_back("observe " + std::to_string(match.tick()));
        }

        std::vector<std::string> entries;
    };
    auto agent = std::make_unique<Diarist>();
    Diarist& diarist = *agent;
    Session session(new_match(1));
    session.set_listener(&diarist);
    session.seat(0, std::move(agent));
    EXPECT_TRUE(session.advance());
    EXPECT_FALSE(session.advance()) << "the match is over";
    EXPECT_THAT(diarist.entries, ElementsAre("decide 0", "seal 4", "step 1", "observe 1"));
}

TEST(Session, GivesNoInputForAnEmptySeatOrACommandOutOfRange) {
    Session session(new_match());
    session.seat(0, std::make_unique<Scripted>([](Tick tick) { return tick == 0 ? 9 : 10; }));
    session.advance();
    session.advance();
    EXPECT_THAT(sums_of(session), ElementsAre(9, 0));
}

TEST(Session, WaitsForEveryClientAndAsksItsAgentsOnlyOnce) {
    LocalHub hub(new_match()->seats());
    Session first(new_match(), hub.connect());
    Session second(new_match(), hub.connect());
    int decisions = 0;
    first.seat(0, std::make_unique<Scripted>([&](Tick) { return ++decisions; }));
    second.seat(1, always(5));

    EXPECT_FALSE(first.advance());
    EXPECT_FALSE(first.advance());
    EXPECT_TRUE(second.advance());
    EXPECT_FALSE(second.advance()) << "it may not run ahead";
    EXPECT_TRUE(first.advance());
    EXPECT_EQ(decisions, 1);
    EXPECT_THAT(sums_of(first), ElementsAre(1, 5));
    EXPECT_THAT(sums_of(second), ElementsAre(1, 5));
}

TEST(Session, KeepsAnyNumberOfClientsInStepInWhateverOrderTheyRun) {
    LocalHub hub(new_match()->seats());
    std::vector<Session> clients;
    clients.reserve(3);
    for (int i = 0; i < 3; ++i) clients.emplace_back(new_match(), hub.connect());
    for (const int seat : {0, 1}) clients[seat].seat(seat, always(seat + 1));  // The third only watches.
    Random random(1);
    for (int i = 0; i < 5000; ++i) clients[random.below(3)].advance();
    for (const Session& client : clients) EXPECT_THAT(sums_of(client), ElementsAre(100, 200));
}

TEST(Game, RefusesAnOptionOrABotThatItDoesNotKnowByName) {
    const Game game = test::tally_game();
    EXPECT_THAT(start(game, {{"", "1"}, 0, {{"peaceful", ""}}}).error().what,
                HasSubstr("no option 'peaceful'"));
    EXPECT_THAT(make_bot(game, *new_match(), 0, 0, "dicr").error().remedy, HasSubstr("did you mean 'dicer'"));
    EXPECT_TRUE(make_bot(game, *new_match(), 0, 0, "Dicer"));
}

TEST(Match, IsImaginedWithOtherDrawsAndNothingElseChanged) {
    const std::unique_ptr<Match> match = new_match();
    const Bytes before = save(*match);
    EXPECT_EQ(difference(*match->imagined(99), before).value().field, "random");
    EXPECT_EQ(save(*match), before);
}

TEST(SavedState, IsRefusedIfItIsShortOrLongOrBreaksAnInvariant) {
    const std::unique_ptr<Match> match = new_match();
    Bytes saved = save(*match);
    EXPECT_TRUE(load(*match, saved));
    EXPECT_FALSE(load(*match, std::span(saved).first(saved.size() - 1)));
    saved.push_back({});
    EXPECT_FALSE(load(*match, saved));
    dynamic_cast<test::TallyMatch&>(*match).sums[0] = -1;
    EXPECT_FALSE(load(*match, save(*match)));
}

TEST(SavedState, DiffersInANamedFieldWithBothValues) {
    const std::unique_ptr<Match> match = new_match();
    const Bytes saved = save(*match);
    EXPECT_FALSE(difference(*match, saved));
    dynamic_cast<test::TallyMatch&>(*match).sums[1] = -256;
    EXPECT_THAT(difference(*match, saved), testing::Optional(testing::FieldsAre("sums[1]", "-256", "0")));
}

}  // namespace
}  // namespace foothold::session
