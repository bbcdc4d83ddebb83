#pragma once
#include <algorithm>
#include <type_traits>

#include "runner/rules/world.hpp"

/// Movement that runners and guards share. `Who` is Runner or Guard.
namespace foothold::runner {

template <class Who>
inline constexpr bool is_guard = std::is_same_v<Who, Guard>;

/// Anyone can stand on a guard's head, and anyone drops through a false brick or on to a runner.
template <class S>
[[nodiscard]] bool is_supported(const World<S>& world, const Actor& actor) {
    const Spot here = world.spot(actor);
    const Spot below = world.below(here);
    if (world.is(&Terrain::ladder, here)) return true;
    return actor.dy >= 0 && (world.is_blocked(below) || world.shows(&Terrain::ladder, below) ||
                             (actor.dy == 0 && world.is(&Terrain::rope, here)));
}

/// The window is lopsided: walking left reaches gold a step before the centre, and walking right only at it.
template <class S>
[[nodiscard]] bool can_reach_gold(const World<S>& world, const Actor& actor) {
    constexpr int lowest_reach = 10;
    const Spot here = world.spot(actor);
    if (!world.has_gold(here) || actor.dy > lowest_reach) return false;
    return (actor.dx == 0 && actor.dy >= 0) || (actor.dy == 0 && actor.dx == stride_across) ||
           world.is(&Terrain::ladder, world.below(here));
}

/// What is in the next cell stops an actor at the centre of his own.
template <class Who, Way way, class S>
[[nodiscard]] bool is_obstacle(const World<S>& world, Spot next) {
    if (way == Way::fall) return world.is_blocked(next);
    if (is_guard<Who> ? world.is_blocked(next) : world.shows_wall(next)) return true;
    if (way == Way::down) return false;
    return is_guard<Who> && way != Way::up ? world.is(&Terrain::false_brick, next)
                                           : world.shows(&Terrain::false_brick, next);
}

template <class Who, class S>
void change_cell(const World<S>& world, Who& actor, int x, int y) {
    world.wipe_mark(world.spot(actor));
    actor.x = static_cast<std::int16_t>(x);
    actor.y = static_cast<std::int16_t>(y);
    if constexpr (is_guard<Who>) {
        if (world.shows_runner(world.spot(x, y))) world.kill_runners_in(x, y, Fate::caught);
    } else if (world.shows_guard(world.spot(x, y)) && world.guard_in(x, y).action != Action::reborn) {
        actor.fate = Fate::caught;
    }
}

/// The action of a step down that began `from` below the centre. It grabs a rope that it would pass.
template <Way way, class Who, class S>
[[nodiscard]] Action descend(const World<S>& world, Who& actor, int from) {
    constexpr Action plain = way == Way::fall ? Action::falling : Action::down;
    const Spot here = world.spot(actor);
    if (!world.is(&Terrain::rope, here)) return plain;
    if (from < 0) {
        if (actor.dy < 0) return plain;
        actor.dy = 0;
        return Action::grabbed_rope;
    }
    const Spot below = world.below(here);
    const bool has_next_hold =
        world.shows(&Terrain::ladder, below) || (!is_guard<Who> && world.shows_guard(below));
    return has_next_hold ? plain : Action::falling;
}

/// One stride, which also draws him towards the centre across it. It gives the action for it, or `standing`
/// if it is refused. With `stops_at_centre` he moves as though the next cell were an obstacle.
template <Way way, class Who, class S>
[[nodiscard]] Action take_step(const World<S>& world, Who& actor, bool stops_at_centre = false) {
    constexpr bool is_across = way == Way::left || way == Way::right;
    constexpr int sign = way == Way::left || way == Way::up ? -1 : 1;
    constexpr int stride = is_across ? stride_across : stride_down;
    constexpr int other_stride = is_across ? stride_down : stride_across;
    constexpr int cell_size = is_across ? cell_width : cell_height;
    std::int16_t& along = is_across ? actor.dx : actor.dy;
    std::int16_t& across = is_across ? actor.dy : actor.dx;
    const Cell next{actor.x + (is_across ? sign : 0), actor.y + (is_across ? 0 : sign)};

    // From the centre, in the direction of the step.
    const int from = along * sign;
    int to = from + stride;
    if (to > 0 && (stops_at_centre || is_obstacle<Who, way>(world, world.spot(next)))) {
        if (from >= 0) return Action::standing;
        to = 0;
    }
    along = static_cast<std::int16_t>(to * sign);
    if (across != 0)
        across = static_cast<std::int16_t>(across - std::clamp<int>(across, -other_stride, other_stride));

    Action action = way == Way::left ? Action::left : way == Way::right ? Action::right : Action::up;
    if constexpr (way == Way::down || way == Way::fall) action = descend<way>(world, actor, from);
    if (to > cell_size / 2) {
        along = static_cast<std::int16_t>((to - cell_size) * sign);
        change_cell(world, actor, next.x, next.y);
    }
    return action;
}

}  // namespace foothold::runner
