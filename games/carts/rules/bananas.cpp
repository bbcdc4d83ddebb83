#include "carts/rules/bananas.hpp"

namespace foothold::carts {
namespace {

void spin(Cart& cart) {
    if (cart.spin == 0) cart.spin = spin_ticks;
    cart.boost = 0;
}

/// A slow cart only squashes a peel, so that one slip does not lead to another.
void tread_on(Banana& peel, std::span<Cart> carts) {
    for (Cart& cart : carts) {
        if (!cart.is_shopping() || !is_within(cart.at, peel.at, cart_radius + banana_build.radius)) continue;
        if (!is_within(cart.velocity, {}, slipping_speed)) spin(cart);
        peel.life = 0;
    }
}

void burst(State& state, Vec2 at) {
    for (Cart& cart : state.carts) {
        if (cart.is_shopping() && is_within(cart.at, at, blast_radius)) spin(cart);
    }
    auto way = static_cast<Angle>(state.random.next());
    for (std::size_t peel = 0; peel < peels_of_a_bomb; ++peel) {
        way = static_cast<Angle>(way + 2 * half_turn / peels_of_a_bomb);
        state.bananas.push_back(
            {{at, step_along(way, state.random.between(2 * pixel, 4 * pixel))}, peel_ticks});
    }
}

}  // namespace

void drop_bomb(State& state, const Cart& cart) {
    state.bananas.push_back({{cart.at, step_along(cart.heading, -3 * pixel / 2)}, fuse_ticks, true});
}

void move_bananas(const Shop& shop, State& state) {
    for (std::size_t index = 0, count = state.bananas.size(); index < count; ++index) {
        Banana& banana = state.bananas[index];
        coast(shop, banana, banana_build, 10);
        --banana.life;
        if (!banana.is_bomb) tread_on(banana, state.carts);
        if (banana.is_bomb && banana.life == 0) burst(state, banana.at);
    }
    std::erase_if(state.bananas, [](const Banana& banana) { return banana.life == 0; });
    if (state.bananas.size() > most_bananas)
        state.bananas.erase(state.bananas.begin(), state.bananas.end() - most_bananas);
}

}  // namespace foothold::carts
