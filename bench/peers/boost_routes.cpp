#include "peers/boost_routes.hpp"

#include <algorithm>
#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <variant>

namespace foothold::bench {
namespace {

struct Weight {
    Cost cost = 0;
};

using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Weight,
                                                 boost::no_property, NodeId, std::uint32_t>;

struct Arrived {};

struct StopAtGoal : boost::default_astar_visitor {
    NodeId goal = no_node;

    void examine_vertex(NodeId node, const Graph& /*graph*/) const {
        if (node == goal) throw Arrived{};
    }
};

}  // namespace

struct BoostRoutes::Parts {
    Graph graph;
    std::variant<const SpeedBound*, const OctileBound*> bound;
    std::vector<NodeId> previous;
    std::vector<Cost> costs;
    std::vector<Cost> ranks;
    std::vector<boost::default_color_type> colours;
    std::vector<NodeId> route;
};

BoostRoutes::BoostRoutes(NodeId node_count, std::span<const Link> links, const SpeedBound& bound)
    : BoostRoutes(node_count, links) {
    parts_->bound = &bound;
}

BoostRoutes::BoostRoutes(NodeId node_count, std::span<const Link> links, const OctileBound& bound)
    : BoostRoutes(node_count, links) {
    parts_->bound = &bound;
}

BoostRoutes::BoostRoutes(NodeId node_count, std::span<const Link> links) : parts_(std::make_unique<Parts>()) {
    std::vector<std::pair<NodeId, NodeId>> ends;
    std::vector<Weight> weights;
    for (const Link& link : links) {
        ends.emplace_back(link.from, link.to);
        weights.push_back({link.cost});
    }
    parts_->graph = Graph(boost::edges_are_sorted, ends.begin(), ends.end(), weights.begin(), node_count);
    parts_->previous.resize(node_count);
    parts_->costs.resize(node_count);
    parts_->ranks.resize(node_count);
    parts_->colours.resize(node_count);
}

BoostRoutes::~BoostRoutes() = default;

Cost BoostRoutes::route(NodeId from, NodeId to) {
    return std::visit([&](const auto* bound) { return route(from, to, bound); }, parts_->bound);
}

template <class Bound>
Cost BoostRoutes::route(NodeId from, NodeId to, const Bound* bound) {
    Parts& parts = *parts_;
    const auto heuristic = [bound, to](NodeId node) { return bound->least_cost(node, to); };
    parts.route.clear();
    try {
        boost::astar_search(parts.graph, from, heuristic,
                            boost::weight_map(get(&Weight::cost, parts.graph))
                                .predecessor_map(parts.previous.data())
                                .distance_map(parts.costs.data())
                                .rank_map(parts.ranks.data())
                                .color_map(parts.colours.data())
                                .visitor(StopAtGoal{{}, to}));
    } catch (const Arrived&) {
        parts.route.push_back(to);
        while (parts.route.back() != from) parts.route.push_back(parts.previous[parts.route.back()]);
        std::ranges::reverse(parts.route);
        return parts.costs[to];
    }
    return no_cost;
}

}  // namespace foothold::bench
