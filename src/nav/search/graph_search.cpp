#include "nav/search/graph_search.hpp"

#include <algorithm>

namespace foothold {

void GraphSearch::restart(NodeId node_count) {
    constexpr std::uint64_t stamp_step = std::uint64_t{1} << 32U;
    if (stamp_ == 0) marks_.clear();
    stamp_ -= stamp_step;
    grow(node_count);
    goal_ = no_node;
    expanded_ = 0;
    queue_.clear();
}

void GraphSearch::grow(NodeId node_count) {
    if (marks_.size() >= node_count) return;
    marks_.resize(node_count, UINT64_MAX);
    previous_.resize(node_count);
}

void GraphSearch::reserve(NodeId node_count) {
    // Written to, so that no search waits for the system to supply the pages.
    const NodeId used = size();
    grow(node_count);
    marks_.resize(used);
    previous_.resize(used);
    queue_.reserve(node_count);
}

void GraphSearch::transfer(Archive& archive) {
    archive(marks_, stamp_, previous_, goal_, expanded_, queue_);
}

void GraphSearch::trace(NodeId node, std::vector<NodeId>& path) const {
    path.clear();
    if (cost_to(node) == no_cost) return;
    for (; node != no_node; node = previous_[node]) path.push_back(node);
    std::ranges::reverse(path);
}

}  // namespace foothold
