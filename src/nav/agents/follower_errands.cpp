// How a follower ends a route, and what it does next.

#include <algorithm>
#include <cmath>

#include "nav/agents/follower.hpp"
#include "nav/agents/goal_finder.hpp"

namespace foothold::live {

bool Follower::is_content(const Pose& pose) const {
    // One that has begun to flee goes all the way, to gain a margin.
    return live::is_content(agent_->order, pose) &&
           (agent_->order.aim.errand != Errand::flee || agent_->route.nodes.size() <= 1);
}

/// For an agent that has arrived: true if its order now sends it on.
bool Follower::moves_on() {
    Agent& agent = *agent_;
    const Errand errand = agent.order.aim.errand;
    if (errand != Errand::patrol && errand != Errand::wander) return false;
    if (errand == Errand::patrol) agent.order.next_post();
    agent.has_arrived = false;
    agent.route.reset();
    roster_.withdraw_from_search(slot_);
    roster_.refile(slot_);
    return true;
}

/// The destination that the route is for, or null if it is for a stand-in.
const Destination* Follower::destination() const {
    const Aim& aim = agent_->order.aim;
    const Route& route = agent_->route;
    if (route.outlook != Outlook::complete || route.stand_in != no_node || route.is_cut ||
        aim.destinations.empty())
        return nullptr;
    return &aim.destinations[aim.choice < aim.destinations.size() ? aim.choice : 0];
}

/// Where to put the feet at the last foothold of the route: as near to the destination as a step goes.
float Follower::stopping_place(NodeId node) const {
    const Node& at = graph_[node];
    const Destination* wanted = destination();
    if (wanted == nullptr || agent_->route.is_outdated ||
        (wanted->area.width > 0 && at.box.overlaps(wanted->area)))
        return at.feet().x;
    const float x = agent_->order.aim.errand == Errand::follow
                        ? agent_->order.mark.feet.x
                        : std::clamp(at.feet().x, wanted->area.x, wanted->area.right());
    // A place that is out of its reach may be over a drop. An area is worth leaning out for.
    const float step = gait_.stride / 2 + (wanted->area.width > 0 ? 0.4F * gait_.width : 0);
    return wanted->area.width == 0 && std::abs(x - at.feet().x) > step
               ? at.feet().x
               : std::clamp(x, at.feet().x - step, at.feet().x + step);
}

/// It is at the last foothold of its route.
void Follower::finish() {
    Agent& agent = *agent_;
    const Route& route = agent.route;
    const NodeId node = route.nodes[0];
    const Errand errand = agent.order.aim.errand;
    agent.attempt = {};
    const bool is_over =
        route.is_cut || !graph_[node].is_present ||
        (route.outlook == Outlook::complete && (route.is_outdated || errand == Errand::flee));
    if (is_over) return ask_for_route();
    if (graph_[node].spot.carrier != 0) return rest();

    const Destination* wanted = destination();
    const float x = stopping_place(node);
    const bool is_there = std::abs(pilot_.start().box.feet().x - x) <= gait_.stride / 8;
    const bool stops = pilot_.start().support == Support::ground && !is_there && pilot_.walk(x, 0);
    if (!stops && !(is_there && pilot_.start().support == Support::ground ? pilot_.stand(0)
                                                                          : pilot_.take_up(node, false)))
        return rescue();
    const Pose& end = pilot_.body().pose();
    const bool is_still =
        std::ranges::all_of(pilot_.body().poses(), [&](const Pose& pose) { return pose.box == end.box; });
    if (wanted != nullptr && wanted->in_passing && !is_at(*wanted, end.box, end.layer, gait_))
        return is_still || now_ - agent.progress_at > 8 * gait_.stride_ticks
                   ? touch(*wanted)
                   : adopt(Leg::walk, pilot_.body().now());
    if (pilot_.meter().is_cut()) return;

    if (wanted == nullptr && (errand != Errand::wander || route.outlook != Outlook::complete)) {
        note_progress();
        return adopt(Leg::rest, never);
    }
    agent.has_arrived = true;
    const Tick pause = errand == Errand::wander ? roll(8 * gait_.rise_ticks) : 0;
    adopt(Leg::walk, pilot_.body().now() + pause + (errand == Errand::patrol ? 1 + agent.plan.lag() : 0));
}

/// Jumps or falls through a destination in mid-air.
void Follower::touch(const Destination& destination) {
    to_touch_ = destination.area;
    const int caution = agent_->temperament.caution;
    if (pilot_.find_flight(touch_judge_, caution) && pilot_.has_slack(caution)) {
        agent_->has_arrived = !pilot_.meter().is_cut();
        return adopt_flight(Leg::leap);
    }
    if (pilot_.meter().is_cut()) return;
    const NodeId node = agent_->route.nodes[0];
    set_back(node, node, Setback::Cause::no_touch);
    ask_for_route();
}

std::optional<float> Follower::judge_touch() {
    const bool touches = std::ranges::any_of(pilot_.body().poses(),
                                             [&](const Pose& pose) { return pose.box.overlaps(to_touch_); });
    return touches ? std::optional(0.0F) : std::nullopt;
}

}  // namespace foothold::live
