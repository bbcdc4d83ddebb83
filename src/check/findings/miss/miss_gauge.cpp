#include "check/findings/miss/miss_gauge.hpp"

#include <algorithm>
#include <cmath>

#include "nav/footwork.hpp"

namespace foothold {

MissGauge::MissGauge(const AnyController& controller, const Gait& gait, const Targets& goals)
    : gait_(gait), goals_(goals), body_(controller), probe_(controller), flyer_(body_, gait) {}

MissGauge::Reading MissGauge::measure(const Pose& from, const Pose& to) {
    const Point feet = from.box.feet();
    aim_ = aim_at(to, feet.x);
    reading_ = {};
    if (from.support == Support::hold) {
        try_from_hold(feet, to.box.x < from.box.x ? -1 : 1);
        return reading_;
    }
    const Floor floor(body_, gait_, feet);
    for (const int direction : {-1, 1}) {
        const bool lies_behind = direction < 0 ? aim_.left > floor.end(1).x : aim_.right < floor.end(-1).x;
        if (lies_behind) continue;
        for (const Buttons extra : extras_or_none(body_.world())) try_from_floor(floor, direction, extra);
    }
    return reading_;
}

Point MissGauge::place_of(const NearestMiss& miss, const Pose& to) {
    if (to.support != Support::ground) return {to.box.feet().x, to.box.y + to.box.height / 2};
    if (miss.too_high == 0) {
        const Point middle{(miss.from.x + miss.target.x) / 2, miss.target.y};
        const bool is_open =
            probe_.start(middle) && probe_.is_airborne() && probe_.start({middle.x, middle.y + 1});
        return is_open ? middle : miss.target;
    }
    // The middle of the feet can overhang a ledge by nearly half the body.
    const float inset = std::min(to.box.width - 1, aim_.right - aim_.left) / 2;
    return {std::min(std::max(miss.target.x, aim_.left + inset), aim_.right - inset), miss.target.y};
}

MissGauge::Aim MissGauge::aim_at(const Pose& to, float from_x) {
    const Point feet = to.box.feet();
    if (to.support == Support::ground) {
        const Floor floor(probe_, gait_, feet);
        return {floor.end(-1).x, floor.end(1).x, floor.nearest(from_x).y, to.support, floor};
    }
    if (to.support == Support::hold)
        return {edge_of_hold(feet, {-1, 0}).x, edge_of_hold(feet, {1, 0}).x, edge_of_hold(feet, {0, 1}).y,
                to.support};
    Box goal;
    goals_.any_of(to.box, false, [&](std::uint32_t index) {
        goal = goals_.all()[index].box;
        return true;
    });
    return {goal.x - gait_.width / 2 + 1, goal.right() + gait_.width / 2 - 1,
            goal.bottom() + gait_.height - 1};
}

Point MissGauge::edge_of_hold(Point feet, Point step) {
    const auto most = static_cast<int>(2 * std::max(gait_.stride, gait_.rung));
    for (int pixels = 0; pixels < most; ++pixels) {
        const Point next{feet.x + step.x, feet.y + step.y};
        if (!probe_.start(next) || !take_hold(probe_)) break;
        feet = next;
    }
    return feet;
}

void MissGauge::try_from_floor(const Floor& floor, int direction, Buttons extra) {
    // For a higher ledge, just short of its edge, clear of its underside. For a lower one, the very brink.
    const float short_of_edge = direction < 0 ? aim_.right + 1 : aim_.left - 1;
    const Point beside = floor.nearest(short_of_edge);
    const float x = aim_.level < beside.y ? beside.x : floor.end(direction).x;
    if (floor.stand_at(x)) fly(flight_plans::all_jumps(), direction, extra);
    if (!floor.run_to(x, direction, extra)) return;
    fly(flight_plans::all_jumps(), direction, extra);
    if (!reading_.is_made) flyer_.hop_each_height(direction, judge(), extra);

    const Buttons ahead = towards(direction) | extra;
    body_.hold(ahead, 1);
    if (!body_.is_airborne()) return;
    fly(flight_plans::running_falls(), direction, extra);
    if (const int grace = grace_ticks(body_, gait_, ahead); grace > 0) {
        body_.hold(ahead, grace - 1);
        fly(flight_plans::onward_jumps(), direction, extra);
    }
}

void MissGauge::try_from_hold(Point feet, int direction) {
    const Point brink = edge_of_hold(edge_of_hold(feet, {0, -1}), {static_cast<float>(direction), 0});
    if (body_.start(brink) && take_hold(body_)) fly(flight_plans::all_jumps(), direction, 0);
}

void MissGauge::fly(FlightPlans plans, int direction, Buttons extra) {
    if (!reading_.is_made) flyer_.fly(plans, direction, judge(), extra);
}

Flyer::Ended MissGauge::judge() {
    return [this, take_off = body_.ticks()] {
        judge_flight(take_off);
        return reading_.is_made;
    };
}

void MissGauge::judge_flight(int take_off) {
    const std::span<const Pose> flight = body_.poses().subspan(take_off);
    if (has_arrived(flight)) {
        reading_ = {.is_made = true};
        return;
    }
    // The last chance is as the feet sink below the ledge, or below their peak if that is lower.
    float peak = flight.front().box.bottom();
    for (const Pose& pose : flight) peak = pose.hurt ? peak : std::min(peak, pose.box.bottom());
    const float level = std::max(aim_.level, peak);
    std::size_t sunk = flight.size();
    while (flight[sunk - 1].box.bottom() > level) --sunk;
    if (sunk == flight.size()) return;

    // Bodies move across before they move down, so the tick that sinks them still gains ground.
    const Point closest{flight[sunk].box.feet().x, level};
    const Point target{std::clamp(closest.x, aim_.left, aim_.right), aim_.level};
    NearestMiss miss{flight.front().box.feet(), closest, target, std::abs(target.x - closest.x),
                     level - aim_.level};
    // Against the side of a ledge, the last pixel is only a matter of height.
    if (miss.too_high > 0 && miss.too_wide <= 1) miss.too_wide = 0;
    const float size = miss.too_wide + miss.too_high;
    if (!(size > 0) || (reading_.miss && size >= reading_.miss->too_wide + reading_.miss->too_high)) return;
    const Point corner{closest.x, target.y};
    if (is_clear(closest, corner) && is_clear(corner, target)) reading_.miss = miss;
}

bool MissGauge::has_arrived(std::span<const Pose> flight) const {
    if (aim_.floor) return aim_.floor->carries(flight.back());
    if (aim_.support == Support::none)
        return std::ranges::any_of(flight, [&](const Pose& pose) { return goals_.is_reached(pose); });
    const Point feet = flight.back().box.feet();
    return body_.is_supported() && flight.back().support == Support::hold && feet.x >= aim_.left - 1 &&
           feet.x <= aim_.right + 1 && std::abs(feet.y - aim_.level) <= 4 * gait_.rung;
}

/// Whether the body fits, unhurt, all along a straight line. If not, distance is not what stops it.
bool MissGauge::is_clear(Point from, Point to) {
    const float length = std::abs(to.x - from.x) + std::abs(to.y - from.y);
    const auto parts =
        static_cast<int>(std::ceil(2 * length / std::max(std::min(gait_.width, gait_.height), 1.0F)));
    for (int part = 1; part <= parts; ++part) {
        const float share = static_cast<float>(part) / static_cast<float>(parts);
        if (!probe_.start({std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share)})) return false;
    }
    return true;
}

}  // namespace foothold
