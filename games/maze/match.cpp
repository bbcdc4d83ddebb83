#include "maze/match.hpp"

#include <fmt/format.h>

namespace foothold::maze {
namespace {

enum class Plane : std::uint8_t { ground, player, monsters, shots };
constexpr int planes = 4;

enum class Ground : std::uint8_t { floor, wall, gem, heart, shut_exit, open_exit };

/// From 1, with four numbers for each kind.
int code_of(std::size_t kind, Heading heading) {
    return 1 + static_cast<int>(kind * headings.size()) + static_cast<int>(heading);
}

}  // namespace

formats::Result<std::unique_ptr<session::Match>> Match::start(const session::Setup& setup) {
    formats::Result<Rules> rules = Rules::of(setup);
    if (!rules) return tl::unexpected(rules.error());
    State state = rules->first_state(setup.seed);
    return std::make_unique<Match>(std::make_shared<const Rules>(std::move(*rules)), std::move(state));
}

std::span<const session::Seat> Match::seats() const {
    static constexpr std::array<session::Seat, 1> seats{{{player_role, Order::commands}}};
    return seats;
}

session::Trouble Match::setback() const {
    const Wound wound = state_.last_wound;
    const Vec2 cell = state_.player.cell();
    return {state_.player.hearts == 0
                ? fmt::format("{} by the {}", wound.is_shot ? "shot" : "caught", breeds[wound.breed].name)
            : state_.gems.empty() ? "short of the exit"
                                  : "short of the gems",
            place_of(rules_->board, cell),
            fmt::format("at {},{} with {} of the gems left", cell.x, cell.y, state_.gems.size())};
}

std::vector<int> Match::observation_shape() const {
    return {planes, rules_->board.rows(), rules_->board.columns()};
}

void Match::observe(int /*seat*/, std::span<std::uint8_t> observation) const {
    const Board& board = rules_->board;
    const auto put = [&](Plane plane, Vec2 cell, auto value) {
        observation[(static_cast<int>(plane) * board.rows() + cell.y) * board.columns() + cell.x] =
            static_cast<std::uint8_t>(value);
    };
    std::ranges::fill(observation, 0);
    for (int y = 0; y < board.rows(); ++y) {
        for (int x = 0; x < board.columns(); ++x)
            put(Plane::ground, {x, y}, board.is_open({x, y}) ? Ground::floor : Ground::wall);
    }
    for (const Vec2 gem : state_.gems) put(Plane::ground, gem, Ground::gem);
    for (const Vec2 heart : state_.hearts) put(Plane::ground, heart, Ground::heart);
    put(Plane::ground, board.exit(), state_.gems.empty() ? Ground::open_exit : Ground::shut_exit);

    const Player& player = state_.player;
    put(Plane::player, player.cell(),
        code_of(player.hearts * (most_sparks + 1) + player.sparks, player.heading));
    for (std::size_t breed = 0; breed < breeds.size(); ++breed) {
        for (const Monster& monster : state_.packs[breed].monsters) {
            if (monster.sleep == 0)
                put(Plane::monsters, nearest_cell(monster.at(state_.tick)), code_of(breed, monster.heading));
        }
    }
    for (const Shot& shot : state_.shots)
        put(Plane::shots, nearest_cell(shot.at), code_of(shot.owner == Shot::players ? 0 : 1, shot.heading));
}

void Match::tally(int /*seat*/, std::span<std::int32_t> totals) const {
    totals[0] = rules_->score_of(state_);
    totals[1] = static_cast<std::int32_t>(rules_->gems - state_.gems.size());
    totals[2] = state_.banished;
    totals[3] = state_.wounds;
}

}  // namespace foothold::maze
