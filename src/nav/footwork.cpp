#include "nav/footwork.hpp"

#include <algorithm>
#include <cmath>

#include "nav/foothold_index.hpp"

namespace foothold {
namespace {

/// Generous, because ice can be many times slower than the floor that was probed.
int patience(const Gait& gait) {
    return 16 * (gait.run_up_ticks + gait.stride_ticks);
}

/// Whether the last tick moved the body further than its speed explains: a teleporter, or a wrapping edge.
bool has_warped(const Rehearsal& body, const Gait& gait) {
    const Pose& before = body.poses()[body.ticks() - 1];
    const Point from = before.box.feet();
    const Point to = body.pose().box.feet();
    return std::abs(to.x - from.x) > 2 * gait.stride + std::abs(before.velocity.x) ||
           std::abs(to.y - from.y) > 2 * gait.rung + std::abs(before.velocity.y);
}

}  // namespace

bool brake(Rehearsal& body, const Gait& gait) {
    const float still = gait.run_speed / 64;  // Drag never quite stops a body.
    float grip = gait.braking;
    for (int left = patience(gait); left > 0; --left) {
        const float speed = body.pose().velocity.x;
        // Steering against less speed than a tick takes away would only set off the other way.
        const bool counters = std::abs(speed) > grip;
        body.hold(counters ? towards(-sign_of(speed)) : Buttons{0}, 1);
        if (!body.is_supported()) return false;
        const float after = body.pose().velocity.x;
        if (!counters && std::abs(after) <= still) break;
        const float change = std::abs(after - speed);
        if (counters || change < still / 4) grip = counters ? change : grip / 2;
    }
    return true;
}

bool walk_to(Rehearsal& body, const Gait& gait, float x, Buttons also) {
    const int carrier = body.pose().carrier;
    const int direction = sign_of(x - body.pose_on(carrier).box.feet().x);
    float grip = gait.braking;
    for (int ticks = 0, stalled = 0; ticks < patience(gait) && stalled < 2; ++ticks) {
        const Pose before = body.pose_on(carrier);
        body.hold(towards(direction) | also, 1);
        if (!body.is_supported()) return false;
        if (has_warped(body, gait)) break;
        const Pose pose = body.pose_on(carrier);
        const float speed = std::abs(pose.velocity.x);
        stalled = pose.box.x == before.box.x && speed == 0 ? stalled + 1 : 0;
        // A floor that is slow to start on is as slow to stop on.
        if (ticks == 0 && speed > 0 && speed * static_cast<float>(gait.run_up_ticks) < gait.run_speed / 2)
            grip = speed;
        const float skid = grip > 0 ? std::max(speed * (speed / grip - 1) / 2, 0.0F) : 0;
        const float remaining = (x - pose.box.feet().x) * static_cast<float>(direction);
        if (remaining - skid <= std::abs(pose.box.x - before.box.x)) break;
    }
    return brake(body, gait);
}

void run_to(Rehearsal& body, const Gait& gait, float x, Buttons buttons) {
    const int carrier = body.pose().carrier;
    const float direction = (buttons & button::left) != 0 ? -1 : 1;
    const auto to_go = [&] { return (x - body.pose_on(carrier).box.feet().x) * direction; };
    for (int left = patience(gait), stalled = 0; left > 0 && stalled < 2 && to_go() > 0; --left) {
        const float before = to_go();
        body.hold(buttons, 1);
        if (!body.is_supported() || has_warped(body, gait)) return body.rewind(std::max(body.ticks() - 1, 0));
        stalled = to_go() == before && body.pose().velocity.x == 0 ? stalled + 1 : 0;
    }
}

void sidle_to(Rehearsal& body, const Gait& gait, Point feet) {
    const int carrier = body.pose().carrier;
    const Support support = body.pose().support;
    const auto error = [&] {
        const Point at = body.pose_on(carrier).box.feet();
        return Point{std::abs(at.x - feet.x), std::abs(at.y - feet.y)};
    };
    const auto improve = [&](float Point::*axis, int most_tries, auto attempt) {
        for (int tries = 0; tries < most_tries && error().*axis > gait.stride / 128; ++tries) {
            const int rest = body.ticks();
            const float before = error().*axis;
            attempt();
            if (!body.is_supported() || body.pose().support != support || !(error().*axis < before))
                return body.rewind(rest);
        }
    };
    constexpr int most_walks = 6;
    improve(&Point::x, most_walks, [&] { walk_to(body, gait, feet.x); });
    if (support != Support::hold) return;
    improve(&Point::y, patience(gait),
            [&] { body.hold(body.pose_on(carrier).box.bottom() > feet.y ? button::up : button::down, 1); });
}

void hold_until_moved(Rehearsal& body, const Gait& gait, Buttons buttons) {
    const int start = body.ticks();
    const Spot from = spot_of(body.local_pose(), gait);
    const int reaction = 1 + gait.lift_ticks;
    while (body.is_supported() && body.ticks() - start < 16 * gait.stride_ticks &&
           spot_of(body.local_pose(), gait) == from) {
        const int ticks = body.ticks();
        if (ticks - start >= reaction && body.pose().box.feet() == body.poses()[ticks - reaction].box.feet())
            break;
        const bool is_spent = is_stroke(buttons) && ticks > 0 && body.pose().velocity.y >= 0 &&
                              (body.inputs().back() & button::jump) != 0;
        body.hold(is_spent ? buttons ^ button::jump : buttons, 1);
    }
}

bool take_hold(Rehearsal& body) {
    if (body.pose().support != Support::hold && (body.world().buttons & button::up) != 0)
        body.hold(button::up, 1);
    return body.is_supported() && body.pose().support == Support::hold;
}

int grace_ticks(Rehearsal& body, const Gait& gait, Buttons buttons) {
    const int start = body.ticks();
    const Buttons jump = buttons | button::jump;
    int grace = 0;
    for (; grace < gait.rise_ticks && body.is_airborne() && body.pose().velocity.y >= 0 &&
           body.peek(body.ticks(), {jump, jump}).velocity.y < 0;
         ++grace)
        body.fly(buttons, 1);
    body.rewind(start);
    return grace;
}

}  // namespace foothold
