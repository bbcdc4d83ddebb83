#include "nav/gait.hpp"

#include <algorithm>
#include <cmath>

#include <foothold/archive.hpp>
#include <foothold/random.hpp>
#include "nav/rehearsal.hpp"

namespace foothold {
namespace {

constexpr int max_probe_ticks = 1024;  // Over four seconds at 240 ticks a second.
constexpr int wanted_places = 8;
constexpr int max_draws = 64;

/// Halves or doubles a cell until the body is about as large, so that spots line up with the tiles.
float spacing_for(float cell, float body) {
    float spacing = std::max(cell, 1.0F / 1024);
    for (int halvings = 0; halvings < 2 && spacing > 2 * body; ++halvings) spacing /= 2;
    for (int doublings = 0; doublings < 20 && spacing < 0.55F * body; ++doublings) spacing *= 2;
    return spacing;
}

}  // namespace

void Gait::transfer(Archive& archive) {
    archive(width, height, stride, rung, stagger, run_speed, braking, run_up_ticks, stride_ticks, jump_speed,
            jump_height, lift_ticks, rise_ticks, jumps_in_air);
}

GaitProbe::GaitProbe(const World& world, const Box& body)
    : gait_{.width = body.width,
            .height = body.height,
            .stride = spacing_for(world.cell_width, body.width),
            .rung = spacing_for(world.cell_height, body.height)} {
    if (std::fmod(std::ceil(gait_.width / gait_.stride), 2.0F) == 0) gait_.stagger = gait_.stride / 2;
}

void GaitProbe::transfer(Archive& archive) {
    archive(gait_, plain_run_up_ticks_, hovers_, jump_hovers_, stands_, jump_lands_);
}

Gait GaitProbe::gait() const {
    Gait gait = gait_;
    // A body that was never seen to jump or run still needs a sense of time for its falls and climbs.
    if (gait.run_speed <= 0) gait.stride_ticks = std::max(gait.rise_ticks, 8);
    if (gait.jump_height <= 0) gait.rise_ticks = 2 * gait.stride_ticks;
    return gait;
}

bool GaitProbe::come_down(Rehearsal& body) {
    constexpr int batch = 64;
    const float start = body.pose().box.y;
    for (int ticks = 0; ticks < max_probe_ticks && body.is_airborne(); ticks += batch) body.fly(0, batch);
    const Pose& pose = body.pose();
    if (pose.support == Support::none && !pose.hurt && pose.box.y <= start && pose.velocity.y <= 0) ++hovers_;
    return body.is_supported();
}

bool GaitProbe::probe(Rehearsal& body) {
    if (!come_down(body)) return false;
    body.hold(0, 1);
    if (!body.is_supported()) return false;
    stands_ = true;
    const int rest = body.ticks();
    probe_jump(body);
    for (const int direction : {-1, 1}) {
        for (const Buttons extra : extras_or_none(body.world())) {
            body.rewind(rest);
            probe_run(body, direction, extra);
        }
    }
    return true;
}

void GaitProbe::probe_jump(Rehearsal& body) {
    const int start = body.ticks();
    const auto elapsed = [&] { return body.ticks() - start; };
    const auto upwards = [&] { return -body.pose().velocity.y; };
    constexpr int max_wind_up_ticks = 16;
    while (body.is_supported() && elapsed() < max_wind_up_ticks) body.hold(button::jump, 1);
    if (!body.is_airborne() || upwards() <= 0) return;

    const int lift = elapsed();
    const float launch = upwards();
    float height = 0;
    float slowing = 0;
    while (body.is_airborne() && upwards() > 0 && elapsed() < max_probe_ticks) {
        height += upwards();
        body.hold(button::jump, 1);
        if (elapsed() == lift + 1) slowing = launch - upwards();
    }
    if (body.is_airborne() && body.peek(body.ticks(), {0, button::jump}).velocity.y < 0)
        gait_.jumps_in_air = true;
    const int rise = elapsed();
    const int hovers = hovers_;
    jump_lands_ = jump_lands_ || come_down(body);
    jump_hovers_ += hovers_ - hovers;
    if (height <= gait_.jump_height) return;
    gait_.jump_height = height;
    gait_.jump_speed = launch;
    gait_.lift_ticks = lift;
    // Where a ceiling cuts the rise short, gravity still tells how long it would have been.
    const float unhindered = slowing > 0 ? std::min(launch / slowing, 4.0F * static_cast<float>(rise)) : 0;
    gait_.rise_ticks = std::max(rise - 1, static_cast<int>(std::lround(unhindered)));
}

void GaitProbe::probe_run(Rehearsal& body, int direction, Buttons extra) {
    const int start = body.ticks();
    float speed = 0;
    float first_gain = 0;
    float covered = 0;
    int ticks = 0;
    for (; ticks < max_probe_ticks; ++ticks) {
        body.hold(towards(direction) | extra, 1);
        const float gain = std::abs(body.pose().velocity.x) - speed;
        if (ticks == 0) first_gain = gain;
        // Under drag the speed only creeps up on its limit.
        if (!body.is_supported() || !(gain > first_gain / 16)) break;
        speed += gain;
        covered += speed;
    }
    if (speed <= 0) return;
    const bool at_top_speed = body.is_supported() && body.pose().velocity.x != 0;
    if (extra != 0) {
        if (at_top_speed) gait_.run_up_ticks = std::max(gait_.run_up_ticks, ticks);
        return;
    }
    if (speed < gait_.run_speed || (speed == gait_.run_speed && ticks >= plain_run_up_ticks_)) return;
    gait_.run_speed = speed;
    plain_run_up_ticks_ = ticks;
    gait_.run_up_ticks = ticks;
    const float acceleration = speed / static_cast<float>(ticks);
    const float stride_ticks = covered >= gait_.stride
                                   ? std::sqrt(2 * gait_.stride / acceleration)
                                   : static_cast<float>(ticks) + (gait_.stride - covered) / speed;
    gait_.stride_ticks = static_cast<int>(std::ceil(std::min<float>(stride_ticks, max_probe_ticks)));
    body.rewind(start + ticks);
    body.hold(towards(-direction), 1);
    const float lost = speed - body.pose().velocity.x * static_cast<float>(direction);
    gait_.braking = body.is_supported() && body.pose().velocity.x != 0 ? lost : acceleration;
}

Gait probe_gait(const AnyController& controller, const std::byte* state, std::int64_t& steps) {
    const World& world = controller.world();
    Rehearsal rehearsal(controller);
    GaitProbe prober(world, controller.read(state).box);
    rehearsal.start(state, 0);
    prober.probe(rehearsal);
    Random random(0);
    for (int draws = 0, places = 0; draws < max_draws && places < wanted_places; ++draws) {
        constexpr int grain = 1024;
        const auto share = [&] { return static_cast<float>(random.below(grain)) / grain; };
        const Point feet{world.bounds.x + share() * world.bounds.width,
                         world.bounds.y + share() * world.bounds.height};
        if (rehearsal.start(feet) && prober.probe(rehearsal)) ++places;
    }
    steps += rehearsal.steps();
    return prober.gait();
}

}  // namespace foothold
