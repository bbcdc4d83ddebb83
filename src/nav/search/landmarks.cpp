#include "nav/search/landmarks.hpp"

#include <bit>

#include <foothold/random.hpp>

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
        begin_pass(size == 0 ? pass_count : 0);
    }
    while (pass_ < pass_count && node_budget > 0) {
        if (searching_) {
            const std::int64_t before = search_.expanded();
            const Coarsened arcs{is_backwards() ? graph_->backwards() : graph_->forwards(), coarseness_,
                                 coarse_arcs_};
            searching_ = search_.advance(arcs, node_budget) == SearchStatus::searching;
            node_budget -= search_.expanded() - before;
        }
        for (; visited_ < size && node_budget > 0; --node_budget)
            is_scouting() ? scout(visited_++) : fill(visited_++);
        if (visited_ < size) break;
        const auto excess_bits = static_cast<int>(std::bit_width(longest_ / (max_finite + 1U)));
        coarseness_ += excess_bits;
        begin_pass(excess_bits > 0 ? 0 : pass_ + 1);
    }
    return are_fresh();
}

void Landmarks::begin_pass(int pass) {
    pass_ = pass;
    if (pass_ == pass_count) return;
    source_ = is_scouting() ? static_cast<NodeId>(scramble(pass + 1) % graph_->size()) : landmark_;
    search_.restart(graph_->size());
    search_.add_source(source_);
    searching_ = true;
    visited_ = 0;
    worst_error_ = -1;
    longest_ = 0;
}

/// The next landmark is the node whose cost from or to an arbitrary one the lanes so far most underrate.
void Landmarks::scout(NodeId node) {
    if (pass_ == 0) rows_[node] = {};
    const Cost cost = search_.cost_to(node);
    if (cost == no_cost) return;
    const Cost bound = pass_ == 0       ? 0
                       : is_backwards() ? least_cost(node, source_)
                                        : least_cost(source_, node);
    // Among like errors a far node is better, since more routes head its way.
    const std::int64_t error = std::int64_t{cost} - (bound >> coarseness_) + cost / 8;
    if (error <= worst_error_) return;
    worst_error_ = error;
    landmark_ = node;
}

void Landmarks::fill(NodeId node) {
    const Cost cost = search_.cost_to(node);
    if (cost != no_cost) longest_ = std::max(longest_, cost);
    const auto value = static_cast<Lane>(std::min<Cost>(cost, infinite));
    rows_[node].lanes[pass_ / 2] = static_cast<Lane>(is_backwards() ? -value : value);
}

}  // namespace foothold
