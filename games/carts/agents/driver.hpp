#pragma once
#include "carts/rules/state.hpp"

namespace foothold::carts {

/// The buttons that turn a cart to a heading, allowing for the swing that it has.
[[nodiscard]] Command steer_to(const Cart& cart, Angle heading);

/// Turns a route into throttle and steering.
class Driver {
public:
    /// `route` has its corners in pixels, and may be empty. It swerves round carts, peels and stacks.
    [[nodiscard]] Command follow(const Race& race, const State& state, int seat, std::span<const Vec2> route);
    /// Reverses, and swings round to face the route.
    [[nodiscard]] Command back_out(const Cart& cart, std::span<const Vec2> route);

    /// It has been following for a while, and has got nowhere.
    [[nodiscard]] bool is_stuck() const;

    void transfer(Archive& archive) { archive("anchor", anchor_, "ticks_at_anchor", ticks_at_anchor_); }

private:
    Vec2 anchor_;
    std::uint8_t ticks_at_anchor_ = 0;
};

}  // namespace foothold::carts
