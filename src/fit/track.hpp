#pragma once
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <foothold/body.hpp>
#include <utility>
#include <vector>

#include "body/motion.hpp"

/// Once it is known when a body stood, jumped and bumped into things, its two axes can be fitted apart.
namespace foothold::fit {

/// The longest coyote time and jump buffer that are looked for.
inline constexpr int grace_ticks = 20;

enum class Axis : std::uint8_t { across, vertical };

/// What is known of a surface at one side of the box.
enum class Surface : std::uint8_t { unknown, absent, near, certain };

enum class Launch : std::uint8_t { none, jump, air_jump };

enum class Ending : std::uint8_t {
    free,
    blocked_low,   ///< By a wall on the left, or a ceiling.
    blocked_high,  ///< By a wall on the right, or a floor.
    shoved,        ///< By something that the body does not model.
};

/// Which gravity acts. Where the two differ, a hair's change of a setting can move the switch by a whole tick
/// and alter all of the fall, so the switch is pinned while settings are tuned.
enum class Pull : std::uint8_t { by_speed, rising, falling };

struct Event {
    Launch launch = Launch::none;
    Ending ending = Ending::free;
    Pull pull = Pull::by_speed;
};

/// One tick along one axis.
struct Moment {
    double travel = 0;  ///< In pixels, to the right or down.
    Buttons buttons = 0;
    bool begins_take = false;  ///< The body stands, and what came before is not known.
    bool grounded = false;     ///< As the tick begins. Only for Axis::across.
    Surface low_side = Surface::unknown;
    Surface high_side = Surface::unknown;
    Event event;
};

struct Track {
    Axis axis = Axis::across;
    double grain = 0;  ///< What positions seem to be rounded to, in pixels.
    std::vector<Moment> moments;
};

[[nodiscard]] inline double pixels_of(Fixed amount) {
    return static_cast<double>(amount) / pixel;
}

[[nodiscard]] inline Fixed fixed_of(double pixels) {
    return static_cast<Fixed>(std::lround(std::clamp<double>(pixels * pixel, -max_speed, max_speed)));
}

[[nodiscard]] inline bool is_on_floor(const Moment& vertical) {
    return vertical.event.ending == Ending::blocked_high;
}

/// Whether the body stayed where it was, but for the jitter of a physics engine.
[[nodiscard]] inline bool is_still(double travel) {
    return std::abs(travel) < 0.02;
}

[[nodiscard]] inline bool is_fresh_press(const Track& track, std::size_t at) {
    return at > 0 && motion::holds(track.moments[at].buttons & ~track.moments[at - 1].buttons, button::jump);
}

/// The speed with which the recorded body went into the tick `at`, roughly.
[[nodiscard]] inline Fixed seen_speed(const Track& track, std::size_t at) {
    return at < track.moments.size() ? fixed_of(track.moments[at].travel) : 0;
}

/// For a tick that does not end free.
[[nodiscard]] inline Fixed speed_after_ending(const Track& track, std::size_t at) {
    return track.moments[at].event.ending == Ending::shoved ? seen_speed(track, at + 1) : 0;
}

/// One tick of the built-in body in empty space. Returns its travel in pixels.
inline double advance(const BodySpec& spec, Axis axis, const Moment& moment, Event event, Fixed& speed) {
    if (axis == Axis::across) {
        speed = motion::steer(spec.run, speed, motion::direction_of(moment.buttons), spec.run.speed,
                              moment.grounded);
        return pixels_of(speed);
    }
    if (event.launch != Launch::none)
        speed = event.launch == Launch::jump ? -spec.jump.speed : -spec.air_jump.speed;
    motion::Medium air = motion::air_of(spec);
    if (event.pull == Pull::rising) air.falling_gravity = air.gravity;
    if (event.pull == Pull::falling) air.gravity = air.falling_gravity;
    BodyState state{.vy = speed};
    const Fixed travel = motion::fall(spec, air, state, moment.buttons);
    speed = state.vy;
    return pixels_of(travel);
}

/// How far a body that ends a tick `beyond` a surface is from having met it during the tick's `travel`.
[[nodiscard]] inline double miss_of_surface(double beyond, double travel) {
    return std::max({-beyond, beyond - std::abs(travel), 0.0});
}

/// An error counts as its square while it is small, and never as more than this, so that what the body does
/// not model cannot drag the fit along.
inline constexpr double most_loss = 9;

/// `error` is in units of the usual error.
[[nodiscard]] inline double loss_of(double error) {
    return error * error / (1 + error * error / most_loss);
}

}  // namespace foothold::fit
