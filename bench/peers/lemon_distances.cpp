#include "lemon_distances.hpp"

#include <lemon/dijkstra.h>
#include <lemon/static_graph.h>

#include <utility>

namespace foothold::bench {

using Graph = lemon::StaticDigraph;

struct LemonDistances::Parts {
    Graph graph;
    Graph::ArcMap<int> lengths{graph};
    lemon::Dijkstra<Graph> dijkstra{graph, lengths};
};

LemonDistances::LemonDistances(std::uint32_t node_count, const std::vector<Link>& links)
    : parts_(std::make_unique<Parts>()) {
    std::vector<std::pair<int, int>> ends;
    ends.reserve(links.size());
    for (const Link& link : links) ends.emplace_back(link.from, link.to);
    parts_->graph.build(static_cast<int>(node_count), ends.begin(), ends.end());
    int arc = 0;
    for (const Link& link : links) parts_->lengths[Graph::arc(arc++)] = static_cast<int>(link.cost);
}

LemonDistances::~LemonDistances() = default;

void LemonDistances::run(std::uint32_t source) {
    parts_->dijkstra.run(Graph::node(static_cast<int>(source)));
}

std::uint32_t LemonDistances::cost_to(std::uint32_t node) const {
    const Graph::Node at = Graph::node(static_cast<int>(node));
    return parts_->dijkstra.reached(at) ? parts_->dijkstra.dist(at) : UINT32_MAX;
}

}  // namespace foothold::bench
