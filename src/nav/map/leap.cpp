#include "nav/map/leap.hpp"

#include <algorithm>
#include <cmath>

#include "nav/footwork.hpp"

namespace foothold::live {
namespace {

/// The gravity that a tick of flight with this error shows. A jump, a release or a ceiling hides it, and the
/// usual is taken.
float gravity_between(const Pose& before, const Pose& now, const Gait& gait, float error) {
    const float usual = gait.jump_speed / static_cast<float>(gait.rise_ticks);
    const float gain = (now.velocity.y - before.velocity.y) / (1 + error);
    return gain > 0 && (gain < 3 * usual || usual == 0) ? gain : usual;
}

/// As Rehearsal::fly(), with gravity off by a share of itself.
void fly_with_error(Rehearsal& body, const Gait& gait, Buttons buttons, int ticks, float error) {
    if (error == 0) return body.fly(buttons, ticks);
    const int end = body.ticks() + ticks;
    if (!body.is_airborne()) body.hold(buttons, 1);
    while (body.ticks() < end && body.is_airborne()) {
        const Pose& before = body.poses()[std::max(body.ticks() - 1, 0)];
        const float down = error * gravity_between(before, body.pose(), gait, error);
        if (before.support != Support::none) {
            // The first tick of the flight was played without the error.
            body.fly_nudged(buttons, 1, 2 * down);
        } else {
            // In a few batches, since gravity may change at the peak.
            body.fly_nudged(buttons, std::min(end - body.ticks(), gait.rise_ticks / 2 + 1), down);
        }
    }
}

enum class Outcome : std::uint8_t { harm, miss, landing };

/// Of the leap, with gravity off by this share of itself.
Outcome outcome_of(Rehearsal& body, const Leap& leap, const Gait& gait, Rehearsal& trial, float error) {
    const std::span<const Buttons> flight = body.inputs().first(leap.touchdown).subspan(leap.lift);
    int start = leap.lift;
    if (!trial.controller().can_nudge()) {
        // All that can be varied is the take-off. Leaving early falls as short as stronger gravity would.
        const bool is_running_jump =
            (flight[0] & button::jump) != 0 && body.poses()[start].support != Support::none;
        if (error < 0 || start == 0 || !is_running_jump) return Outcome::landing;
        start = std::max(start - static_cast<int>(std::ceil(error * static_cast<float>(flight.size()))), 0);
    }
    trial.start(body.state_after(start), body.now() - body.ticks() + start);
    if (!play_leap(trial, gait, flight, leap.last_lift - leap.lift, error)) {
        // It may only have a long way to fall, or have skidded off a ledge that is not high.
        if (trial.is_airborne()) trial.fly(0, 4 * gait.rise_ticks);
        return trial.is_supported() && brake(trial, gait) ? Outcome::miss : Outcome::harm;
    }
    return is_same_landing(body.pose(), trial.pose(), gait) ? Outcome::landing : Outcome::miss;
}

}  // namespace

std::optional<Leap> leap_in(const Rehearsal& body, int start, const Gait& gait) {
    const std::span<const Pose> poses = body.poses();
    const auto is_airborne = [&](int ticks) { return poses[ticks].support == Support::none; };
    Leap leap{start, 0, body.ticks()};
    while (leap.touchdown > start && !is_airborne(leap.touchdown - 1)) --leap.touchdown;
    if (leap.touchdown == start) return std::nullopt;
    leap.last_lift = leap.touchdown - 1;
    while (leap.last_lift > start && is_airborne(leap.last_lift)) --leap.last_lift;
    while (!is_airborne(leap.lift) && !is_airborne(leap.lift + 1)) ++leap.lift;
    for (int wind_up = 1;
         wind_up < gait.lift_ticks && leap.lift > start && (body.inputs()[leap.lift - 1] & button::jump) != 0;
         ++wind_up)
        --leap.lift;
    return leap;
}

bool play_leap(Rehearsal& body, const Gait& gait, std::span<const Buttons> inputs, int last_lift,
               float gravity_error) {
    const float error = body.controller().can_nudge() ? gravity_error : 0;
    const int start = body.ticks();
    const auto played = [&] { return body.ticks() - start; };
    const auto is_down = [&] {
        return played() > std::max(last_lift + 1, 0) && body.is_supported() &&
               body.poses()[body.ticks() - 1].support == Support::none;
    };
    while (played() < std::ssize(inputs) && !body.is_lost() && !is_down()) {
        const auto rest = inputs.subspan(played());
        const auto change = std::ranges::find_if(rest, [&](Buttons held) { return held != rest[0]; });
        fly_with_error(body, gait, rest[0], static_cast<int>(change - rest.begin()), error);
    }
    const Buttons last = inputs.empty() ? 0 : inputs.back() & ~button::jump;
    if (body.is_airborne()) fly_with_error(body, gait, last, 2 * gait.rise_ticks, error);
    return body.is_supported() && brake(body, gait);
}

bool is_same_landing(const Pose& one, const Pose& other, const Gait& gait) {
    if (one.support != other.support || one.carrier != other.carrier || one.layer != other.layer)
        return false;
    if (one.carrier != 0) return true;
    const float across = std::abs(one.box.feet().x - other.box.feet().x);
    const float down = std::abs(one.box.bottom() - other.box.bottom());
    // On the ground, as much as a slope would explain, but not a step.
    const float most_down = one.support == Support::hold
                                ? 1.5F * gait.rung
                                : std::min(across + gait.rung / 16, 0.75F * gait.rung);
    return across <= std::max(gait.stride, gait.width) + gait.width / 2 && down <= most_down;
}

int slack_of(Rehearsal& body, const Leap& leap, const Gait& gait, Rehearsal& trial, int most) {
    // The worse of the two ways, unless the first is already worse than `least`.
    const auto worst_at = [&](int percent, Outcome least) {
        const float error = static_cast<float>(percent) / 100;
        const Outcome heavier = outcome_of(body, leap, gait, trial, error);
        return heavier < least ? heavier : std::min(heavier, outcome_of(body, leap, gait, trial, -error));
    };
    const Outcome outcome = worst_at(sound_slack, Outcome::miss);
    if (outcome != Outcome::landing) return outcome == Outcome::miss ? harmless_slack : 0;
    return most > sound_slack && worst_at(ample_slack, Outcome::landing) == Outcome::landing ? ample_slack
                                                                                             : sound_slack;
}

}  // namespace foothold::live
