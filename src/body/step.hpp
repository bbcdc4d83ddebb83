#pragma once
#include <foothold/body.hpp>
#include <type_traits>

#include "body/collider.hpp"
#include "body/motion.hpp"
#include "body/rules.hpp"

namespace foothold {

/// One tick of the built-in body; docs/bodies.md gives the order. With `Full` false, every mechanic but
/// running and jumping is compiled out, for BodyRules::only_runs_and_jumps.
template <bool Full, class Ground = Terrain>
class Step {
public:
    Step(const BodyRules& rules, const Ground& ground, BodyState& state, Buttons buttons,
         motion::Boost boost = {})
        : rules_(rules),
          spec_(rules.spec),
          state_(state),
          box_(ground, state, spec_.width, Full ? rules.height_of(state) : spec_.height),
          buttons_(buttons),
          direction_(motion::direction_of(buttons)),
          boost_(boost) {}

    void run() {
        if (has(motion::flag::hurt)) return;
        if constexpr (Full) {
            take_or_leave_hold();
            crouch();
            if (!dash()) move();
            wrap();
        } else {
            move();
        }
        meet_surroundings();
    }

private:
    static constexpr bool has_platforms = !std::is_same_v<Ground, Terrain>;

    [[nodiscard]] bool has(std::uint8_t flags) const { return motion::has(state_, flags); }
    [[nodiscard]] bool holds(Buttons wanted) const { return motion::holds(buttons_, wanted); }
    [[nodiscard]] bool is_holding_on() const { return state_.stance > motion::stance::ground; }
    [[nodiscard]] bool is_swimming() const { return Full && has(motion::flag::in_water); }

    void move() {
        motion::Medium medium = Full ? motion::medium_of(spec_, state_) : motion::air_of(spec_);
        const bool was_holding_on = Full && is_holding_on();
        const int wall = side_of_wall();
        if (!was_holding_on) steer();
        const motion::Leap leap =
            motion::try_jump(spec_, medium, state_, buttons_, wall != 0 && spec_.wall_jump.speed > 0);
        const bool is_boosted = has_platforms && leap == motion::Leap::from_support;
        if constexpr (Full) {
            if (is_holding_on()) return climb();
            if (was_holding_on) box_.snap_down();
            if (is_boosted) state_.vy = std::max(state_.vy - boost_.rise, -max_speed);
            if (leap == motion::Leap::off_wall) {
                state_.drift = 0;
                state_.vx = -wall * spec_.wall_jump.push;
                state_.lock_ticks = spec_.wall_jump.lock_ticks;
            }
            if (wall != 0 && wall == direction_ && spec_.wall_jump.slide_speed > 0) {
                medium.max_fall = std::min(medium.max_fall, spec_.wall_jump.slide_speed);
            }
        }
        const bool from_mid_air = leap == motion::Leap::in_mid_air || leap == motion::Leap::off_wall;
        const Fixed travel = motion::fall(spec_, medium, state_, buttons_) +
                             (from_mid_air ? motion::to_whole_pixel(state_) : 0);
        const Fixed speed = speed_across();
        const bool stopped = !move_across();
        // Only now, since the platform has carried the body for this tick.
        if (is_boosted) state_.drift = boost_.drift;
        if (Full && stopped && travel >= 0 && scramble_up(speed > 0 ? 1 : -1, travel)) return;
        move_along_gravity(travel);
    }

    /// Lands on the wall that has just stopped a falling body, if its top is near enough.
    bool scramble_up(int side, Fixed travel) {
        if (state_.stance != motion::stance::air || motion::is_fatal(spec_, travel) ||
            !box_.step_onto_wall(side, spec_.jump.ledge_help))
            return false;
        motion::settle(spec_, state_, motion::stance::ground);
        return true;
    }

    /// -1 or 1 for an airborne body beside a wall that it can use, and otherwise 0.
    [[nodiscard]] int side_of_wall() const {
        if (!Full || state_.stance != motion::stance::air ||
            (spec_.wall_jump.speed == 0 && spec_.wall_jump.slide_speed == 0))
            return 0;
        const int first = direction_ != 0 ? direction_ : 1;
        if (box_.is_beside_wall(first)) return first;
        return box_.is_beside_wall(-first) ? -first : 0;
    }

