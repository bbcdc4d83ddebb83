#include <algorithm>
#include <numeric>
#include <tuple>

#include "nav/inspect/inspect.hpp"

namespace foothold::live {
namespace {

MoveInfo info_of(const KindMap& map, NodeId from, const Move& move) {
    const Graph& graph = map.graph;
    return {.from = graph[from].place(),
            .to = graph[move.to].place(),
            .from_foothold = from,
            .to_foothold = move.to,
            .type = move.type,
            .ticks = move.cost,
            .slack = move.slack,
            .inputs = move.type == MoveType::own
                          ? map.own_moves.find(static_cast<OwnMoveId>(move.program))->inputs
                          : graph.programs().inputs(move.program)};
}

struct From {
    NodeId start;

    [[nodiscard]] bool is_goal(NodeId node) const { return node == start; }
    [[nodiscard]] static Cost estimate(NodeId /*node*/) { return 0; }
};

}  // namespace

std::vector<MoveInfo> all_moves(const KindMap& map) {
    const Graph& graph = map.graph;
    std::vector<NodeId> order(graph.size());
    std::iota(order.begin(), order.end(), 0);
    std::erase_if(order, [&](NodeId node) { return !graph[node].is_present; });
    std::ranges::sort(order, {}, [&](NodeId node) {
        const Spot& spot = graph[node].spot;
        return std::tuple(spot.layer, spot.carrier, spot.support, spot.row, spot.column);
    });
    std::vector<std::uint32_t> numbers(graph.size());
    for (std::uint32_t number = 0; number < order.size(); ++number) numbers[order[number]] = number;

    std::vector<MoveInfo> moves;
    for (const NodeId from : order) {
        for (const Move& move : graph.moves(from)) {
            if (!graph[move.to].is_present) continue;
            MoveInfo& info = moves.emplace_back(info_of(map, from, move));
            info.from_foothold = numbers[from];
            info.to_foothold = numbers[move.to];
        }
    }
    return moves;
}

std::optional<std::vector<MoveInfo>> cheapest_route(const KindMap& map, const Passage& passage, Place from,
                                                    Place to) {
    const NodeId start = map.nearest(from);
    const NodeId end = map.nearest(to);
    if (start == no_node || end == no_node) return std::nullopt;
    GraphSearch search;
    std::vector<Arc> scratch;
    search.restart(map.graph.size());
    search.add_source(end);
    if (search.advance(Passage::Backwards{passage, scratch}, GraphSearch::no_limit, From{start}) !=
        SearchStatus::found)
        return std::nullopt;
    std::vector<MoveInfo> moves;
    for (NodeId node = start; node != end; node = search.previous(node))
        moves.push_back(info_of(map, node, *passage.move(node, search.previous(node))));
    return moves;
}

}  // namespace foothold::live
