#pragma once
#include <foothold/kit/game.hpp>

namespace foothold::carts {

/// A supermarket for four carts: departments of shelves, freezers and stalls, with the starts and three
/// checkout lanes along the front.
[[nodiscard]] session::LevelText generate_shop(std::uint64_t seed);

}  // namespace foothold::carts
