#pragma once
#include <memory>
#include <span>
#include <vector>

#include "nav/search/speed_bound.hpp"
#include "peers/link.hpp"

namespace foothold::bench {

/// The distance between cells of a grid, were nothing in the way, in whole numbers.
struct OctileBound {
    std::vector<Cell> places;

    [[nodiscard]] static Cost cost_of(int straight, int diagonal) {
        return 2378 * straight + 3363 * diagonal;
    }
    [[nodiscard]] Cost least_cost(NodeId from, NodeId to) const {
        const int across = std::abs(places[to].x - places[from].x);
        const int down = std::abs(places[to].y - places[from].y);
        return cost_of(std::abs(across - down), std::min(across, down));
    }
};

/// Boost.Graph's A* on its fastest graph, compressed sparse rows, with all its maps allocated once. As its
/// manual advises, a visitor throws at the goal. Its heuristic is the one that we use without landmarks.
class BoostRoutes {
public:
    /// `bound` must outlive it.
    BoostRoutes(NodeId node_count, std::span<const Link> links, const SpeedBound& bound);
    BoostRoutes(NodeId node_count, std::span<const Link> links, const OctileBound& bound);
    ~BoostRoutes();

    /// Traces the cheapest route and gives its cost, or no_cost.
    Cost route(NodeId from, NodeId to);

private:
    struct Parts;
    BoostRoutes(NodeId node_count, std::span<const Link> links);
    template <class Bound>
    Cost route(NodeId from, NodeId to, const Bound* bound);

    std::unique_ptr<Parts> parts_;
};

}  // namespace foothold::bench
