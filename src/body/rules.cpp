#include "body/rules.hpp"

#include <cmath>

#include "body/collider.hpp"
#include "body/motion.hpp"
#include "body/placement.hpp"

namespace foothold {
namespace {

// How many cells beyond an open edge a body may go and still come back. Springs throw far above a level.
constexpr int open_side_cells = 8;
constexpr int open_top_cells = 64;

constexpr Materials only_if(bool condition, Materials materials) {
    return condition ? materials : 0;
}

Materials unmodelled_by(const BodySpec& spec, const Terrain& terrain) {
    const bool springs_have_speeds = std::ranges::all_of(terrain.springs(), [&](const Spring& spring) {
        return motion::spring_speed(spec, spring.speed) > 0;
    });
    return terrain.present() &
           (only_if(spec.swim.speed == 0, material::water) |
            only_if(spec.run.ice_acceleration == 0, material::ice) |
            only_if(!springs_have_speeds, material::spring) | only_if(!spec.teleports, material::teleporter));
}

Rect alive_area(const Terrain& terrain) {
    const Edges& edges = terrain.edges();
    const int side = open_side_cells * terrain.cell_width();
    return {edges.left == Edge::open ? -side : 0,
            edges.top == Edge::open ? -open_top_cells * terrain.cell_height() : 0,
            terrain.width() + (edges.right == Edge::open ? side : 0), terrain.height()};
}

}  // namespace

BodyRules::BodyRules(const BodySpec& body, const Level& level)
    : spec(body),
      terrain(level),
      unmodelled(unmodelled_by(spec, terrain)),
      harmful(material::deadly | material::unexplained | unmodelled),
      holdable(terrain.present() & (only_if(spec.climb.ladder_speed > 0, material::ladder) |
                                    only_if(spec.climb.rope_speed > 0, material::rope))),
      all_floors(material::solid | material::one_way_top | material::no_drop_top |
                 only_if(spec.climb.ladder_speed > 0, material::ladder_top)),
      floors_with_down(all_floors & ~material::ladder_top &
                       ~only_if(spec.fall.drops_through, material::one_way_top)),
      alive(alive_area(terrain)),
      buttons_used(button::left | button::right | button::jump),
      follows_slopes(spec.run.step_height > 0 && ((terrain.present() & material::partial) != 0 ||
                                                  terrain.cell_height() <= spec.run.step_height)) {
    const Materials active = terrain.present() & ~unmodelled;
    const bool crawls = spec.crawl.height > 0;
    if (holdable != 0 || (active & material::teleporter) != 0) buttons_used |= button::up;
    if (holdable != 0 || crawls || (active & all_floors & ~floors_with_down) != 0)
        buttons_used |= button::down;
    if (spec.dash.speed > 0) buttons_used |= button::a;

    const bool wraps = level.edges.left == Edge::wrap || level.edges.top == Edge::wrap;
    plain = holdable == 0 && !follows_slopes && !crawls && !wraps && spec.dash.speed == 0 &&
            spec.wall_jump.speed == 0 && spec.wall_jump.slide_speed == 0 && !spec.climb.grabs_ledges &&
            (unmodelled & material::ice) == 0 &&
            (active & (material::water | material::ice | material::spring | material::teleporter)) == 0;

    for (const Teleporter& teleporter : level.teleporters) {
        const auto exit = nearest_fit(teleporter.exit, static_cast<float>(level.cell_width),
                                      static_cast<float>(level.cell_height),
                                      [&](Point feet) { return place(feet).has_value(); });
        teleporter_exits.push_back(exit ? place(*exit) : std::nullopt);
    }
}

std::optional<BodyState> BodyRules::place(Point feet) const {
    constexpr float limit = 1.5F * max_level_pixels;
    if (!(std::abs(feet.x) < limit && std::abs(feet.y) < limit)) return std::nullopt;
    BodyState state;
    state.x = static_cast<int>(std::floor(feet.x - static_cast<float>(spec.width) / 2 + 0.25F));
    state.y = static_cast<int>(std::lround(feet.y));
    const Collider collider(terrain, state, spec.width, spec.height);
    if (!collider.fits() || !collider.cover().overlaps(alive)) return std::nullopt;
    if ((collider.underfoot() & all_floors) != 0) motion::settle(spec, state, motion::stance::ground);
    const Materials touched = collider.touching();
    motion::set(state, motion::flag::hurt, (touched & harmful) != 0);
    motion::set(state, motion::flag::in_teleporter, (touched & material::teleporter) != 0);
    motion::set(state, motion::flag::in_water, (touched & material::water) != 0);
    return state;
}

}  // namespace foothold
