#pragma once
#include "carts/show/shot.hpp"

/// What a bot has in mind.
namespace foothold::carts {

/// In the order of debug_switches().
enum class Overlay : std::uint8_t { waypoints, links, sweep, view, candidates, route, whole_shop };

[[nodiscard]] std::vector<session::Switch> debug_switches();
[[nodiscard]] bool is_on(const session::Viewpoint& viewpoint, Overlay overlay);

/// The seats that can be inspected, as Inspection::subjects has them: those of bots first.
[[nodiscard]] std::vector<std::size_t> subject_seats(const State& state, const session::Viewpoint& viewpoint);

/// Both are about the cart that the shot follows. Where no bot here drives it, only the waypoints are drawn.
void draw_mind(scene::Figures& figures, const Shot& shot, const WaypointGraph& graph,
               const session::Viewpoint& viewpoint);
[[nodiscard]] std::vector<session::Readout> readouts_of(const Match& match, std::size_t seat,
                                                        const session::Viewpoint& viewpoint);

}  // namespace foothold::carts
