#include "body/rules.hpp"

#include <cmath>
#include <numeric>

#include "body/collider.hpp"
#include "body/motion.hpp"
#include "body/placement.hpp"

namespace foothold {
namespace {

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

/// A platform may move a body, and then add its speed to a jump.
int spare_reach(const Tracks& tracks, std::initializer_list<Fixed> speeds) {
    return std::max(speeds) / pixel + 2 * tracks.longest_stride() + 4;
}

}  // namespace

BodyRules::BodyRules(const BodySpec& body, const Level& level)
    : spec(body),
      terrain(level),
      tracks(level.platforms, spec.tick_rate),
      range(range_of(spec, terrain, tracks, level.course.start)),
      spare_reach_across_(
          spare_reach(tracks, {spec.run.speed, spec.swim.speed, spec.dash.speed, spec.wall_jump.push,
                               spec.climb.ladder_speed, spec.climb.rope_speed})),
      spare_reach_down_(spec.jump.ledge_help +
                        spare_reach(tracks, {spec.jump.speed, spec.air_jump.speed, spec.wall_jump.speed,
                                             spec.swim.jump_speed, spec.climb.ladder_speed, spec.fall.gravity,
                                             spec.fall.falling_gravity, spec.swim.gravity})) {
    suit_terrain();
    find_teleporter_exits();
}

void BodyRules::set_cell(Cell cell, Materials materials) {
    const Materials before = terrain.present();
    terrain.set_cell(cell, materials);
    if (terrain.present() != before) suit_terrain();
    find_teleporter_exits();
}

void BodyRules::suit_terrain() {
    unmodelled = unmodelled_by(spec, terrain);
    harmful = material::deadly | material::unexplained | unmodelled;
    holdable = terrain.present() & (only_if(spec.climb.ladder_speed > 0, material::ladder) |
                                    only_if(spec.climb.rope_speed > 0, material::rope));
    all_floors = material::solid | material::one_way_top | material::no_drop_top |
                 only_if(spec.climb.ladder_speed > 0, material::ladder_top);
    floors_with_down =
        all_floors & ~material::ladder_top & ~only_if(spec.fall.drops_through, material::one_way_top);
    follows_slopes =
        spec.run.step_height > 0 && ((terrain.present() & material::partial) != 0 || !tracks.empty() ||
                                     terrain.cell_height() <= spec.run.step_height);

    buttons_used = button::left | button::right | button::jump;
    const bool crawls = spec.crawl.height > 0;
    if (holdable != 0 || has(material::teleporter)) buttons_used |= button::up;
    if (holdable != 0 || crawls || spec.climb.grabs_ledges || has(all_floors & ~floors_with_down) ||
        (top_flags_of(tracks.materials()) & ~floors_with_down) != 0)
        buttons_used |= button::down;
    if (spec.dash.speed > 0) buttons_used |= button::a;

    const bool wraps = terrain.edges().left == Edge::wrap || terrain.edges().top == Edge::wrap;
    only_runs_and_jumps = holdable == 0 && !follows_slopes && !crawls && !wraps && spec.dash.speed == 0 &&
                          spec.jump.ledge_help == 0 && !uses_walls() &&
                          (terrain.present() & material::ice) == 0 &&
                          !has(material::water | material::spring | material::teleporter);
    plain = only_runs_and_jumps && tracks.empty();

    // Only the speeds that can come into play count. A walk into a slope that is too steep stops at a whole
    // pixel.
    grain = pixel;
    for (const Fixed speed :
         {spec.run.speed, spec.run.acceleration, spec.run.braking, spec.run.air_acceleration,
          spec.run.air_braking, has(material::ice) ? spec.run.ice_acceleration : 0,
          has(material::water) ? spec.swim.speed : 0, has(material::ladder) ? spec.climb.ladder_speed : 0,
          has(material::rope) ? spec.climb.rope_speed : 0, spec.crawl.speed, spec.dash.speed,
          spec.wall_jump.push, spec.jump.keeps_platform_speed && !tracks.empty() ? pixel / 4 : 0}) {
        grain = std::gcd(grain, speed);
    }
}

void BodyRules::find_teleporter_exits() {
    const Point cell_size{static_cast<float>(terrain.cell_width()),
                          static_cast<float>(terrain.cell_height())};
    teleporter_exits.clear();
    for (const Teleporter& teleporter : terrain.teleporters()) {
        const auto exit = nearest_fit(teleporter.exit, cell_size, [&](Point feet) {
            const std::optional<BodyState> state = place(feet);
            return state ? std::optional(box_of(*state)) : std::nullopt;
        });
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
    if (!collider.fits() || !collider.cover().overlaps(range.alive)) return std::nullopt;
    if ((collider.underfoot() & all_floors) != 0) motion::settle(spec, state, motion::stance::ground);
    const Materials touched = collider.touching();
    motion::set(state, motion::flag::hurt, (touched & harmful) != 0);
    motion::set(state, motion::flag::in_teleporter, (touched & material::teleporter) != 0);
    motion::set(state, motion::flag::in_water, (touched & material::water) != 0);
    return state;
}

Buttons BodyRules::useful_buttons(const BodyState& state) const {
    const bool can_jump =
        state.stance != motion::stance::air || state.coyote_ticks > 0 || motion::tracks_presses(spec);
    Buttons useful = buttons_used;
    if (!can_jump && state.vy >= -spec.jump.release_speed && holdable == 0) useful &= ~button::jump;
    if ((useful & (button::up | button::down)) == 0 || state.stance > motion::stance::ground) return useful;
    if (!tracks.empty() && (state.drift != 0 || tracks.materials_near(reach_of(state)) != 0)) return useful;

    // All that the box can meet within a tick, generously.
    const int across = std::max(std::abs(state.vx), spec.dash.speed) / pixel +
                       std::max({spec.run.acceleration, spec.run.air_acceleration, spec.run.ice_acceleration,
                                 spec.wall_jump.push}) /
                           pixel +
                       3;
    const int slope = follows_slopes ? 2 * across * spec.run.step_height : 0;
    const int down = (std::max(state.vy, 0) +
                      std::max({spec.fall.gravity, spec.fall.falling_gravity, spec.swim.gravity})) /
                         pixel +
                     2;
    const Materials near = terrain.in({state.x - across, state.y - (holdable != 0 ? spec.height : slope),
                                       state.x + spec.width + across, state.y + down + slope + 1});
    if ((near & holdable) == 0 && !has(material::teleporter)) useful &= ~button::up;
    const bool own_use = spec.crawl.height > 0 || spec.climb.grabs_ledges;
    if (!own_use && (near & (holdable | (all_floors & ~floors_with_down))) == 0) useful &= ~button::down;
    return useful;
}

}  // namespace foothold
