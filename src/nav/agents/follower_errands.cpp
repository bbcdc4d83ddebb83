// How a follower ends a route, and what it does next.

#include <algorithm>
#include <cmath>

#include "nav/agents/follower.hpp"
#include "nav/agents/goal_finder.hpp"
#include "nav/footwork.hpp"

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
    const float middle = at.feet().x;
    if (wanted == nullptr || agent_->route.is_outdated) return middle;
    if (is_point(*wanted)) {
        // A place that is further off may be over a drop.
        const float x =
            agent_->order.aim.errand == Errand::follow ? agent_->order.mark.feet.x : wanted->area.x;
        return std::abs(x - middle) <= gait_.stride / 2 ? x : middle;
    }
    // An area is worth leaning out for.
    const Box touching = wanted->area.grown(0.4F * gait_.width, 0);
    const float step = gait_.stride / 2 + 0.4F * gait_.width;
    return std::clamp(std::clamp(middle, touching.x, touching.right()), middle - step, middle + step);
}

bool Follower::stop_at(NodeId node, float x) {
    if (pilot_.start().support != Support::ground) return pilot_.take_up(node, false);
    const bool is_there = std::abs(pilot_.start().box.feet().x - x) <= gait_.stride / 8;
    return (is_there ? pilot_.stand(0) : pilot_.walk(x, 0)) || pilot_.take_up(node, false);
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
    if (!stop_at(node, x)) return rescue();
    const auto falls_short = [&] {
        return wanted != nullptr && !is_at(*wanted, pilot_.body().pose().box, graph_[node].spot.layer, gait_);
    };
    if (falls_short()) sidle_to(pilot_.body(), gait_, {x, graph_[node].feet().y});
    if (falls_short() && !is_point(*wanted)) {
        const bool is_poised = pilot_.body().pose().box == pilot_.start().box ||
                               now_ - agent.progress_at > 8 * gait_.stride_ticks;
        return is_poised ? touch(*wanted) : adopt(Leg::walk, pilot_.body().now());
    }
    if (pilot_.meter().is_cut()) return;

    if (wanted == nullptr && (errand != Errand::wander || route.outlook != Outlook::complete)) {
        note_progress();
        return adopt(Leg::rest, never);
    }
    agent.has_arrived = true;
    const Tick pause = errand == Errand::wander ? roll(8 * gait_.rise_ticks) : 0;
    adopt(Leg::walk, pilot_.body().now() + pause + (errand == Errand::patrol ? 1 + agent.plan.lag() : 0));
}

/// It cannot stand in its destination from here, so it jumps or falls through it if that will do.
void Follower::touch(const Destination& destination) {
    to_touch_ = destination.area;
    const int caution = agent_->temperament.caution;
    if (destination.in_passing && pilot_.find_flight(touch_judge_, caution) && pilot_.has_slack(caution)) {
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
