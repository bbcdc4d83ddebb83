#include "nav/search/landmarks.hpp"

#include "core/random.hpp"

namespace foothold {

bool Landmarks::rebuild(std::int64_t node_budget) {
    const NodeId size = graph_->size();
    if (version_ != graph_->version()) {
        version_ = graph_->version();
        rows_.resize(size);
        gaps_.resize(size);
        landmark_ = 0;
        pass_ = size == 0 ? pass_count : 0;
        begin_pass();
    }
    while (pass_ < pass_count && node_budget > 0) {
        if (searching_) {
            const std::int64_t before = search_.expanded();
            const Adjacency& arcs = is_backwards() ? graph_->backwards() : graph_->forwards();
            searching_ = search_.advance(arcs, node_budget) == SearchStatus::searching;
            node_budget -= search_.expanded() - before;
        }
        for (; copied_ < size && node_budget > 0; --node_budget) copy(copied_++);
        if (copied_ < size) continue;
        // Small islands are not worth a landmark.
        if (is_backwards()) landmark_ = choice_.strangers > size / 4 ? choice_.stranger : choice_.furthest;
        ++pass_;
        begin_pass();
    }
    return are_fresh();
}

void Landmarks::begin_pass() {
    if (pass_ == pass_count) return;
    search_.restart(graph_->size());
    search_.add_source(landmark_);
    searching_ = true;
    copied_ = 0;
    choice_ = {};
}

void Landmarks::copy(NodeId node) {
    const Cost cost = search_.cost_to(node);
    const auto value =
        static_cast<std::int32_t>(cost == no_cost ? infinite : std::min<Cost>(cost, max_finite));
    const int lane = pass_ % lane_count;
    rows_[node].lanes[lane] = is_backwards() ? -value : value;
    if (is_backwards()) consider_as_next(node, rows_[node].lanes[lane - 1], value);
}

void Landmarks::consider_as_next(NodeId node, std::int32_t there, std::int32_t back) {
    const std::int32_t nearer = std::min(there, back);
    const Cost round_trip = nearer == infinite                  ? no_cost
                            : std::max(there, back) == infinite ? 2 * nearer
                                                                : there + back;
    Cost& gap = gaps_[node];
    gap = pass_ == 1 ? round_trip : std::min(gap, round_trip);
    if (gap == no_cost) {
        // An even draw among them most likely falls in the largest part.
        if (scramble(node + pass_) % ++choice_.strangers == 0) choice_.stranger = node;
    } else if (gap > choice_.furthest_gap) {
        choice_.furthest = node;
        choice_.furthest_gap = gap;
    }
}

}  // namespace foothold
