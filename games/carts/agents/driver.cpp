#include "carts/agents/driver.hpp"

#include <cstdlib>

#include "carts/rules/bananas.hpp"
#include "carts/rules/cans.hpp"

namespace foothold::carts {
namespace {

constexpr Tick patience = 40;
constexpr Tick foresight = 24;

/// The first corner that it has not as good as reached.
Vec2 aim_of(const Cart& cart, std::span<const Vec2> route) {
    while (route.size() > 1 && is_within(route[0], in_pixels(cart.at), 6)) route = route.subspan(1);
    return route[0] * pixel;
}

/// Finds the first thing that a cart would hit, at the velocity that it wants, before it gets to its aim.
class Lookout {
public:
    Lookout(Vec2 at, Vec2 velocity, Tick ticks) : at_(at), velocity_(velocity), soonest_(ticks) {}

    void watch(const Disc& thing, std::int32_t radius) {
        const Vec2 apart = thing.at - at_;
        const Vec2 closing = velocity_ - thing.velocity;
        if (dot(apart, closing) <= 0) return;
        const std::int64_t ticks = dot(apart, closing) / squared(closing);
        if (ticks >= soonest_) return;
        const std::int32_t room = cart_radius + radius + 3 * pixel;
        const auto miss = static_cast<std::int32_t>(cross(closing, apart) / length(closing));
        if (std::abs(miss) >= room) return;
        soonest_ = static_cast<Tick>(ticks);
        const std::int32_t needed = turn_between(0, angle_of({length(apart), 2 * (room - std::abs(miss))}));
        swerve_ = miss > 0 ? -needed : needed;
    }

    /// The turn that avoids it; 0 if there is nothing.
    [[nodiscard]] std::int32_t swerve() const { return swerve_; }

private:
    Vec2 at_;
    Vec2 velocity_;
    Tick soonest_;
    std::int32_t swerve_ = 0;
};

Angle avoiding(const Race& race, const State& state, const Cart& cart, Vec2 to_aim, std::int32_t speed) {
    const Angle course = angle_of(to_aim);
    Lookout lookout(cart.at, step_along(course, speed), std::min(foresight, length(to_aim) / speed));
    for (const Cart& other : state.carts) {
        if (other.is_shopping()) lookout.watch(other, cart_radius);
    }
    for (const Banana& banana : state.bananas) lookout.watch(banana, banana_build.radius);
    for (std::size_t stack = 0; stack < race.shop.stacks.size(); ++stack) {
        if (state.standing[stack] != 0) lookout.watch({race.shop.stacks[stack], {}}, stack_radius);
    }
    const auto swerved = static_cast<Angle>(course + lookout.swerve());
    return race.shop.is_solid(cell_of(cart.at + step_along(swerved, tile))) ? course : swerved;
}

/// Whether it is about to cross a peel, too late to swerve, at close to a speed that would spin it.
bool would_slip(const State& state, const Cart& cart) {
    if (state.bananas.empty() || is_within(cart.velocity, {}, slipping_speed * 5 / 6)) return false;
    return std::ranges::any_of(state.bananas, [&](const Banana& banana) {
        constexpr std::int32_t room = cart_radius + banana_build.radius + 2 * pixel;
        const auto is_met_in = [&](Tick ticks) {
            return is_within(cart.at + cart.velocity * ticks, banana.at, room);
        };
        return !banana.is_bomb && (is_met_in(3) || is_met_in(7) || is_met_in(11));
    });
}

Command buttons_for(const Race& race, const State& state, int seat, std::span<const Vec2> route) {
    const Cart& cart = state.carts[seat];
    const Character& character = race.character(seat);
    const Vec2 to_aim = aim_of(cart, route) - cart.at;
    const Angle course = avoiding(race, state, cart, to_aim, character.top_speed);
    // It leans against its slide.
    const Angle heading = angle_of(step_along(course, 2 * character.top_speed) - cart.velocity);
    const std::int32_t error = std::abs(turn_between(cart.heading, course));

    // Too fast for the turn, it would circle its aim for ever or run wide into the shelves.
    const std::int32_t speed = cart.forward_speed();
    const std::int32_t circle = speed * degrees(150) / character.turning;  // Its width, with the slide.
    const bool would_overshoot =
        error > degrees(80) || length(to_aim) + cart_radius < step_along(error, circle).y;
    const bool must_brake =
        (would_overshoot && speed > character.top_speed * 2 / 5) || would_slip(state, cart);
    const Command pedal = must_brake ? button::brake : error < degrees(80) ? button::throttle : 0;
    return pedal | steer_to(cart, heading);
}

}  // namespace

Command steer_to(const Cart& cart, Angle heading) {
    // Let go now, the wheel would still carry it through twice its swing.
    const std::int32_t error = turn_between(cart.heading, heading) - 2 * cart.swing;
    return error > degrees(2) ? button::right : error < -degrees(2) ? button::left : 0;
}

Command Driver::follow(const Race& race, const State& state, int seat, std::span<const Vec2> route) {
    const Cart& cart = state.carts[seat];
    if (!Bounds::around(cart.at, {tile / 2, tile / 2}).holds(anchor_)) {
        anchor_ = cart.at;
        ticks_at_anchor_ = 0;
    }
    const Command command = route.empty() ? button::throttle : buttons_for(race, state, seat, route);
    if ((command & button::throttle) != 0 && !is_stuck()) ++ticks_at_anchor_;
    return command;
}

Command Driver::back_out(const Cart& cart, std::span<const Vec2> route) {
    ticks_at_anchor_ = 0;
    return button::brake |
           (route.empty() ? button::right : steer_to(cart, angle_of(aim_of(cart, route) - cart.at)));
}

bool Driver::is_stuck() const {
    return ticks_at_anchor_ >= patience;
}

}  // namespace foothold::carts
