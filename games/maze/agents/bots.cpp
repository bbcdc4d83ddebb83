#include "maze/agents/bots.hpp"

#include <utility>

namespace foothold::maze {
namespace {

using session::Decision;

/// Looks for a run of steps, a cell each, in which the player is not hurt: depth first, and best first.
class Lookahead {
public:
    static constexpr int horizon = 8;  ///< In steps.

    Lookahead(const Rules& rules, const State& state, std::uint64_t seed, std::optional<Vec2> detour)
        : rules_(rules), board_(rules.board), detour_(detour) {
        states_[0] = state;
        reseed(states_[0], seed);
    }

    /// The first step of such a run, or else of the longest that it found.
    Order best() {
        survives(0);
        return best_;
    }

private:
    static constexpr int most_steps_tried = 300;
    static constexpr int throwing_range = 5;  ///< In cells.

    bool survives(int depth) {
        const State& state = states_[depth];
        if (depth == horizon || state.outcome == Outcome::won) return true;
        for (const Order order : orders_for(state)) {
            if (++steps_tried_ > most_steps_tried) return false;
            if (depth == 0) first_ = order;
            State& next = states_[depth + 1] = state;
            int ticks = 0;
            for (;
                 ticks < player_step_ticks && next.outcome == Outcome::running && next.wounds == state.wounds;
                 ++ticks)
                rules_.step(next, {order.heading, order.throws && ticks == 0});
            if (const int lived = depth * player_step_ticks + ticks; lived > longest_) {
                longest_ = lived;
                best_ = first_;
            }
            if (next.wounds != state.wounds || next.outcome == Outcome::lost || !survives(depth + 1))
                continue;
            best_ = first_;
            return true;
        }
        return false;
    }

    /// Towards the goal first, then standing still, then the other ways.
    [[nodiscard]] std::vector<Order> orders_for(const State& state) const {
        const Player& player = state.player;
        const Heading onward = board_.way_to(player.cell(), goal_of(state), player.heading);
        std::vector<Order> orders;
        for (const Side side : {Side::ahead, Side::left, Side::right, Side::back}) {
            const Heading way = turned(onward, side);
            if (board_.is_open(player.cell(), way)) orders.push_back({way, has_target(state, way)});
            if (side == Side::ahead) orders.push_back({std::nullopt, has_target(state, player.heading)});
        }
        return orders;
    }

    [[nodiscard]] Vec2 goal_of(const State& state) const {
        if (detour_) return *detour_;
        const auto distance = [&](Vec2 cell) { return board_.distance(state.player.cell(), cell); };
        if (state.player.hearts < most_hearts && !state.hearts.empty()) {
            const Vec2 heart = std::ranges::min(state.hearts, {}, distance);
            if (distance(heart) != Board::unreachable) return heart;
        }
        return state.gems.empty() ? board_.exit() : std::ranges::min(state.gems, {}, distance);
    }

    [[nodiscard]] bool has_target(const State& state, Heading way) const {
        const Vec2 cell = state.player.cell();
        return std::ranges::any_of(state.packs, [&](const Pack& pack) {
            return std::ranges::any_of(pack.monsters, [&](const Monster& monster) {
                const std::int64_t ahead = dot(monster.cell - cell, step_of(way));
                return monster.sleep == 0 && ahead > 0 && ahead <= throwing_range &&
                       board_.is_in_sight(cell, monster.cell);
            });
        });
    }

    const Rules& rules_;
    const Board& board_;
    std::optional<Vec2> detour_;             ///< A cell to make for, in place of the gems.
    std::array<State, horizon + 1> states_;  ///< By depth.
    Order first_;
    Order best_;
    int longest_ = 0;  ///< In ticks.
    int steps_tried_ = 0;
};

class Dodger final : public session::Agent {
public:
    explicit Dodger(std::uint64_t seed) : seed_(seed) {}

    Decision decide(const session::Match& any_match) override {
        const Match& match = Match::of(any_match);
        if (!match.state().player.is_on_cell()) return {0, mind::Will::chosen, "walking"};
        const Order order =
            Lookahead(match.rules(), match.state(), scramble(seed_ + match.tick()), detour_in(match)).best();
        return {order.command(), mind::Will::chosen,
                order.throws    ? "throwing"
                : order.heading ? "walking"
                                : "waiting"};
    }

    void transfer(Archive& archive) override { archive("gems", gems_, "since", since_); }

private:
    /// A monster that lies in wait can hold him off for ever. So while he gains nothing, he spends a third of
    /// his time going somewhere else.
    std::optional<Vec2> detour_in(const Match& match) {
        constexpr int spell_ticks = 4 * tick_rate;
        const auto gems = static_cast<std::int32_t>(match.state().gems.size());
        if (std::exchange(gems_, gems) != gems || since_ > match.tick() || since_ < 0) since_ = match.tick();
        const int spell = (match.tick() - since_) / spell_ticks;
        if (spell < 3 || spell % 3 != 0) return std::nullopt;
        const std::vector<Vec2> cells = match.rules().board.cells_of(symbol::floor);
        if (cells.empty()) return std::nullopt;
        return cells[Random(seed_ + spell).below(static_cast<int>(cells.size()))];
    }

    std::uint64_t seed_;
    std::int32_t gems_ = 0;
    Tick since_ = 0;  ///< When he last took a gem.
};

class CreatureOfHabit final : public session::Agent {
public:
    CreatureOfHabit(Side habit, std::uint64_t seed) : habit_(habit), random_(seed) {}

    Decision decide(const session::Match& any_match) override {
        constexpr int habit_percent = 80;
        const Match& match = Match::of(any_match);
        const Player& player = match.state().player;
        if (!player.is_on_cell()) return {0, mind::Will::chosen, "walking"};
        std::vector<Heading> ways;
        for (const Side side : {Side::left, Side::ahead, Side::right}) {
            const Heading way = turned(player.heading, side);
            if (match.rules().board.is_open(player.cell(), way)) ways.push_back(way);
        }
        if (ways.empty()) ways.push_back(turned(player.heading, Side::back));
        const Heading usual = habit_ == Side::left ? ways.front() : ways.back();
        const Heading way =
            random_.percent(habit_percent) ? usual : ways[random_.below(static_cast<int>(ways.size()))];
        return {Order{way}.command(), mind::Will::chosen, "walking"};
    }

    void transfer(Archive& archive) override { archive("random", random_); }

private:
    Side habit_;
    Random random_;
};

}  // namespace

std::unique_ptr<session::Agent> make_dodger(std::uint64_t seed) {
    return std::make_unique<Dodger>(seed);
}

std::unique_ptr<session::Agent> make_creature_of_habit(Side habit, std::uint64_t seed) {
    return std::make_unique<CreatureOfHabit>(habit, seed);
}

}  // namespace foothold::maze
