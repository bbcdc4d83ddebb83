#pragma once
#include <foothold/kit/game.hpp>
#include <memory>

#include "runner/rules/draws.hpp"
#include "runner/rules/engine.hpp"

namespace foothold::runner {

inline constexpr std::string_view runner_role = "runner";
inline constexpr std::string_view guard_role = "guard";

/// The engine as a session sees it. The runner has seat 0 and the guards the next, in their order. Commands
/// are Keys.
class Match final : public session::Match {
public:
    [[nodiscard]] static formats::Result<std::unique_ptr<session::Match>> start(const session::Setup& setup);
    /// `match` must be of this game.
    [[nodiscard]] static const Match& of(const session::Match& match) {
        return dynamic_cast<const Match&>(match);
    }

    [[nodiscard]] const Board& board() const { return fixed_->level.board; }
    [[nodiscard]] const State& state() const { return state_; }
    [[nodiscard]] World<const State> world() const { return {board(), state_}; }

    [[nodiscard]] std::unique_ptr<session::Match> copy() const override {
        return std::make_unique<Match>(*this);
    }
    void step(std::span<const session::Command> commands) override;
    void reseed(std::uint64_t seed) override;
    void transfer(Archive& archive) override;

    [[nodiscard]] std::span<const session::Seat> seats() const override { return fixed_->seats; }
    [[nodiscard]] Tick tick() const override { return state_.tick; }
    [[nodiscard]] Outcome outcome() const override { return state_.outcome; }
    [[nodiscard]] std::optional<session::Trouble> broken_invariant() const override;
    [[nodiscard]] session::Trouble setback() const override;

    /// Two planes of the board's size. The first has each cell's Tile as it looks, so that false brick is
    /// brick and a hole or a hidden ladder is empty. The second has 1 for the runner, 2 for a guard, and 3
    /// for a guard who cannot move.
    [[nodiscard]] std::vector<int> observation_shape() const override;
    void observe(int seat, std::span<std::uint8_t> observation) const override;
    /// The score, and the gold that is gone. A guard's are the same below 0.
    void tally(int seat, std::span<std::int32_t> totals) const override;

private:
    /// What the setup fixes, which copies share.
    struct Fixed {
        Loaded level;
        Draws draws;
        std::vector<session::Seat> seats;
    };

    explicit Match(Fixed fixed);

    std::shared_ptr<const Fixed> fixed_;
    State state_;
    DrawsUsed draws_used_;
};

}  // namespace foothold::runner
