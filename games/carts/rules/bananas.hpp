#pragma once
#include "carts/rules/state.hpp"

namespace foothold::carts {

inline constexpr Build banana_build{3 * pixel, 50};
inline constexpr std::int32_t blast_radius = 30 * pixel;
inline constexpr std::int32_t slipping_speed = 5 * pixel / 4;
inline constexpr std::size_t peels_of_a_bomb = 6;
inline constexpr std::size_t most_bananas = 96;  ///< Past this, the oldest are swept up.

/// Tosses a bomb out behind the cart.
void drop_bomb(State& state, const Cart& cart);

/// A tick of fuses and peels. A blast or a peel spins any cart, its owner's too.
void move_bananas(const Shop& shop, State& state);

}  // namespace foothold::carts
