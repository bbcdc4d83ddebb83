#pragma once
#include <memory>
#include <span>
#include <vector>

#include "nav/search/speed_bound.hpp"
#include "peers/link.hpp"

namespace foothold::bench {

/// Boost.Graph's A* on its fastest graph, compressed sparse rows, with all its maps allocated once. As its
/// manual advises, a visitor throws at the goal. Its heuristic is the one that we use without landmarks.
class BoostRoutes {
public:
    /// `bound` must outlive it.
    BoostRoutes(NodeId node_count, std::span<const Link> links, const SpeedBound& bound);
    ~BoostRoutes();

    /// Traces the cheapest route and gives its cost, or no_cost.
    Cost route(NodeId from, NodeId to);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace foothold::bench
