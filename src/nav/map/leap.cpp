#include "nav/map/leap.hpp"

#include <algorithm>
#include <cmath>
#include <foothold/agent.hpp>

#include "nav/footwork.hpp"

namespace foothold::live {
namespace {

/// Turns an error of gravity into the nudge that it causes at each tick of a flight.
class Drift {
public:
    Drift(const Gait& gait, float error)
        : error_(error), usual_gravity_(gait.jump_speed / static_cast<float>(gait.rise_ticks)) {}

    float after(const Pose& before, const Pose& now) {
        const float gain = now.velocity.y - before.velocity.y;
        const bool is_gravity = gain > 0 && (gain < 3 * usual_gravity_ || usual_gravity_ == 0);
        // A jump, a release, a ceiling and the top speed each set the speed afresh, and so end its error.
        speed_ = is_gravity                         ? speed_ + error_ * gain
                 : gain == 0 || now.velocity.y == 0 ? 0
                                                    : error_ * usual_gravity_;
        if (before.support != Support::none) speed_ = error_ * usual_gravity_;
        return speed_;
    }

private:
    float error_;
    float usual_gravity_;
    float speed_ = 0;
};

/// `play(buttons, ticks)` holds them for up to that long, and stops if the body is supported.
template <class PlayTicks>
bool land(Rehearsal& body, const Gait& gait, std::span<const Buttons> inputs, int last_lift, PlayTicks play) {
    const int start = body.ticks();
    const auto played = [&] { return body.ticks() - start; };
    const auto is_down = [&] {
        return played() > std::max(last_lift + 1, 0) && body.is_supported() &&
               body.poses()[body.ticks() - 1].support == Support::none;
    };
    while (played() < std::ssize(inputs) && !body.is_lost() && !is_down()) {
        const auto rest = inputs.subspan(played());
        const int ticks = static_cast<int>(
            std::ranges::find_if(rest, [&](Buttons held) { return held != rest[0]; }) - rest.begin());
        play(rest[0], ticks);
    }
    const Buttons last = inputs.empty() ? 0 : inputs.back() & ~button::jump;
    if (body.is_airborne()) play(last, 2 * gait.rise_ticks);
    return body.is_supported() && brake(body, gait);
}

/// Whether the leap ends in the same place with gravity off by this share of itself.
bool survives(Rehearsal& body, const Leap& leap, const Gait& gait, Rehearsal& trial, float error) {
    const std::span<const Buttons> inputs = body.inputs().first(leap.touchdown);
    const auto start_at = [&](int ticks) {
        trial.start(body.state_after(ticks), body.now() - body.ticks() + ticks);
    };
    bool rests = false;
    if (trial.controller().can_nudge()) {
        Drift drift(gait, error);
        start_at(leap.lift);
        rests = land(trial, gait, inputs.subspan(leap.lift), leap.last_lift - leap.lift,
                     [&](Buttons buttons, int ticks) {
                         for (; ticks > 0; --ticks) {
                             trial.hold(buttons, 1);
                             if (!trial.is_airborne()) return;
                             const float offset = drift.after(trial.poses()[trial.ticks() - 1], trial.pose());
                             if (offset != 0) trial.nudge({0, offset});
                         }
                     });
    } else {
        // All that can be varied is the take-off. Leaving early falls as short as stronger gravity would.
        const auto early =
            static_cast<int>(std::ceil(error * static_cast<float>(leap.touchdown - leap.lift)));
        if (error < 0 || (inputs[leap.lift] & button::jump) == 0 || leap.lift == 0 ||
            body.poses()[leap.lift].support == Support::none)
            return true;
        start_at(std::max(leap.lift - early, 0));
        rests = play_leap(trial, gait, inputs.subspan(leap.lift), leap.last_lift - leap.lift);
    }
    return rests && is_same_landing(body.pose(), trial.pose(), gait);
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

bool play_leap(Rehearsal& body, const Gait& gait, std::span<const Buttons> inputs, int last_lift) {
    return land(body, gait, inputs, last_lift, [&](Buttons buttons, int ticks) { body.fly(buttons, ticks); });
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

int slack_of(Rehearsal& body, const Leap& leap, const Gait& gait, Rehearsal& trial) {
    const auto holds_at = [&](int percent) {
        const float error = static_cast<float>(percent) / 100;
        return survives(body, leap, gait, trial, error) && survives(body, leap, gait, trial, -error);
    };
    if (holds_at(ample_slack)) return holds_at(3) ? ample_slack : 0;
    if (!holds_at(2)) return 0;
    return holds_at(4) ? 4 : 2;
}

}  // namespace foothold::live
