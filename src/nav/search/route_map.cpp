#include "nav/search/route_map.hpp"

#include <utility>

namespace foothold {

RouteMap::RouteMap(Adjacency arcs, std::span<const Point> places) : graph_(std::move(arcs)) {
    for (const Point place : places) speed_bound_.add_node(place);
    for (NodeId from = 0; from < graph_.size(); ++from) {
        for (const Arc& arc : graph_.forwards().arcs(from)) speed_bound_.allow(from, arc);
    }
}

NodeId RouteMap::add_node(Point place) {
    speed_bound_.add_node(place);
    return graph_.add_node();
}

void RouteMap::replace_arcs(NodeId from, std::span<const Arc> arcs) {
    graph_.replace_arcs(from, arcs);
    for (const Arc& arc : arcs) speed_bound_.allow(from, arc);
}

}  // namespace foothold
