#include "body/ride.hpp"

#include <algorithm>

#include "body/collider.hpp"
#include "body/motion.hpp"
#include "body/step.hpp"
#include "body/surroundings.hpp"

namespace foothold {
namespace {

using Near = Surroundings::Near;

/// What the platforms' own motion does to a body. It moves no further along either axis than they do, and
/// never through terrain.
class Ride {
public:
    Ride(const BodyRules& rules, Surroundings& around, BodyState& state, Buttons buttons)
        : rules_(rules),
          around_(around),
          state_(state),
          box_(rules.terrain, state, rules.spec.width, rules.height_of(state)),
          start_(box_.cover()),
          buttons_(buttons),
          floors_(rules.floors(buttons)) {}

    void run() {
        for (const Near& near : around_.platforms()) {
            if (near.id == state_.carrier) carry(near.stride);
        }
        for (const Near& near : around_.platforms()) {
            if (near.materials == material::solid) {
                push(near);
            } else if ((near.materials & floors_) != 0 && state_.stance <= motion::stance::ground) {
                scoop_up(near);
            }
        }
        if ((around_.platforms_in(box_.cover()) & material::solid) != 0)
            motion::set(state_, motion::flag::hurt, true);
    }

private:
    void carry(const Track::Stride& stride) {
        const int down = stride.to.top - stride.from.top;
        if (down < 0) box_.rise(down * pixel);
        box_.move_across((stride.to.left - stride.from.left) * pixel);
        if (down > 0) box_.descend(down * pixel, floors_);
    }

    /// A floor that has risen past the feet takes them with it, unless a ceiling is in the way.
    void scoop_up(const Near& near) {
        const Rect box = box_.cover();
        const Rect& to = near.stride.to;
        if (start_.bottom > near.stride.from.top || box.bottom <= to.top || box.left >= to.right ||
            to.left >= box.right)
            return;
        if (is_airborne() && cover_after_own_move().bottom <= to.top) return around_.leave_out(near.id);
        const BodyState before = state_;
        if (!box_.rise((to.top - state_.y) * pixel - state_.y_fraction)) {
            state_ = before;
            return;
        }
        const motion::Medium medium = motion::medium_of(rules_.spec, state_);
        if (is_airborne() &&
            motion::is_fatal(rules_.spec, motion::fall(rules_.spec, medium, state_, buttons_)))
            motion::set(state_, motion::flag::hurt, true);
        motion::settle(rules_.spec, state_, motion::stance::ground);
    }

    void press_down(const Near& near) {
        const int bottom = near.stride.to.bottom;
        if (is_airborne() && cover_after_own_move().top >= bottom) return around_.leave_out(near.id);
        box_.descend((bottom - box_.cover().top) * pixel - state_.y_fraction,
                     material::solid | material::no_drop_top);
        motion::bump_head(state_);
        state_.stance = motion::stance::air;
        state_.coyote_ticks = 0;
    }

    /// Out by the nearest of the sides that the body was on.
    void push(const Near& near) {
        const Rect box = box_.cover();
        const Rect& from = near.stride.from;
        const Rect& to = near.stride.to;
        if (!box.overlaps(to)) return;
        constexpr int barred = INT32_MAX;
        const int up = start_.bottom <= from.top ? box.bottom - to.top : barred;
        const int down = start_.top >= from.bottom ? to.bottom - box.top : barred;
        const int left = start_.right <= from.left ? box.right - to.left : barred;
        const int right = start_.left >= from.right ? to.right - box.left : barred;
        const int least = std::min({up, down, left, right});
        if (least == barred) return;
        if (up == least) return scoop_up(near);
        if (down == least) return press_down(near);

        const int x = left == least ? to.left - rules_.spec.width : to.right;
        box_.move_across((x - state_.x) * pixel - state_.x_fraction);
        if (state_.stance > motion::stance::ground) {
            state_.stance = motion::stance::air;
            box_.snap_down();
        }
    }

    [[nodiscard]] bool is_airborne() const { return state_.stance == motion::stance::air; }

    /// Platforms move first, so one may seem to catch a body that in fact outruns it.
    [[nodiscard]] Rect cover_after_own_move() const {
        BodyState alone = state_;
        Step<true>(rules_, rules_.terrain, alone, buttons_).run();
        return rules_.cover_of(alone);
    }

    const BodyRules& rules_;
    Surroundings& around_;
    BodyState& state_;
    Collider<Terrain> box_;
    Rect start_;
    Buttons buttons_;
    Materials floors_;
};

/// The level's own floor comes first, then the platform that the body was on, then the lowest id.
int carrier_under(const BodyRules& rules, const Surroundings& around, const BodyState& state, int before) {
    if (state.stance != motion::stance::ground) return 0;
    const Rect box = rules.cover_of(state);
    if ((rules.terrain.floor(box.left, box.right, box.bottom) & rules.all_floors) != 0) return 0;
    int found = 0;
    for (const Near& near : around.platforms()) {
        const Rect& at = near.stride.to;
        if (at.top == box.bottom && at.left < box.right && box.left < at.right &&
            (found == 0 || near.id == before))
            found = near.id;
    }
    return found;
}

}  // namespace

bool step_among_platforms(const BodyRules& rules, BodyState& state, Buttons buttons, Tick tick) {
    if (motion::has(state, motion::flag::hurt)) return true;
    Surroundings around(rules.terrain, rules.tracks, rules.reach_of(state), tick);
    const int carrier = state.carrier;
    if (around.platforms().empty() && carrier == 0 && state.drift == 0) return false;

    Ride(rules, around, state, buttons).run();
    motion::Boost boost;
    if (carrier != 0 && rules.spec.jump.keeps_platform_speed && !rules.tracks[carrier].during(tick).appears)
        boost = motion::boost_from(rules.tracks[carrier].leg_at(tick).velocity());
    Step<true, Surroundings>(rules, around, state, buttons, boost).run();
    state.carrier = carrier_under(rules, around, state, carrier);
    return true;
}

}  // namespace foothold
