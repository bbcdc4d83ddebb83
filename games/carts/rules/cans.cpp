#include "carts/rules/cans.hpp"

namespace foothold::carts {
namespace {

constexpr std::int32_t gravity = 28;
constexpr std::int32_t toppling_speed = pixel;  ///< Of a can. A slower one bounces off a stack.
constexpr Build stack_build{stack_radius, 0, 100};

/// Each can is kicked by the impact, outwards from where it landed, and by chance. Low cans take more of the
/// blow, and high ones are tossed higher.
void topple(const Shop& shop, State& state, std::size_t stack, const Disc& hitter) {
    state.standing[stack] = 0;
    const std::int32_t speed = length(hitter.velocity);
    for (const PlaceInStack& place : stack_places) {
        Can can{{shop.stacks[stack] + place.offset, {}}, place.tier * can_height};
        const auto any_way = static_cast<Angle>(state.random.next());
        const Vec2 by_chance = step_along(any_way, state.random.below(speed / 3 + pixel / 4));
        const Vec2 by_place = step_along(angle_of(can.at - hitter.at), speed / 2) + place.offset / 8;
        can.velocity = limited(scaled(hitter.velocity, 3 - place.tier, 4) + by_place + by_chance);
        can.rise = speed * (1 + place.tier) / 8 + state.random.below(pixel / 2);
        state.cans.push_back(can);
    }
}

void fly(Can& can) {
    if (can.height == 0 && can.rise == 0) return;
    can.rise = std::max(can.rise - gravity, -speed_limit);
    can.height = std::min(can.height + can.rise, highest_can);
    if (can.height > 0) return;
    can.height = 0;
    can.rise = can.rise < -4 * gravity ? -can.rise * 2 / 5 : 0;
}

void tumble(Can& can) {
    const std::int32_t speed = length(can.velocity);
    const auto nearest = static_cast<Angle>((can.tumble + quarter_turn / 2) / quarter_turn * quarter_turn);
    const std::int32_t turn = speed >= settling_speed
                                  ? (can.velocity.x < 0 ? -speed : speed) * 12
                                  : std::clamp(turn_between(can.tumble, nearest), -degrees(5), degrees(5));
    can.tumble = static_cast<Angle>(can.tumble + turn);
}

void roll(const Shop& shop, State& state, std::size_t index) {
    Can& can = state.cans[index];
    coast(shop, can, can_build, 28);
    for (Can& other : state.cans) {
        if (is_within(can.at, other.at, 2 * can_build.radius)) collide(can, can_build, other, can_build);
    }
    for (std::size_t stack = 0; stack < shop.stacks.size(); ++stack) {
        if (state.standing[stack] == 0) continue;
        const Disc before{can.at, can.velocity};
        Disc pile{shop.stacks[stack], {}};
        // This adds to the cans, so `can` must not be used again.
        if (collide(can, can_build, pile, stack_build) >= toppling_speed)
            return topple(shop, state, stack, before);
    }
}

}  // namespace

void move_cans(const Race& race, State& state) {
    for (std::size_t seat = 0; seat < state.carts.size(); ++seat) {
        Cart& cart = state.carts[seat];
        if (!cart.is_shopping()) continue;
        for (std::size_t stack = 0; stack < race.shop.stacks.size(); ++stack) {
            if (state.standing[stack] == 0 ||
                !is_within(cart.at, race.shop.stacks[stack], cart_radius + stack_radius))
                continue;
            topple(race.shop, state, stack, cart);
            cart.velocity = scaled(cart.velocity, 2, 3);
        }
        for (Can& can : state.cans) {
            if (is_within(cart.at, can.at, cart_radius + can_build.radius))
                can.rise =
                    std::max(can.rise, std::min(collide(cart, race.build(seat), can, can_build) / 3, pixel));
        }
    }
    for (std::size_t index = 0; index < state.cans.size(); ++index) {
        Can& can = state.cans[index];
        fly(can);
        if (can.velocity != Vec2{} || can.tumble % quarter_turn != 0) tumble(can);
        if (can.velocity != Vec2{}) roll(race.shop, state, index);
    }
}

}  // namespace foothold::carts
