#include "carts/agents/player.hpp"

#include <cstdlib>

#include "carts/agents/driver.hpp"
#include "carts/match.hpp"

namespace foothold::carts {
namespace {

/// In the order of Player::controls().
enum class Key : std::uint8_t { up, down, left, right, throttle, brake, use, arrows };

bool has(const std::vector<int>& keys, Key key) {
    return std::ranges::find(keys, static_cast<int>(key)) != keys.end();
}

/// The place of the chosen value among those of one preference.
unsigned chosen(const session::Options& options, std::size_t preference) {
    const session::Choice choice = Player::preferences()[preference];
    const auto option = options.find(choice.key);
    if (option == options.end()) return 0;
    return (std::ranges::find(choice.values, option->second) - choice.values.begin()) % choice.values.size();
}

Command head_for(const Cart& cart, Vec2 way) {
    if (way == Vec2{}) return 0;
    const bool is_behind = std::abs(turn_between(cart.heading, angle_of(way))) > degrees(100);
    const Command pedal = !is_behind ? button::throttle : cart.forward_speed() > pixel ? button::brake : 0;
    return pedal | steer_to(cart, angle_of(way));
}

}  // namespace

std::vector<session::Control> Player::controls() {
    return {
        {"up", "Up (go)", {"Up", "W"}, {"dpup", "-lefty"}},
        {"down", "Down (brake)", {"Down", "S"}, {"dpdown", "+lefty"}},
        {"left", "Left", {"Left", "A"}, {"dpleft", "-leftx"}},
        {"right", "Right", {"Right", "D"}, {"dpright", "+leftx"}},
        {"throttle", "Go", {"X"}, {"a"}},
        {"brake", "Brake and reverse", {"Z"}, {"b"}},
        {"use", "Use the power-up", {"Space"}, {"x", "rightshoulder"}},
        {"arrows", "Change the arrows", {"M"}, {"y"}},
    };
}

std::vector<session::Choice> Player::preferences() {
    return {
        {"steering",
         "Steering",
         {"wheel", "point"},
         "With the wheel, Up goes, Down brakes, and Left and Right turn. Or point the way that you want to "
         "go."},
        {"arrows",
         "Arrows to",
         {"rivals", "nothing", "both", "items"},
         "Arrows at the edge of the screen, to rivals and to the dearest items that are out of sight."},
    };
}

Player::Player(int seat, const session::Pad& pad, const session::Options& preferences)
    : seat_(seat), pad_(pad), points_(chosen(preferences, 0) == 1), arrows_(chosen(preferences, 1)) {}

session::Decision Player::decide(const session::Match& match) {
    if (has(pad_.pressed, Key::arrows)) ++arrows_;
    const Cart& cart = Match::of(match).state().carts[seat_];
    if (match.tick() < countdown) return {0, mind::Will::forced, "waiting for the start"};
    if (!cart.is_shopping()) return {0, mind::Will::forced, "finished"};
    if (cart.spin > 0) return {0, mind::Will::forced, "spinning"};

    const auto when = [&](Key key, int value) {
        return has(pad_.held, key) || has(pad_.pressed, key) ? value : 0;
    };
    int command = when(Key::throttle, button::throttle) | when(Key::brake, button::brake);
    if (has(pad_.pressed, Key::use)) command |= button::use;
    if (points_) {
        command |=
            head_for(cart, {when(Key::right, 1) - when(Key::left, 1), when(Key::down, 1) - when(Key::up, 1)});
    } else {
        command |= when(Key::up, button::throttle) | when(Key::down, button::brake) |
                   when(Key::left, button::left) | when(Key::right, button::right);
    }
    // The brake wins, so that a player need not let go of the throttle.
    if ((command & button::brake) != 0) command &= ~button::throttle;
    return {static_cast<Command>(command), mind::Will::chosen, "driving"};
}

}  // namespace foothold::carts
