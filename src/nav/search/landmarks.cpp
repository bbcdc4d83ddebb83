#include "nav/search/landmarks.hpp"

#include <bit>

#include "core/random.hpp"

namespace foothold {
namespace {

/// Rounding each arc down, rather than each total, keeps the bounds consistent.
struct Coarsened {
    const Adjacency& fine;
    int bits;
    std::vector<Arc>& scratch;

    [[nodiscard]] std::span<const Arc> arcs(NodeId node) const {
        if (bits == 0) return fine.arcs(node);
        scratch.clear();
        for (const Arc& arc : fine.arcs(node)) scratch.push_back({arc.to, arc.cost >> bits});
        return scratch;
    }
};

}  // namespace

bool Landmarks::rebuild(std::int64_t node_budget) {
    const NodeId size = graph_->size();
    if (version_ != graph_->version()) {
        version_ = graph_->version();
        rows_.resize(size);
        gaps_.resize(size);
        landmark_ = 0;
        longest_ = 0;
        coarseness_ = 0;
        pass_ = size == 0 ? pass_count : 0;
        begin_pass();
    }
    while (pass_ < pass_count && node_budget > 0) {
        if (searching_) {
            const std::int64_t before = search_.expanded();
            const Coarsened arcs{is_backwards() ? graph_->backwards() : graph_->forwards(), coarseness_,
                                 coarse_arcs_};
            searching_ = search_.advance(arcs, node_budget) == SearchStatus::searching;
            node_budget -= search_.expanded() - before;
        }
        for (; copied_ < size && node_budget > 0; --node_budget) copy(copied_++);
        if (copied_ < size) continue;
        // Small islands are not worth a landmark.
        if (is_backwards()) landmark_ = choice_.strangers > size / 4 ? choice_.stranger : choice_.furthest;
        if (++pass_ == 2) coarseness_ = static_cast<int>(std::bit_width(longest_ / (max_finite / 2U)));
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
    if (cost != no_cost) longest_ = std::max(longest_, cost);
    const auto value = static_cast<Lane>(cost == no_cost ? infinite : std::min<Cost>(cost, max_finite));
    const int lane = pass_ % lane_count;
    rows_[node].lanes[lane] = static_cast<Lane>(is_backwards() ? -value : value);
    if (is_backwards()) consider_as_next(node, rows_[node].lanes[lane - 1], value);
}

void Landmarks::consider_as_next(NodeId node, std::int32_t there, std::int32_t back) {
    const std::int32_t nearer = std::min(there, back);
    const Cost round_trip = nearer == infinite                  ? no_cost
                            : std::max(there, back) == infinite ? 2 * nearer
                                                                : there + back;
    Cost& gap = gaps_[node];
    // The first landmark is not kept, so it counts only towards choosing the second.
    gap = pass_ <= 3 ? round_trip : std::min(gap, round_trip);
    if (gap == no_cost) {
        // An even draw among them most likely falls in the largest part.
        if (scramble(node + pass_) % ++choice_.strangers == 0) choice_.stranger = node;
    } else if (gap > choice_.furthest_gap) {
        choice_.furthest = node;
        choice_.furthest_gap = gap;
    }
}

}  // namespace foothold
