#include "nav/search/route_search.hpp"

#include <cassert>

namespace foothold {
namespace {

template <class Bound>
struct Towards {
    const Bound& bound;
    NodeId goal;

    [[nodiscard]] bool is_goal(NodeId node) const { return node == goal; }
    [[nodiscard]] Cost estimate(NodeId node) const { return bound.least_cost(node, goal); }
};

}  // namespace

template <class Use>
auto RouteSearch::with_guide(Use use) const {
    return uses_landmarks_ ? use(Towards<Landmarks>{map_->landmarks(), to_})
                           : use(Towards<SpeedBound>{map_->speed_bound(), to_});
}

void RouteSearch::start(NodeId from, NodeId to) {
    version_ = map_->graph().version();
    uses_landmarks_ = map_->landmarks().are_fresh();
    from_ = from;
    to_ = to;
    route_.clear();
    search_.restart(map_->graph().size());
    with_guide([&](const auto& guide) { search_.add_source(from, 0, guide); });
}

SearchStatus RouteSearch::advance(std::int64_t node_budget) {
    assert(from_ != no_node && "start() comes first");
    if (version_ != map_->graph().version()) start(from_, to_);
    const SearchStatus status = with_guide(
        [&](const auto& guide) { return search_.advance(map_->graph().forwards(), node_budget, guide); });
    if (status == SearchStatus::found) search_.trace(to_, route_);
    return status;
}

}  // namespace foothold
