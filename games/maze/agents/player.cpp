#include "maze/agents/player.hpp"

#include "maze/match.hpp"

namespace foothold::maze {
namespace {

constexpr int throw_control = headings.size();
constexpr int tap_ticks = player_step_ticks + 2;

class Hands final : public session::Agent {
public:
    explicit Hands(const session::Pad& pad) : pad_(pad) {}

    session::Decision decide(const session::Match& any_match) override {
        const Match& match = Match::of(any_match);
        const Player& player = match.state().player;
        const auto can_take = [&](Heading way) {
            return player.is_on_cell() ? match.rules().board.is_open(player.cell(), way)
                                       : way == turned(player.heading, Side::back);
        };

        Order order;
        for (const int control : pad_.pressed) {
            order.throws |= control == throw_control;
            if (control != throw_control) tap_ = {headings[control], tap_ticks};
        }
        for (const int control : pad_.held) {
            order.throws |= control == throw_control;
            // Between cells, a newer key that he is already following holds off an older one for the way
            // back.
            if (control != throw_control && (can_take(headings[control]) ||
                                             (!player.is_on_cell() && headings[control] == player.heading)))
                order.heading = headings[control];
        }
        if (tap_.ticks_left > 0 && can_take(tap_.heading)) {
            order.heading = tap_.heading;
            tap_.ticks_left = 0;
        }
        tap_.ticks_left = std::max(0, tap_.ticks_left - 1);
        return {order.command(), mind::Will::chosen, "steering"};
    }

private:
    struct Tap {
        Heading heading = Heading::up;
        int ticks_left = 0;
    };

    const session::Pad& pad_;
    Tap tap_;
};

}  // namespace

std::vector<session::Control> controls() {
    return {{"up", "Up", {"Up", "W"}, {"dpup", "-lefty"}},
            {"right", "Right", {"Right", "D"}, {"dpright", "+leftx"}},
            {"down", "Down", {"Down", "S"}, {"dpdown", "+lefty"}},
            {"left", "Left", {"Left", "A"}, {"dpleft", "-leftx"}},
            {"throw", "Throw a spark", {"Space", "Z"}, {"a"}}};
}

std::unique_ptr<session::Agent> make_player(const session::Pad& pad) {
    return std::make_unique<Hands>(pad);
}

}  // namespace foothold::maze
