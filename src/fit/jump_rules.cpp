#include "fit/jump_rules.hpp"

#include <limits>

namespace foothold::fit {
namespace {

constexpr int most_air_jumps = 4;

/// The ticks in which the rules and the recording disagree about a jump.
int disagreements(const Track& vertical, const BodySpec& spec) {
    const bool speeds_differ = std::abs(spec.air_jump.speed - spec.jump.speed) > spec.jump.speed / 20;
    int count = 0;
    BodyState state;
    bool has_stood = false;
    for (const Moment& moment : vertical.moments) {
        has_stood = has_stood && !moment.begins_take && moment.event.ending != Ending::shoved;
        const motion::Leap leap = motion::try_jump(spec, motion::air_of(spec), state, moment.buttons, false);
        const Launch seen = moment.event.launch;
        const bool other_kind = (leap == motion::Leap::in_mid_air) != (seen == Launch::air_jump);
        if (has_stood &&
            ((leap == motion::Leap::none) != (seen == Launch::none) || (speeds_differ && other_kind)))
            ++count;
        if (seen != Launch::none) motion::leap(state, 0);
        state.stance = motion::stance::air;
        if (is_on_floor(moment)) {
            motion::settle(spec, state, motion::stance::ground);
            has_stood = true;
        }
    }
    return count;
}

}  // namespace

int choose_jump_rules(const Track& vertical, BodySpec& spec) {
    int least = 0;
    const auto consider = [&](const auto& change) {
        BodySpec other = spec;
        change(other);
        if (const int count = disagreements(vertical, other); count < least) {
            least = count;
            spec = other;
        }
    };
    const auto choose_presses = [&] {
        least = std::numeric_limits<int>::max();
        for (int ticks = 0; ticks <= grace_ticks + 1; ++ticks) {
            consider([&](BodySpec& other) {
                other.jump.needs_fresh_press = ticks != 1;
                other.jump.buffer_ticks = std::max(ticks - 1, 0);
            });
        }
    };
    choose_presses();
    // These two can stand in for one another, so they are tried together.
    least = std::numeric_limits<int>::max();
    for (int count = 0; count <= most_air_jumps; ++count) {
        for (int ticks = 0; ticks <= grace_ticks; ++ticks) {
            consider([&](BodySpec& other) {
                other.air_jump.count = count;
                other.jump.coyote_ticks = ticks;
            });
        }
    }
    choose_presses();
    return least;
}

void add_open_jump_rules(const Track& vertical, BodySpec spec, std::vector<Unshown>& unshown) {
    BodySpec::Jump& jump = spec.jump;
    const int least = disagreements(vertical, spec);
    const auto note_if_open = [&](auto& setting, auto stronger, std::string_view key,
                                  std::string_view advice) {
        const auto own = std::exchange(setting, stronger);
        if (disagreements(vertical, spec) <= least) unshown.push_back({key, advice});
        setting = own;
    };
    if (jump.needs_fresh_press) {
        note_if_open(jump.needs_fresh_press, false, "jump.needs_fresh_press", "hold jump through a landing");
        note_if_open(jump.buffer_ticks, jump.buffer_ticks + 1, "jump.buffer_time",
                     "press jump shortly before landing, a little earlier each time");
    }
    note_if_open(jump.coyote_ticks, jump.coyote_ticks + 1, "jump.coyote_time",
                 "run off a ledge and then press jump, a little later each time");
    note_if_open(spec.air_jump.count, spec.air_jump.count + 1, "air_jump.count",
                 "press jump again in mid-air, until it does nothing");
}

}  // namespace foothold::fit
