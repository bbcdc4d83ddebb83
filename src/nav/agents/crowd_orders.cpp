// How orders are taken. One that only moves the aim a little leaves the route in use until there is a new
// one.

#include <algorithm>

#include "nav/agents/crowd.hpp"

namespace foothold::live {
namespace {

/// A destination that moves further than this many cells at once is another destination.
constexpr float most_drift_cells = 8;
/// While its aim keeps moving, an agent tries a banned move again after this many ticks.
constexpr Tick ban_ticks = 1800;

}  // namespace

/// Drops the route, and whatever can still be dropped of the plan.
void Crowd::begin_afresh(Slot slot) {
    Agent& agent = roster_[slot];
    agent.route.reset();
    agent.setbacks.clear();
    agent.has_arrived = false;
    agent.progress_at = now_;
    if (!agent.attempt.has_flown && agent.leg != Leg::own_move) agent.attempt = {};
    roster_.withdraw_from_search(slot);
    roster_.refile(slot);
    roster_.wake(slot, now_ + 1);
    if (agent.is_seen && agent.order.aim.errand != Errand::none) roster_.request_search(slot, true);
}

void Crowd::note_new_aim(Slot slot) {
    Agent& agent = roster_[slot];
    agent.route.is_outdated = true;
    agent.setbacks.forget_before(now_ - ban_ticks);
    roster_.refile(slot);
}

void Crowd::set_errand(Slot slot, Errand errand) {
    Order& order = roster_[slot].order;
    if (std::exchange(order.aim.errand, errand) == errand) return;
    order.aim.destinations.clear();
    order.aim.choice = no_choice;
    order.aim.carrier = 0;
    order.aim.distance = 0;
    order.distance = 0;
    order.posts.clear();
    begin_afresh(slot);
}

void Crowd::go_to(Slot slot, std::span<const Destination> choices) {
    Agent& agent = roster_[slot];
    Aim& aim = agent.order.aim;
    set_errand(slot, Errand::go_to);
    if (std::ranges::equal(choices, aim.destinations)) return;

    const auto is_within = [&](float cells) {
        return std::ranges::equal(
            choices, aim.destinations, [&](const Destination& now, const Destination& before) {
                return now.layer == before.layer &&
                       distance(now.area.feet(), before.area.feet()) <= cells * map_.grid().cell_size().x;
            });
    };
    const bool is_same_errand = is_within(most_drift_cells);
    const bool has_moved = !is_within(0);
    aim.destinations.assign(choices.begin(), choices.end());
    if (!is_same_errand) {
        aim.choice = no_choice;
        return begin_afresh(slot);
    }
    note_new_aim(slot);
    if (has_moved && std::exchange(agent.has_arrived, false)) roster_.wake(slot, now_ + 1);
}

void Crowd::aim_at_mark(Slot slot, Errand errand, Place mark, float distance, std::uint16_t carrier) {
    set_errand(slot, errand);
    Agent& agent = roster_[slot];
    Order& order = agent.order;
    const Point before = order.mark.feet;
    order.mark = mark;
    order.distance = distance;

    // To the middle of its cell and a quarter of its height, so that the aim stays the same for a while.
    const RoomGrid& grid = map_.grid();
    const float grain = grid.cell_size().y / 4;
    const Destination cell = destination_at(
        {{grid.box_of(grid.cell_of(mark.feet)).feet().x, std::round(mark.feet.y / grain) * grain},
         mark.layer});
    const float aim_distance = errand == Errand::flee ? distance : 0;
    Aim& aim = order.aim;
    const bool is_new = aim.destinations.empty() || aim.carrier != carrier || aim.distance != aim_distance ||
                        (carrier == 0 && aim.destinations[0] != cell);
    if (is_new) {
        aim.destinations.assign(1, cell);
        aim.carrier = carrier;
        aim.distance = aim_distance;
        note_new_aim(slot);
    }
    const bool may_get_no_nearer = errand == Errand::follow && !is_new && mark.feet == before;
    if (!agent.has_arrived || may_get_no_nearer || is_content(order, agent.pose)) return;
    agent.has_arrived = false;
    roster_.wake(slot, now_ + 1);
    if (agent.route.is_outdated || errand == Errand::flee) roster_.request_search(slot, true);
}

void Crowd::follow(Slot slot, const Pose& leader, float distance) {
    const bool is_following = roster_[slot].order.aim.errand == Errand::follow;
    if (leader.support != Support::none && !leader.hurt)
        return aim_at_mark(slot, Errand::follow, place_of(leader), distance, leader.carrier);
    // Until the leader is first seen to stand, there is nowhere to go.
    if (!is_following) set_errand(slot, Errand::none);
}

void Crowd::flee(Slot slot, Place threat, float distance) {
    aim_at_mark(slot, Errand::flee, threat, distance, 0);
}

void Crowd::patrol(Slot slot, std::span<const Place> posts) {
    set_errand(slot, Errand::patrol);
    Order& order = roster_[slot].order;
    if (std::ranges::equal(posts, order.posts)) return;
    order.posts.assign(posts.begin(), posts.end());
    order.post = static_cast<std::uint32_t>(posts.size() - 1);
    order.next_post();
    begin_afresh(slot);
}

}  // namespace foothold::live
