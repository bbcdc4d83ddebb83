#include "check/bound/phases.hpp"

#include <algorithm>
#include <array>

#include <foothold/random.hpp>
#include "body/motion.hpp"

namespace foothold {
namespace {

/// A way for the jump button to stand. Phases forget its history and allow all of these at every tick; that
/// is a little more than a player can do, and it keeps the graph small.
struct JumpButton {
    bool held;
    bool held_before;
    bool buffered;
};

constexpr std::array<JumpButton, 4> jump_buttons{
    {{false, false, false}, {true, true, false}, {true, false, false}, {false, false, true}}};

}  // namespace

Phases::Phases(const BodySpec& spec) : spec_(spec) {
    for (const std::uint8_t stance : {motion::stance::ground, motion::stance::ladder, motion::stance::air}) {
        BodyState state;
        motion::settle(spec, state, stance);
        junction(state);
    }
}

Phases::Id Phases::phase_of(BodyState state) {
    state = {.vy = state.vy,
             .y_fraction = state.y_fraction,
             .stance = std::min(state.stance, motion::stance::ladder),
             .flags = static_cast<std::uint8_t>(state.flags & motion::flag::thrown),
             .coyote_ticks = state.coyote_ticks,
             .air_jumps_used = state.air_jumps_used};
    const std::uint64_t hash = scramble((static_cast<std::uint64_t>(state.vy) << 32U) +
                                        (state.y_fraction << 8U) + state.air_jumps_used);
    const auto [id, added] =
        index_.find_or_add(hash, phases_.size(), [&](Id known) { return phases_[known].state == state; });
    if (added) phases_.push_back({.state = state, .is_terminal = state.vy >= spec_.fall.max_speed});
    return id;
}

Phases::Id Phases::junction(const BodyState& state) {
    const Id id = phase_of(state);
    phases_[id].is_junction = true;
    return id;
}

Phases::Id Phases::thrown_at(Fixed speed) {
    BodyState state;
    motion::spring(state, speed);
    return junction(state);
}

Phases::Id Phases::leaping_at(Fixed speed) {
    BodyState state;
    motion::leap(state, speed);
    return junction(state);
}

void Phases::find_edges(Id id) {
    const BodyState from = phases_[id].state;
    const std::size_t first = edges_.size();
    const auto add = [&](const Edge& edge) {
        const auto is_same = [&](const Edge& known) {
            return known.next == edge.next && known.dy == edge.dy;
        };
        if (std::none_of(edges_.begin() + static_cast<std::ptrdiff_t>(first), edges_.end(), is_same))
            edges_.push_back(edge);
    };

    for (const JumpButton& jump : jump_buttons) {
        if (jump.buffered && (!spec_.jump.needs_fresh_press || spec_.jump.buffer_ticks == 0)) continue;
        const Buttons buttons = jump.held ? button::jump : 0;
        BodyState state = from;
        motion::set(state, motion::flag::jump_held, jump.held_before);
        state.buffer_ticks = static_cast<std::uint8_t>(jump.buffered);
        const motion::Leap leap = motion::try_jump(spec_, motion::air_of(spec_), state, buttons, false);
        const Fixed travel = motion::fall(spec_, motion::air_of(spec_), state, buttons) +
                             (leap == motion::Leap::in_mid_air ? motion::to_whole_pixel(state) : 0);
        state.stance = motion::stance::air;
        state.y_fraction = static_cast<std::uint16_t>(from.y_fraction + travel);
        BodyState bumped = state;
        motion::bump_head(bumped);

        const bool leaps = leap != motion::Leap::none;
        Edge edge{.next = leaps && from.stance == motion::stance::air ? junction(state) : phase_of(state),
                  .bumped = travel < 0 ? junction(bumped) : 0,
                  .dy = (from.y_fraction + travel) >> fixed_bits,
                  .rises = travel < 0,
                  .fatal = motion::is_fatal(spec_, travel),
                  .may_drop = id != standing || state.coyote_ticks == 0,
                  .leaps = leaps};
        add(edge);
        if (!edge.may_drop) {
            // Dropping through a floor gives no coyote time, so it is an edge of its own.
            state.coyote_ticks = 0;
            edge.next = phase_of(state);
            edge.may_drop = true;
            add(edge);
        }
    }
    phases_[id].first_edge = first;
    phases_[id].edge_count = edges_.size() - first;
}

}  // namespace foothold
