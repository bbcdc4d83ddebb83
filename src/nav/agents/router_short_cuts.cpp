// How the router does without a whole search: by a tree that it has kept, or by mending the old route.

#include <algorithm>

#include "nav/agents/router.hpp"

namespace foothold::live {
namespace {

constexpr std::int64_t repair_nodes = 768;

}  // namespace

/// Stops the search round a break at the first foothold of the route beyond it.
struct Router::Rejoining : Unguided {
    const Router& router;

    [[nodiscard]] bool is_goal(NodeId node) const { return router.wanted_[node] == router.stamp_; }
};

bool Router::recall(Slot slot) {
    Agent& agent = roster_[slot];
    // One that already has a route is asking for a better, unless it has only run short.
    const Route& route = agent.route;
    const bool is_short = route.is_cut && route.nodes.size() < Route::most_nodes / 4;
    const bool needs_one =
        route.outlook <= Outlook::complete && route.stand_in == no_node && (route.nodes.empty() || is_short);
    if (!needs_one || !has_destination() || aim_.destinations.size() != 1 || setbacks_.has_bans())
        return false;
    const NodeId anchor = anchor_of(agent);
    is_popular_ = anchor != no_node && aim_.errand != Errand::follow && trees_.knows(agent);
    const TreeStore::Tree* tree = trees_.find(agent, anchor);
    // While the map keeps changing, no tree is ever quite up to date. Once it has stopped, one should be.
    if (tree == nullptr || (shared_.is_fresh() && tree->map_version != map_version_)) return false;
    // A break in it will be mended when the agent comes to it. But one that has just lost its route must not
    // be given the same again.
    const NodeId next = tree->search.previous(anchor);
    if (route.outlook != Outlook::unknown && (next == no_node || passage().move(anchor, next) == nullptr))
        return false;
    give_route(agent, tree->search, anchor);
    // If the map or the aim has moved on since, the agent asks again at the usual pace.
    aim_ = tree->aim;
    map_version_ = tree->map_version;
    release(slot);
    return true;
}

bool Router::begin_repair(const Agent& agent) {
    const std::span<const NodeId> route = agent.route.nodes;
    origin_ = anchor_of(agent);
    if (origin_ == no_node || agent.route.outlook != Outlook::complete) return false;
    const Passage ways = passage();
    const std::size_t near = std::min(route.size(), Route::near_nodes);
    std::size_t sound = near;
    while (sound > 1 && ways.move(route[sound - 2], route[sound - 1]) != nullptr) --sound;
    if (sound == near) return false;

    ++stamp_;
    // Not just past the break, which might mean going back to get there.
    for (std::size_t index = std::min(sound + 2, near - 1); index < route.size(); ++index)
        wanted_[route[index]] = stamp_;
    cap_ = repair_nodes;
    forwards_.restart(map().graph.size());
    forwards_.add_source(origin_);
    return enter(Phase::repair);
}

bool Router::repair(Budget& budget) {
    const Passage ways = passage();
    if (!run(forwards_, Passage::Forwards{ways, scratch_}, Rejoining{{}, *this}, budget)) return false;
    const Slot slot = roster_.first(Roster::gathered);
    if (slot == IndexLists::none) return enter(Phase::choose);
    Agent& agent = roster_[slot];
    std::pmr::vector<NodeId>& route = agent.route.nodes;
    const auto joint = std::ranges::find(route, forwards_.goal());
    if (joint == route.end()) {
        route.clear();
        return recall(slot) ? enter(Phase::choose) : begin_gathering(slot);
    }
    route.erase(route.begin(), joint);
    while (route.front() != origin_) {
        if (route.size() >= Route::most_nodes) {
            route.pop_back();
            agent.route.is_cut = true;
        }
        route.insert(route.begin(), forwards_.previous(route.front()));
    }
    agent.note_route_length(now_);
    roster_.withdraw_from_search(slot);
    if (!agent.attempt.is_begun) roster_.wake(slot, now_);
    return enter(Phase::choose);
}

}  // namespace foothold::live
