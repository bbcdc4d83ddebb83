#pragma once
#include "maze/rules/rules.hpp"

namespace foothold::maze {

inline constexpr std::string_view player_role = "player";

/// The rules as a session sees them. There is one seat, whose commands are Orders.
class Match final : public session::Match {
public:
    Match(std::shared_ptr<const Rules> rules, State state)
        : rules_(std::move(rules)), state_(std::move(state)) {}

    [[nodiscard]] static formats::Result<std::unique_ptr<session::Match>> start(const session::Setup& setup);
    /// `match` must be of this game.
    [[nodiscard]] static const Match& of(const session::Match& match) {
        return dynamic_cast<const Match&>(match);
    }

    [[nodiscard]] const Rules& rules() const { return *rules_; }
    [[nodiscard]] const State& state() const { return state_; }

    [[nodiscard]] std::unique_ptr<session::Match> copy() const override {
        return std::make_unique<Match>(*this);
    }
    void step(std::span<const session::Command> commands) override {
        rules_->step(state_, Order::of(commands[0]));
    }
    void reseed(std::uint64_t seed) override { maze::reseed(state_, seed); }
    void transfer(Archive& archive) override { archive(state_); }

    [[nodiscard]] std::span<const session::Seat> seats() const override;
    [[nodiscard]] Tick tick() const override { return state_.tick; }
    [[nodiscard]] Outcome outcome() const override { return state_.outcome; }
    [[nodiscard]] std::optional<session::Trouble> broken_invariant() const override {
        return rules_->broken_invariant(state_);
    }
    [[nodiscard]] session::Trouble setback() const override;

    /// Four planes of the board's size; docs/maze.md gives their numbers.
    [[nodiscard]] std::vector<int> observation_shape() const override;
    void observe(int seat, std::span<std::uint8_t> observation) const override;
    /// The score, gems taken, monsters banished and wounds.
    void tally(int seat, std::span<std::int32_t> totals) const override;

private:
    std::shared_ptr<const Rules> rules_;
    State state_;
};

}  // namespace foothold::maze
