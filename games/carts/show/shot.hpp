#pragma once
#include <numbers>

#include "carts/agents/player.hpp"
#include "carts/match.hpp"
#include "carts/show/art.hpp"

/// The parts of one picture of a race.
namespace foothold::carts {

inline constexpr float zoom = 2;
inline constexpr float dashboard_height = 40;
/// Where the shop is in the scene.
inline constexpr Box window{0, dashboard_height, 2 * half_view.x* zoom, 2 * half_view.y* zoom};

/// Something that has just happened, and is shown for a moment.
struct Flash {
    static constexpr Tick ticks = 45;

    Vec2 at;
    Tick tick = 0;
    std::string text;  ///< Empty for a blast.
    scene::Colour colour;
};

struct Shot {
    const Race& race;
    const State& state;  ///< With things where they are between two ticks.
    scene::View view;
    std::size_t seat = 0;  ///< The cart that the camera follows.
    double seconds = 0;

    [[nodiscard]] Point of_pixels(Vec2 place) const { return view.of(Point{1.F * place.x, 1.F * place.y}); }
    [[nodiscard]] Point of(Vec2 place) const {
        return view.of(Point{1.F * place.x / pixel, 1.F * place.y / pixel});
    }
    /// On and off, that many times a second.
    [[nodiscard]] bool blinks(double rate) const { return std::fmod(seconds * rate, 1) < 0.6; }
};

[[nodiscard]] inline float radians_of(Angle angle) {
    return std::numbers::pi_v<float> * angle / half_turn;
}

/// Everything that stands on the backdrop.
void draw_things(scene::Figures& figures, const Shot& shot);
void draw_flashes(scene::Figures& figures, const Shot& shot, std::span<const Flash> flashes);

/// The fuel, the power-up and the standings, above the window.
void draw_dashboard(scene::Figures& figures, const Shot& shot);
/// The countdown, warnings and arrows, within it. `own_seat` is the player's, who may be watching another.
void draw_notices(scene::Figures& figures, const Shot& shot, std::size_t own_seat, Arrows arrows);

}  // namespace foothold::carts
