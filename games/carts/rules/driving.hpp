#pragma once
#include "carts/rules/state.hpp"

namespace foothold::carts {

/// A tick of one cart's steering, motor and wheels.
void drive(const Race& race, std::size_t seat, Cart& cart, Command command);

/// Bounces apart the carts that touch.
void jostle(const Race& race, std::span<Cart> carts);

}  // namespace foothold::carts
