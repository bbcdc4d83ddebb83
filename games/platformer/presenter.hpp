#pragma once
#include <foothold/kit/show.hpp>

namespace foothold::platformer {

/// The debug layer's switches, in the order of their bits.
enum class Overlay : std::uint8_t { verdict, moves, routes, cells, budget };

/// Shows the level as the check's pictures do, in a view that follows the player. The check runs on a thread
/// of its own, from when the debug layer is first drawn.
[[nodiscard]] std::unique_ptr<session::Presenter> make_presenter();

}  // namespace foothold::platformer
