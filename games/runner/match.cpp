#include "runner/match.hpp"

#include <fmt/format.h>

#include <foothold/kit/options.hpp>

#include "runner/rules/invariants.hpp"

namespace foothold::runner {
namespace {

Tile look_of(const World<const State>& world, Spot spot) {
    if (world.is(&Terrain::solid, spot)) return Tile::solid;
    if (world.shows_wall(spot) || world.is(&Terrain::false_brick, spot)) return Tile::brick;
    if (world.is(&Terrain::ladder, spot)) return Tile::ladder;
    if (world.is(&Terrain::rope, spot)) return Tile::rope;
    return world.has_gold(spot) ? Tile::gold : Tile::empty;
}

}  // namespace

Match::Match(Fixed fixed)
    : fixed_(std::make_shared<const Fixed>(std::move(fixed))), state_(fixed_->level.state) {}

formats::Result<std::unique_ptr<session::Match>> Match::start(const session::Setup& setup) {
    const formats::Result<bool> is_peaceful = session::is_on(setup.options, "peaceful");
    if (!is_peaceful) return tl::unexpected(is_peaceful.error());
    session::LevelText text = setup.level;
    if (*is_peaceful) std::ranges::replace(text.text, '0', '.');
    formats::Result<Loaded> level = load(text, setup.seed);
    if (!level) return tl::unexpected(level.error());
    formats::Result<Draws> draws = draws_of(setup.options);
    if (!draws) return tl::unexpected(draws.error());
    std::vector<session::Seat> seats(1 + level->state.guards.size(), {guard_role, key_letters.size()});
    seats[0].role = runner_role;
    return Match({std::move(*level), std::move(*draws), std::move(seats)}).copy();
}

void Match::step(std::span<const session::Command> commands) {
    Dealer dealer(board(), state_, fixed_->draws, draws_used_);
    runner::step(board(), state_, commands, &dealer);
    draws_used_ = dealer.used();
}

void Match::reseed(std::uint64_t seed) {
    state_.random = Random(seed);
    draws_used_ = {static_cast<std::uint32_t>(fixed_->draws.carry.size()),
                   static_cast<std::uint32_t>(fixed_->draws.birth.size())};
}

void Match::transfer(Archive& archive) {
    archive("draws_used", draws_used_, state_);
}

std::optional<session::Trouble> Match::broken_invariant() const {
    return runner::broken_invariant(fixed_->level, state_);
}

session::Trouble Match::setback() const {
    const Runner& runner = state_.runners[0];
    const char* cause = runner.fate == Fate::caught   ? "caught by a guard"
                        : runner.fate == Fate::buried ? "buried by a closing hole"
                        : state_.is_exit_open()       ? "short of the exit"
                                                      : "short of the gold";
    return {cause, std::string(place_of(board(), state_, runner)),
            fmt::format("at {},{} with {} gold left", runner.x, runner.y, state_.gold_left)};
}

std::vector<int> Match::observation_shape() const {
    return {2, board().height(), board().width()};
}

void Match::observe(int /*seat*/, std::span<std::uint8_t> observation) const {
    const World view = world();
    const std::size_t width = board().width();
    for (int y = 0; y < board().height(); ++y) {
        for (int x = 0; x < board().width(); ++x)
            observation[y * width + x] = static_cast<std::uint8_t>(look_of(view, view.spot(x, y)));
    }
    const std::span actors = observation.subspan(observation.size() / 2);
    std::ranges::fill(actors, 0);
    for (const Guard& guard : state_.guards) actors[guard.y * width + guard.x] = guard.is_waiting() ? 3 : 2;
    for (const Runner& runner : state_.runners) actors[runner.y * width + runner.x] = 1;
}

void Match::tally(int seat, std::span<std::int32_t> totals) const {
    const int sign = seat == 0 ? 1 : -1;
    totals[0] = sign * state_.score;
    totals[1] = sign * (fixed_->level.state.gold_left - state_.gold_left);
}

}  // namespace foothold::runner
