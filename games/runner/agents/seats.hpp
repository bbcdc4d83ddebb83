#pragma once
#include <foothold/state_machine.hpp>

#include "runner/match.hpp"

/// The state machines that sit in this game's seats.
namespace foothold::runner {

/// The base of whoever plays the runner. Its machine is `falling` or `digging`, which leave no choice, or
/// `choosing`, which asks choose().
class RunnerAgent : public session::Agent {
public:
    [[nodiscard]] session::Decision decide(const session::Match& match) final;
    /// An override calls this too.
    void transfer(Archive& archive) override { archive(machine_); }

    enum class Doing : std::uint8_t { choosing, falling, digging };

    /// On every tick before the machine decides, to read keys or to think ahead.
    virtual void attend(const Match& /*match*/) {}
    /// On just those ticks in which the runner will heed a key.
    [[nodiscard]] virtual Key choose(const Match& match) = 0;

private:
    mind::StateMachine<Doing> machine_;
};

/// A guard as the classic rules have him. They decide for him in mid-tick, so his command is always to let
/// them; his machine follows whether he is hunting, falling, held, climbing out or being reborn.
[[nodiscard]] std::unique_ptr<session::Agent> make_classic_guard(int seat);

}  // namespace foothold::runner