    void steer() {
        const bool on_ground = state_.stance == motion::stance::ground;
        Fixed top_speed = spec_.run.speed;
        if constexpr (Full) {
            if (state_.lock_ticks > 0) {
                --state_.lock_ticks;
                return;
            }
            if (is_swimming()) top_speed = spec_.swim.speed;
            if (has(motion::flag::crouched)) top_speed = std::min(top_speed, spec_.crawl.speed);
            if (on_ground && is_on_ice()) {
                state_.vx = motion::approach(state_.vx, direction_ * top_speed, spec_.run.ice_acceleration);
                return;
            }
        }
        state_.vx = motion::steer(spec_.run, state_.vx, direction_, top_speed, on_ground);
    }

    [[nodiscard]] bool is_on_ice() const {
        return (rules_.terrain.present() & material::ice) != 0 && (box_.underfoot() & material::ice) != 0;
    }

    [[nodiscard]] Fixed speed_across() const {
        return state_.vx + (has_platforms ? motion::drift_of(state_) : 0);
    }

    /// False if a wall stopped it.
    bool move_across() {
        const bool walks = Full && rules_.follows_slopes && state_.stance == motion::stance::ground;
        const bool clear = walks ? box_.walk(state_.vx, spec_.run.step_height, rules_.floors(buttons_))
                                 : box_.move_across(speed_across());
        if (clear) return true;
        state_.vx = 0;
        if (has_platforms) state_.drift = 0;
        return false;
    }

    void move_along_gravity(Fixed travel) {
        const bool was_standing = state_.stance == motion::stance::ground;
        state_.stance = motion::stance::air;
        if (travel < 0) {
            if (!box_.rise(travel)) motion::bump_head(state_);
            return;
        }
        // Dropping through a floor is not walking off it.
        if (was_standing && state_.coyote_ticks > 0 && holds(button::down) &&
            (box_.underfoot() & rules_.all_floors) != 0) {
            state_.coyote_ticks = 0;
        }
        const int head = box_.cover().top;
        if (box_.descend(travel, rules_.floors(buttons_))) {
            motion::settle(spec_, state_, motion::stance::ground);
            const bool on_spring = Full && (box_.touching() & material::spring) != 0;
            if (motion::is_fatal(spec_, travel) && !on_spring) motion::set(state_, motion::flag::hurt, true);
        } else if (Full && spec_.climb.grabs_ledges) {
            grab_ledge(head);
        }
    }

    /// Hangs from a corner that the head, coming from row `head`, has just fallen past. A platform's give no
    /// hold.
    void grab_ledge(int head) {
        if (direction_ == 0 || holds(button::down)) return;
        const Collider fixed(rules_.terrain, state_, spec_.width, rules_.height_of(state_));
        for (int y = head + 1; y <= box_.cover().top; ++y) {
            if (!fixed.is_wall(direction_, y, y + 1) || box_.is_wall(direction_, y - 1, y)) continue;
            state_.y -= box_.cover().top - y;
            state_.y_fraction = 0;
            hold_on(motion::stance::ledge);
            return;
        }
    }

    void hold_on(std::uint8_t stance) {
        motion::settle(spec_, state_, stance);
        state_.vx = 0;
        state_.lock_ticks = 0;
    }

    void let_go() {
        state_.stance = motion::stance::air;
        box_.snap_down();
    }

    void take_or_leave_hold() {
        if (is_holding_on()) {
            if (state_.stance != motion::stance::ladder && holds(button::down)) let_go();
            return;
        }
        if (rules_.holdable == 0 || !holds(button::up | button::down) || state_.vy < 0 ||
            state_.dash_ticks > 0)
            return;
        const Materials touched = box_.touching() & rules_.holdable;
        if (holds(button::up)) {
            if (touched != 0)
                hold_on((touched & material::ladder) != 0 ? motion::stance::ladder : motion::stance::rope);
        } else if (const Materials below = box_.underfoot();
                   ((touched | below) & rules_.holdable & material::ladder) != 0 &&
                   (below & material::solid) == 0) {
            hold_on(motion::stance::ladder);
        }
    }

    /// A pixel at a time, so that the hold ends just where the ladder or rope does.
    void climb() {
        if (state_.stance == motion::stance::ledge) return;
        const bool on_ladder = state_.stance == motion::stance::ladder;
        const Fixed speed = on_ladder ? spec_.climb.ladder_speed : spec_.climb.rope_speed;
        const auto has_hold = [&] {
            return (box_.touching() & (on_ladder ? material::ladder : material::rope)) != 0;
        };
        const int rise =
            on_ladder ? static_cast<int>(holds(button::up)) - static_cast<int>(holds(button::down)) : 0;
        for (Fixed left = speed; left > 0; left -= pixel) {
            const Fixed stride = std::min(left, pixel);
            box_.move_across(direction_ * stride);
            if (rise > 0) box_.rise(-stride);
            if (rise < 0 && box_.descend(stride, material::solid))
                return motion::settle(spec_, state_, motion::stance::ground);
            if (has_hold()) continue;
            let_go();
            if ((box_.underfoot() & rules_.all_floors) != 0)
                motion::settle(spec_, state_, motion::stance::ground);
            return;
        }
    }

