#include "runner/agents/seats.hpp"

#include <array>

#include "runner/rules/runner_turn.hpp"

namespace foothold::runner {
namespace {

using mind::Will;
using session::Command;

struct RunnerSenses {
    RunnerAgent& agent;
    const Match& match;
    const Runner& runner;
};

using Doing = RunnerAgent::Doing;
using RunnerChart = mind::Chart<Doing, RunnerSenses, Command>;

constexpr auto runner_states = std::to_array<RunnerChart::State>({
    {"choosing", Will::chosen,
     [](RunnerSenses& now) { return static_cast<Command>(now.agent.choose(now.match)); }},
    {"falling", Will::forced},
    {"digging", Will::forced},
});

constexpr auto runner_transitions = std::to_array<RunnerChart::Transition>({
    // He acts first in a tick, so it is known beforehand whether a guard will hand him his turn back.
    {.to = Doing::digging,
     .when =
         [](const RunnerSenses& now) {
             return now.runner.dig_side != 0 &&
                    !is_dig_aborted(now.match.world(), now.runner, now.match.tick() + 1);
         }},
    {.to = Doing::falling,
     .when = [](const RunnerSenses& now) { return !is_supported(now.match.world(), now.runner); }},
    {.to = Doing::choosing},
});

struct GuardSenses {
    const Match& match;
    const Guard& guard;
};

enum class Duty : std::uint8_t { hunting, falling, held, climbing_out, reborn };
using GuardChart = mind::Chart<Duty, GuardSenses, Command>;

template <Action action>
bool is_doing(const GuardSenses& now) {
    return now.guard.action == action;
}

constexpr auto guard_states = std::to_array<GuardChart::State>({
    {"hunting", Will::chosen},
    {"falling", Will::forced},
    {"held in a hole", Will::forced},
    {"climbing out", Will::forced},
    {"being reborn", Will::forced},
});

constexpr auto guard_transitions = std::to_array<GuardChart::Transition>({
    {.to = Duty::held, .when = is_doing<Action::held>},
    {.to = Duty::reborn, .when = is_doing<Action::reborn>},
    {.to = Duty::climbing_out, .when = [](const GuardSenses& now) { return now.guard.is_climbing_out(); }},
    {.to = Duty::hunting, .when = is_doing<Action::climbing>},
    {.to = Duty::falling,
     .when = [](const GuardSenses& now) { return !is_supported(now.match.world(), now.guard); }},
    {.to = Duty::hunting},
});

class ClassicGuard final : public session::Agent {
public:
    explicit ClassicGuard(int seat) : seat_(seat) {}

    session::Decision decide(const session::Match& any_match) override {
        const Match& match = Match::of(any_match);
        GuardSenses senses{match, match.state().guards[seat_ - match.state().runners.size()]};
        return machine_.decide(GuardChart{guard_states, guard_transitions}, senses);
    }

    void transfer(Archive& archive) override { archive(machine_); }

private:
    int seat_;
    mind::StateMachine<Duty> machine_;
};

}  // namespace

session::Decision RunnerAgent::decide(const session::Match& any_match) {
    const Match& match = Match::of(any_match);
    attend(match);
    RunnerSenses senses{*this, match, match.state().runners[0]};
    return machine_.decide(RunnerChart{runner_states, runner_transitions}, senses);
}

std::unique_ptr<session::Agent> make_classic_guard(int seat) {
    return std::make_unique<ClassicGuard>(seat);
}

}  // namespace foothold::runner
