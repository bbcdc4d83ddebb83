#pragma once
#include <foothold/kit/show.hpp>

/// A race of shopping carts round a supermarket.
namespace foothold::carts {

[[nodiscard]] const session::Game& game();
[[nodiscard]] const session::Show& show();

}  // namespace foothold::carts
