#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>
#include <foothold/archive.hpp>
#include <foothold/state_machine.hpp>

namespace foothold::mind {
namespace {

struct Sentry {
    bool is_hit = false;
    bool sees_player = false;
    int alarms = 0;
};

enum class Mood : std::uint8_t { watching, chasing, stunned };
using SentryChart = Chart<Mood, Sentry, char>;

constexpr auto states = std::to_array<SentryChart::State>({
    {"watching", Will::chosen, [](Sentry&) { return 'w'; }},
    {"chasing", Will::chosen, [](Sentry&) { return 'c'; }, [](Sentry& sentry) { ++sentry.alarms; }},
    {"stunned", Will::forced, [](Sentry&) { return 's'; }},
});
constexpr auto transitions = std::to_array<SentryChart::Transition>({
    {.to = Mood::stunned, .when = [](const Sentry& sentry) { return sentry.is_hit; }},
    {.from = Mood::stunned, .to = Mood::watching, .after = 3},
    {.from = Mood::watching,
     .to = Mood::chasing,
     .when = [](const Sentry& sentry) { return sentry.sees_player; }},
});
constexpr SentryChart chart{states, transitions};

/// A letter a tick: `p` sees the player, `h` is hit while it does.
std::string outputs_for(std::string_view events, Sentry& sentry) {
    StateMachine<Mood> machine;
    std::string outputs;
    for (const char event : events) {
        sentry.is_hit = event == 'h';
        sentry.sees_player = event != '.';
        outputs += machine.decide(chart, sentry).output;
    }
    return outputs;
}

TEST(StateMachine, TakesTheFirstTransitionThatAppliesAndOnlyOneATick) {
    Sentry sentry;
    EXPECT_EQ(outputs_for(".hpppp", sentry), "wssswc");
}

TEST(StateMachine, IsHeldInAStateByATransitionToItWithoutStartingItAgain) {
    Sentry sentry;
    EXPECT_EQ(outputs_for("hhhhh.", sentry), "sssssw");
}

TEST(StateMachine, EntersAStateOnceForEachVisit) {
    Sentry sentry;
    EXPECT_EQ(outputs_for("ppphppppp", sentry), "cccssswcc");
    EXPECT_EQ(sentry.alarms, 2);
}

TEST(StateMachine, SaysWhichStateDecidedAndWhetherItHadAChoice) {
    Sentry sentry{.is_hit = true};
    const Decision<char> decision = StateMachine<Mood>().decide(chart, sentry);
    EXPECT_EQ(decision.state, "stunned");
    EXPECT_EQ(decision.will, Will::forced);
}

TEST(StateMachine, BeginsAgainIfASaveNamesNoState) {
    std::array<std::byte, 5> bytes{std::byte{200}};
    StateMachine<Mood> machine;
    Archive{bytes}(machine);
    Sentry sentry;
    EXPECT_EQ(machine.decide(chart, sentry).state, "watching");
}

}  // namespace
}  // namespace foothold::mind
