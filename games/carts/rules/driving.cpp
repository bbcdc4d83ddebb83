#include "carts/rules/driving.hpp"

#include <cstdlib>

namespace foothold::carts {
namespace {

constexpr std::int32_t braking = 26;
constexpr std::int32_t reverse_speed = pixel;
constexpr std::int32_t least_ram = pixel / 4;  ///< A gentler touch is only leaning.

int axis(Command command, Command less, Command more) {
    return static_cast<int>((command & more) != 0) - static_cast<int>((command & less) != 0);
}

/// The wheel eases over, so that a tap makes a fine correction. Castors let a cart turn even at rest.
void steer(Cart& cart, const Character& character, int way) {
    const std::int32_t pace = std::min(std::abs(cart.forward_speed()) * 200 / character.top_speed, 100);
    const std::int32_t wanted = way * character.turning * (200 + pace) / 300;
    cart.swing = (2 * cart.swing + wanted) / 3;
    cart.heading = static_cast<Angle>(cart.heading + cart.swing);
}

std::int32_t change_of_speed(const Cart& cart, const Character& character, int pedal) {
    const std::int32_t speed = cart.forward_speed();
    if (pedal < 0) return speed > 0 ? -braking : (-reverse_speed - speed) / 12;
    if (cart.boost > 0) return (character.top_speed * 8 / 5 - speed) / 8;
    if (pedal > 0) return (character.top_speed - speed) / character.pick_up + 1;
    return -speed / 48 - std::clamp(speed, -2, 2);
}

}  // namespace

void drive(const Race& race, std::size_t seat, Cart& cart, Command command) {
    const Character& character = race.character(seat);
    const int pedal = axis(command, button::brake, button::throttle);
    const bool is_driven = pedal != 0 && cart.fuel > 0 && cart.spin == 0;
    cart.fuel = std::max(cart.fuel - (is_driven ? driving_burn : idle_burn), 0);
    if (cart.spin > 0) {
        --cart.spin;
        cart.swing = 0;
        cart.heading = static_cast<Angle>(cart.heading + cart.spin * degrees(1) * 3 / 5);
        cart.velocity -= cart.velocity / 24;
    } else {
        steer(cart, character, axis(command, button::left, button::right));
        // The wheels turn some of a sideways slide into speed ahead, and scrub some more of it off.
        const Vec2 side = step_along(static_cast<Angle>(cart.heading + quarter_turn), tile);
        const auto slide = static_cast<std::int32_t>(dot(cart.velocity, side) / tile);
        const std::int32_t scrubbed = slide / 5 + std::clamp(slide, -2, 2);
        const std::int32_t carried = is_driven && pedal > 0 ? std::abs(scrubbed) / 8 : 0;
        cart.velocity +=
            step_along(cart.heading, change_of_speed(cart, character, is_driven ? pedal : 0) + carried) -
            scaled(side, scrubbed, tile);
    }
    cart.boost = std::max(cart.boost - 1, 0);
    cart.velocity = limited(cart.velocity);
    cart.jolt = shift(race.shop, cart, race.build(seat), cart.velocity);
}

void jostle(const Race& race, std::span<Cart> carts) {
    for (std::size_t i = 0; i < carts.size(); ++i) {
        for (std::size_t j = i + 1; j < carts.size(); ++j) {
            Cart& a = carts[i];
            Cart& b = carts[j];
            if (!a.is_shopping() || !b.is_shopping() || !is_within(a.at, b.at, 2 * cart_radius)) continue;
            const std::int32_t speed = collide(a, race.build(i), b, race.build(j));
            a.jolt = std::max(a.jolt, speed);
            b.jolt = std::max(b.jolt, speed);
            if (speed >= least_ram) {
                a.rammed |= 1U << j;
                b.rammed |= 1U << i;
            }
            const Vec2 push = step_along(angle_of(b.at - a.at), cart_radius - length(b.at - a.at) / 2);
            shift(race.shop, a, race.build(i), -push);
            shift(race.shop, b, race.build(j), push);
        }
    }
}

}  // namespace foothold::carts