    void crouch() {
        if (spec_.crawl.height == 0) return;
        const bool was_crouched = has(motion::flag::crouched);
        box_.set_height(spec_.height);
        const bool crouched = (holds(button::down) && state_.stance == motion::stance::ground) ||
                              (was_crouched && !box_.fits());
        motion::set(state_, motion::flag::crouched, crouched);
        if (crouched) box_.set_height(spec_.crawl.height);
    }

    /// True if a dash took up this tick.
    bool dash() {
        if (spec_.dash.speed == 0) return false;
        if (state_.dash_ticks == 0) {
            if (!holds(button::a) && state_.stance != motion::stance::air)
                motion::set(state_, motion::flag::dash_used, false);
            if (!holds(button::a) || direction_ == 0 || has(motion::flag::dash_used) || is_holding_on())
                return false;
            motion::set(state_, motion::flag::dash_used, true);
            state_.dash_ticks = std::max(spec_.dash.ticks, 1);
            state_.vx = direction_ * spec_.dash.speed;
            state_.vy = 0;
            state_.drift = 0;
            state_.coyote_ticks = 0;
            state_.lock_ticks = 0;
        }
        move_across();
        move_along_gravity(0);
        if (--state_.dash_ticks == 0 || state_.vx == 0) {
            state_.dash_ticks = 0;
            state_.vx = std::clamp(state_.vx, -spec_.run.speed, spec_.run.speed);
        }
        return true;
    }

    /// Keeps the middle of the box inside the level.
    void wrap() {
        const auto wrapped = [](int position, int middle, int size) {
            return ((position + middle) % size + size) % size - middle;
        };
        const Terrain& terrain = rules_.terrain;
        if (terrain.edges().left == Edge::wrap)
            state_.x = wrapped(state_.x, spec_.width / 2, terrain.width());
        if (terrain.edges().top == Edge::wrap) state_.y = wrapped(state_.y, -1, terrain.height());
    }

    void meet_surroundings() {
        const Materials touched = box_.touching();
        if ((touched & (rules_.harmful | material::solid)) != 0 || !box_.cover().overlaps(rules_.range.alive))
            motion::set(state_, motion::flag::hurt, true);
        if constexpr (Full) {
            if ((rules_.unmodelled & material::ice) != 0 && state_.stance == motion::stance::ground &&
                is_on_ice()) {
                motion::set(state_, motion::flag::hurt, true);
            }
            if (has(motion::flag::hurt)) return;
            motion::set(state_, motion::flag::in_water, (touched & material::water) != 0);
            // Found before a bounce, which may move the box off it.
            const int teleporter =
                (touched & material::teleporter) != 0 ? rules_.terrain.teleporter_in(box_.cover()) : -1;
            if ((touched & material::spring) != 0 && state_.vy >= 0) bounce();
            if (teleporter >= 0) {
                teleport(teleporter);
            } else {
                motion::set(state_, motion::flag::in_teleporter, false);
            }
        }
    }

    void bounce() {
        const Spring& spring = rules_.terrain.springs()[rules_.terrain.spring_in(box_.cover())];
        box_.snap_down();
        motion::spring(state_, motion::spring_speed(spec_, spring.speed));
        state_.dash_ticks = 0;
    }

    void teleport(int index) {
        const std::optional<BodyState>& exit = rules_.teleporter_exits[index];
        const bool automatic = rules_.terrain.teleporters()[index].automatic;
        // The flag keeps a body that has just arrived from going straight back: it must leave, or let go of
        // up.
        if (!automatic && !holds(button::up)) return motion::set(state_, motion::flag::in_teleporter, false);
        if (!exit || has(motion::flag::in_teleporter)) return;
        const bool jump_held = has(motion::flag::jump_held);
        state_ = *exit;
        motion::set(state_, motion::flag::jump_held, jump_held);
    }

    const BodyRules& rules_;
    const BodySpec& spec_;
    BodyState& state_;
    Collider<Ground> box_;
    Buttons buttons_;
    int direction_;
    motion::Boost boost_;
};

}  // namespace foothold
