#include "maze/rules/turn.hpp"

#include <utility>

namespace foothold::maze {
namespace {

constexpr int forecast_steps = 32;
/// A monster does not wake with the player fewer steps than this from it.
constexpr int waking_room = 3;

struct Cut {
    std::string_view name;
    Side habit;
};
constexpr auto cuts =
    std::to_array<Cut>({{"CUT LEFT", Side::left}, {"CUT AHEAD", Side::ahead}, {"CUT RIGHT", Side::right}});

/// One monster in its turn. A test gives what it leaves in the register.
class Actor {
public:
    Actor(const Turn& turn, mind::Monster monster)
        : turn_(turn), board_(turn.board), player_(turn.state.player), me_(turn.pack().monsters[monster]) {}

    [[nodiscard]] bool range() const { return !board_.is_in_sight(me_.cell, player_.cell()); }
    [[nodiscard]] bool search(Side side) const { return board_.is_open(me_.cell, turned(me_.heading, side)); }
    [[nodiscard]] bool verify(Side side) const {
        return dot(player_.cell() - me_.cell, step_of(turned(me_.heading, side))) <= 0;
    }
    [[nodiscard]] bool type() const { return dot(me_.cell - player_.cell(), step_of(player_.heading)) <= 0; }
    [[nodiscard]] bool near(int steps) const { return board_.distance(me_.cell, player_.cell()) > steps; }
    [[nodiscard]] bool chance(int percent) { return !me_.random.percent(percent); }
    [[nodiscard]] std::uint8_t watch() {
        return static_cast<std::uint8_t>(std::exchange(me_.noticed, Choice::none));
    }

    void step(Side side) {
        if (me_.via != me_.cell || !search(side)) return;
        const bool is_first = me_.from == me_.via;
        me_.cell += step_of(turned(me_.heading, side));
        if (is_first) me_.via = me_.cell;
    }
    void turn(Side side) { me_.heading = turned(me_.heading, side); }
    void fire() {
        if (std::exchange(me_.has_fired, true)) return;
        turn_.state.shots.push_back(
            {me_.cell * cell_units, me_.heading, static_cast<std::uint8_t>(turn_.breed)});
    }

    void wander() {
        Side chosen = Side::back;
        int ways = 0;
        for (const Side side : {Side::left, Side::ahead, Side::right}) {
            if (search(side) && me_.random.below(++ways) == 0) chosen = side;
        }
        turn(chosen);
    }
    void track() { me_.heading = board_.way_to(me_.cell, player_.cell(), me_.heading); }
    /// Makes for the first cell of the player's way that it can reach before he does, or else the one where
    /// it is least late. From there it goes to meet him.
    void cut(Side habit) {
        const std::vector<Vec2> way = forecast(board_, player_, habit);
        const auto lateness = [&](int step) {
            return std::max(0, board_.distance(me_.cell, way[step]) * beat_ticks - step * player_step_ticks);
        };
        int best = 0;
        for (int step = 1; step < std::ssize(way); ++step) {
            if (lateness(step) < lateness(best)) best = step;
        }
        if (way[best] == me_.cell && best > 0) --best;
        me_.heading = board_.way_to(me_.cell, way[best], me_.heading);
    }

private:
    const Turn& turn_;
    const Board& board_;
    const Player& player_;
    Monster& me_;
};

mind::Instructions<Turn> make_instructions() {
    mind::Instructions<Turn> set;
    const auto define = [&](std::string_view name, auto member, auto... arguments) {
        set.define(name, [=](Turn& turn, mind::Monster monster) {
            return (Actor(turn, monster).*member)(arguments...);
        });
    };
    const auto define_with_number = [&](std::string_view name, auto member) {
        set.define(name, [=](Turn& turn, mind::Monster monster, std::uint8_t number) {
            return (Actor(turn, monster).*member)(number);
        });
    };
    define("RANGE", &Actor::range);
    define("MOVE", &Actor::step, Side::ahead);
    define("TURN LEFT", &Actor::turn, Side::left);
    define("TURN RIGHT", &Actor::turn, Side::right);
    define("SEARCH", &Actor::search, Side::ahead);
    define("SEARCH LEFT", &Actor::search, Side::left);
    define("SEARCH RIGHT", &Actor::search, Side::right);
    define("FIRE", &Actor::fire);
    define("VERIFY L", &Actor::verify, Side::left);
    define("VERIFY F", &Actor::verify, Side::ahead);
    define("TYPE", &Actor::type);
    define("STEP LEFT", &Actor::step, Side::left);
    define("STEP RIGHT", &Actor::step, Side::right);

    define("VERIFY R", &Actor::verify, Side::right);
    define_with_number("NEAR", &Actor::near);
    define_with_number("CHANCE", &Actor::chance);
    define("WATCH", &Actor::watch);
    define("WANDER", &Actor::wander);
    define("TRACK", &Actor::track);
    for (const Cut& cut : cuts) define(cut.name, &Actor::cut, cut.habit);
    return set;
}

}  // namespace

const mind::Instructions<Turn>& instructions() {
    static const mind::Instructions<Turn> set = make_instructions();
    return set;
}

void begin_beat(const Turn& turn) {
    Pack& pack = turn.pack();
    for (mind::Monster index = 0; index < pack.monsters.size(); ++index) {
        Monster& monster = pack.monsters[index];
        monster.from = monster.via = monster.cell;
        monster.has_fired = false;
        const bool has_room = turn.board.distance(monster.cell, turn.state.player.cell()) >= waking_room;
        if (monster.sleep > 1 || (monster.sleep == 1 && has_room)) --monster.sleep;
        pack.troop.pause(index, monster.sleep > 0);
    }
}

std::vector<Vec2> forecast(const Board& board, const Player& player, Side habit) {
    const Side second = habit == Side::ahead ? Side::left : Side::ahead;
    const Side third = habit == Side::right ? Side::left : Side::right;
    std::vector<Vec2> way;
    way.reserve(forecast_steps + 1);
    way.push_back(player.next_cell());
    Heading heading = player.heading;
    for (int step = 0; step < forecast_steps; ++step) {
        for (const Side side : {habit, second, third, Side::back}) {
            if (!board.is_open(way.back(), turned(heading, side))) continue;
            heading = turned(heading, side);
            way.push_back(way.back() + step_of(heading));
            break;
        }
    }
    return way;
}

std::optional<Side> habit_behind(mind::Op op) {
    for (const Cut& cut : cuts) {
        if (instructions()[op].name == cut.name) return cut.habit;
    }
    return std::nullopt;
}

}  // namespace foothold::maze
