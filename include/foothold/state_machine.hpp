#pragma once
#include <algorithm>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string_view>

namespace foothold::mind {

/// Where a state's decisions come from.
enum class Will : std::uint8_t {
    chosen,  ///< From a key, or from thought.
    forced,  ///< The game's rules leave no choice, as in a fall. They enforce that; the state only knows it.
};

template <class Output>
struct Decision {
    Output output{};
    Will will = Will::chosen;
    std::string_view state;  ///< The name of the state that gave it.
};

/// The states of one kind of agent and the ways between them: a table, which all such agents share. `Id` is
/// an enum that counts from 0, and `Context` is whatever the agent senses and remembers.
template <class Id, class Context, class Output>
struct Chart {
    struct State {
        std::string_view name;
        Will will = Will::chosen;
        Output (*decide)(Context&) = nullptr;  ///< Null gives Output{}.
        void (*enter)(Context&) = nullptr;  ///< Optional. Not called for the state that a machine begins in.
    };

    struct Transition {
        std::optional<Id> from;  ///< Empty for any state.
        Id to{};
        bool (*when)(const Context&) = nullptr;  ///< Null for always.
        std::int32_t after = 0;                  ///< The least decisions made in the state that it leaves.
    };

    std::span<const State> states;  ///< In the order of `Id`. A machine begins in the first.
    /// The first that applies is taken. One that leads to the present state holds it against those below.
    std::span<const Transition> transitions;
};

/// One agent's place in a chart: a value of 8 bytes that can be saved.
template <class Id>
class StateMachine {
public:
    /// Takes at most one transition, then lets the state decide. Call it once a tick.
    template <class Context, class Output>
    Decision<Output> decide(const Chart<Id, Context, Output>& chart, Context& context) {
        // A damaged save must not index past the table.
        if (static_cast<std::size_t>(state_) >= chart.states.size()) *this = {};
        const auto taken = std::ranges::find_if(chart.transitions, [&](const auto& transition) {
            return transition.from.value_or(state_) == state_ && decisions_ >= transition.after &&
                   (transition.when == nullptr || transition.when(context));
        });
        const bool is_new = taken != chart.transitions.end() && taken->to != state_;
        if (is_new) {
            state_ = taken->to;
            decisions_ = 0;
        }
        const auto& state = chart.states[static_cast<std::size_t>(state_)];
        if (is_new && state.enter != nullptr) state.enter(context);
        if (decisions_ < std::numeric_limits<std::int32_t>::max()) ++decisions_;
        return {state.decide == nullptr ? Output{} : state.decide(context), state.will, state.name};
    }

    [[nodiscard]] Id state() const { return state_; }
    /// How many it has made since it entered that state.
    [[nodiscard]] std::int32_t decisions() const { return decisions_; }

    /// See Archive.
    void transfer(auto& archive) { archive("state", state_, "decisions", decisions_); }

private:
    Id state_{};
    std::int32_t decisions_ = 0;
};

}  // namespace foothold::mind
