#include "nav/floor.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace foothold {
namespace {

constexpr float strides_looked_at = 6;
constexpr float steepest = 1.25F;  // Pixels up or down for each pixel across.
constexpr int max_run_ticks = 4096;

/// Short enough not to pass through a wall or over a hole.
float long_step(const Gait& gait) {
    return std::max(std::floor(std::min(gait.width, gait.stride) / 2), 1.0F);
}

}  // namespace

Floor::Floor(Rehearsal& body, const Gait& gait, Point feet, Tick tick)
    : body_(&body), gait_(&gait), tick_(tick) {
    points_.push_back(stand_near(feet, 2) ? body.pose().box.feet() : feet);
    extend(-1);
    std::ranges::reverse(points_);
    extend(1);
}

void Floor::extend(int direction) {
    const float reach =
        gait_->run_speed * static_cast<float>(gait_->run_up_ticks) + strides_looked_at * gait_->stride;
    float step = long_step(*gait_);
    for (float gone = 0; gone < reach && step >= 1;) {
        const Point last = points_.back();
        if (stand_near({last.x + step * static_cast<float>(direction), last.y}, std::ceil(step * steepest))) {
            points_.push_back(body_->pose().box.feet());
            gone += step;
        } else {
            step = step > 1 ? std::ceil(step / 2) : 0;
        }
    }
}

/// Sets the body down on ground within `tolerance` above or below `feet`.
bool Floor::stand_near(Point feet, float tolerance) const {
    Rehearsal& body = *body_;
    if (body.start(feet, tick_) && body.pose().support == Support::ground) return true;
    const auto may_yet_land = [&] {
        return !body.is_lost() && body.pose().box.bottom() <= feet.y + tolerance;
    };
    if (!body.start({feet.x, feet.y - tolerance}, tick_) && !body.start(feet, tick_)) return false;
    while (body.pose().support != Support::ground && may_yet_land() && body.ticks() < 4 * gait_->rise_ticks)
        body.hold(0, 1);
    if (body.pose().support != Support::ground || !may_yet_land()) return false;
    body.start(body.state(), tick_);
    return true;
}

Point Floor::nearest(float x) const {
    const auto right = std::ranges::lower_bound(points_, x, {}, &Point::x);
    if (right == points_.begin()) return points_.front();
    if (right == points_.end()) return points_.back();
    const Point left = right[-1];
    return {x, std::lerp(left.y, right->y, (x - left.x) / (right->x - left.x))};
}

bool Floor::carries(const Pose& pose) const {
    const Point feet = pose.box.feet();
    const Point own = nearest(feet.x);
    return pose.support == Support::ground && !pose.hurt && std::abs(own.x - feet.x) <= 1 &&
           std::abs(own.y - feet.y) <= long_step(*gait_);
}

bool Floor::ends_at_wall(int direction) const {
    if (!stand_at(end(direction).x)) return false;
    body_->hold(towards(direction), gait_->stride_ticks);
    return carries(body_->pose());
}

bool Floor::stand_at(float x) const {
    const Point feet = nearest(x);
    return std::abs(feet.x - x) < 1 && stand_near(feet, long_step(*gait_));
}

const std::vector<float>& Floor::run_up(int direction, Buttons also) const {
    const Buttons buttons = towards(direction) | also;
    std::vector<float>& covered = last_run_up_.covered;
    if (std::exchange(last_run_up_.buttons, buttons) == buttons) return covered;
    covered.assign(1, 0);
    if (!stand_at(end(-direction).x)) return covered;
    const float start = body_->pose().box.x;
    for (float speed = 0; body_->is_supported() && body_->ticks() < max_run_ticks;) {
        body_->hold(buttons, 1);
        const float faster = std::abs(body_->pose().velocity.x);
        // Under drag the speed only creeps up on its limit.
        if (!(faster > speed * 1.002F)) break;
        speed = faster;
        covered.push_back(std::abs(body_->pose().box.x - start));
    }
    return covered;
}

bool Floor::run_to(float x, int direction, Buttons also) const {
    const std::vector<float>& covered = run_up(direction, also);
    const auto way = static_cast<float>(direction);
    const float room = (x - end(-direction).x) * way;
    if (room < 0 || covered.size() < 2) return false;
    int ticks = static_cast<int>(std::ranges::upper_bound(covered, room) - covered.begin()) - 1;
    float distance = covered[ticks];
    const float top_speed = covered.back() - covered[covered.size() - 2];
    const float overshoot = (x - end(direction).x) * way;
    // Where there is room, top speed comes before the brink.
    const float wanted = std::max(overshoot, std::min(overshoot + distance, room - top_speed));
    for (; distance < wanted && ticks < max_run_ticks; ++ticks) distance += top_speed;
    if (!stand_at(x - distance * way)) return false;
    body_->hold(towards(direction) | also, ticks);
    return !body_->is_lost();
}

}  // namespace foothold
