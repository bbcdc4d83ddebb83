#include "maze/rules/rules.hpp"
#include "maze/rules/turn.hpp"

namespace foothold::maze {
namespace {

/// Things nearer than this many units touch. No two close by twice as much in a tick, so none pass through.
constexpr int reach = 8;
constexpr int cooldown_ticks = 8;

bool touches(Vec2 one, Vec2 other) {
    return Board::steps_in(one - other) < reach;
}

/// One tick.
class Stepper {
public:
    Stepper(const Rules& rules, State& state)
        : rules_(rules), board_(rules.board), state_(state), player_(state.player) {}

    void step(Order order) {
        if (state_.tick % beat_ticks == 0) run_scripts();
        ++state_.tick;
        walk(order.heading);
        recover();
        if (order.throws) throw_spark();
        collect();
        fly_shots();
        meet_monsters();
        if (player_.hearts == 0 || state_.tick == last_tick) {
            state_.outcome = Outcome::lost;
        } else if (state_.gems.empty() && player_.at == board_.exit() * cell_units) {
            state_.outcome = Outcome::won;
        }
    }

private:
    void run_scripts() {
        for (std::size_t breed = 0; breed < breeds.size(); ++breed) {
            Turn turn{board_, state_, breed};
            begin_beat(turn);
            turn.pack().troop.tick(instructions(), turn);
        }
    }

    /// Between cells he can only turn back.
    void walk(std::optional<Heading> wanted) {
        if (player_.is_on_cell()) {
            if (!wanted || !board_.is_open(player_.cell(), *wanted)) return;
            show_choice(*wanted);
            player_.heading = *wanted;
        } else if (wanted == turned(player_.heading, Side::back)) {
            player_.heading = *wanted;
        }
        player_.at += step_of(player_.heading) * player_speed;
    }

    void show_choice(Heading taken) {
        std::optional<Heading> leftmost;
        std::optional<Heading> rightmost;
        for (const Side side : {Side::left, Side::ahead, Side::right}) {
            if (!board_.is_open(player_.cell(), turned(player_.heading, side))) continue;
            rightmost = turned(player_.heading, side);
            if (!leftmost) leftmost = rightmost;
        }
        if (leftmost == rightmost || (taken != leftmost && taken != rightmost)) return;
        for (Pack& pack : state_.packs) {
            for (Monster& monster : pack.monsters)
                monster.noticed = taken == leftmost ? Choice::leftmost : Choice::rightmost;
        }
    }

    void recover() {
        if (player_.cooldown > 0) --player_.cooldown;
        if (player_.grace > 0) --player_.grace;
        if (player_.sparks < most_sparks && ++player_.recharge == recharge_ticks) {
            ++player_.sparks;
            player_.recharge = 0;
        }
    }

    void throw_spark() {
        if (player_.sparks == 0 || player_.cooldown > 0) return;
        --player_.sparks;
        player_.cooldown = cooldown_ticks;
        state_.shots.push_back({player_.at, player_.heading});
    }

    void collect() {
        const auto is_here = [cell = player_.cell()](Vec2 item) { return item == cell; };
        std::erase_if(state_.gems, is_here);
        if (player_.hearts < most_hearts && std::erase_if(state_.hearts, is_here) > 0) ++player_.hearts;
    }

    void fly_shots() {
        for (Shot& shot : state_.shots) shot.at += step_of(shot.heading) * shot.speed();
        std::erase_if(state_.shots, [&](const Shot& shot) {
            if (!board_.is_open(nearest_cell(shot.at))) return true;
            if (shot.owner == Shot::players) return banish_at(shot.at);
            return touches(shot.at, player_.at) && wound({shot.owner, true});
        });
    }

    /// Calls `act` with the breed and number of each waking monster that touches `at`, until it gives true.
    template <class Act>
    bool any_monster_at(Vec2 at, const Act& act) {
        for (std::size_t breed = 0; breed < breeds.size(); ++breed) {
            const std::vector<Monster>& monsters = state_.packs[breed].monsters;
            for (mind::Monster index = 0; index < monsters.size(); ++index) {
                if (monsters[index].sleep == 0 && touches(monsters[index].at(state_.tick), at) &&
                    act(breed, index))
                    return true;
            }
        }
        return false;
    }

    bool banish_at(Vec2 at) {
        return any_monster_at(at, [&](std::size_t breed, mind::Monster index) {
            send_home(breed, index);
            ++state_.banished;
            return true;
        });
    }

    void meet_monsters() {
        any_monster_at(player_.at, [&](std::size_t breed, mind::Monster index) {
            if (wound({static_cast<std::uint8_t>(breed)})) send_home(breed, index);
            return true;
        });
    }

    bool wound(Wound cause) {
        if (player_.grace > 0) return false;
        --player_.hearts;
        player_.grace = grace_ticks;
        ++state_.wounds;
        state_.last_wound = cause;
        return true;
    }

    /// It begins its script again when it wakes, and keeps what it has learned.
    void send_home(std::size_t breed, mind::Monster index) {
        Monster& monster = state_.packs[breed].monsters[index];
        monster.from = monster.via = monster.cell = rules_.homes[breed][index];
        monster.sleep = banished_beats;
        state_.packs[breed].troop.restart(index);
    }

    const Rules& rules_;
    const Board& board_;
    State& state_;
    Player& player_;
};

}  // namespace

void Rules::step(State& state, Order order) const {
    Stepper(*this, state).step(order);
}

std::int32_t Rules::score_of(const State& state) const {
    constexpr int for_gem = 100;
    constexpr int for_monster = 25;
    constexpr int for_heart = 250;
    constexpr int for_second = 10;
    constexpr int par_seconds = 120;
    const int bonus =
        state.player.hearts * for_heart + std::max(0, par_seconds - state.tick / tick_rate) * for_second;
    return static_cast<int>(gems - state.gems.size()) * for_gem + state.banished * for_monster +
           (state.outcome == Outcome::won ? bonus : 0);
}

}  // namespace foothold::maze
