#pragma once
#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "nav/search/digraph.hpp"
#include "nav/search/graph_search.hpp"

namespace foothold {

/// The least costs from and to a few far-flung nodes, which bound every route's cost by the triangle
/// inequality. Any edit of the graph makes them stale until they are rebuilt.
class Landmarks {
public:
    /// `graph` must outlive them. They start stale.
    explicit Landmarks(const Digraph& graph) : graph_(&graph) {}

    [[nodiscard]] bool are_fresh() const { return version_ == graph_->version() && pass_ == pass_count; }

    /// Goes on rebuilding, for at most `node_budget` nodes expanded or copied: about 68 times the graph's
    /// size in all. Starts again if the graph has been edited. True once they are fresh.
    bool rebuild(std::int64_t node_budget = GraphSearch::no_limit);

    /// A consistent lower bound, or no_cost where there is provably no route. They must be fresh.
    [[nodiscard]] Cost least_cost(NodeId from, NodeId to) const {
        Lane most = 0;
        for (int lane = 0; lane < lane_count; ++lane)
            most = std::max(most, static_cast<Lane>(rows_[to].lanes[lane] - rows_[from].lanes[lane]));
        return most > max_finite ? no_cost : static_cast<Cost>(most) << coarseness_;
    }

private:
    /// Sixteen bits are what the oldest vector instructions can take the greatest of.
    using Lane = std::int16_t;

    static constexpr int lane_count = 32;  ///< From and to each of 16 landmarks: one cache line a node.
    /// The first landmark is arbitrary. It serves to find the scale and the others; the last takes its lanes.
    static constexpr int pass_count = lane_count + 2;
    static constexpr Lane max_finite = INT16_MAX / 2;
    static constexpr Lane infinite = INT16_MAX;

    struct alignas(64) Row {
        std::array<Lane, lane_count> lanes;  ///< The cost from a landmark, then minus the cost to it.
    };

    [[nodiscard]] bool is_backwards() const { return pass_ % 2 == 1; }
    void begin_pass();
    void copy(NodeId node);
    void consider_as_next(NodeId node, std::int32_t there, std::int32_t back);

    /// What the last pass has seen of where the next landmark should be.
    struct Choice {
        NodeId furthest = 0;
        Cost furthest_gap = 0;
        NodeId stranger = 0;  ///< Any node with no route from or to a landmark.
        NodeId strangers = 0;
    };

    const Digraph* graph_;
    std::uint64_t version_ = 0;
    int pass_ = 0;
    int coarseness_ = 0;  ///< Bits dropped from each arc's cost, so that long routes fit in a lane.
    Cost longest_ = 0;    ///< Of the routes seen.
    std::vector<Arc> coarse_arcs_;
    NodeId landmark_ = 0;
    bool searching_ = false;
    NodeId copied_ = 0;
    Choice choice_;
    GraphSearch search_;
    std::vector<Row> rows_;
    std::vector<Cost> gaps_;  ///< The least round trip from each node to a landmark.
};

}  // namespace foothold
