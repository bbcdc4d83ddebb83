#include "nav/agents/passage.hpp"

#include <algorithm>
#include <bit>

namespace foothold::live {

bool Passage::allows(NodeId from, NodeId to) const {
    if (setbacks != nullptr && setbacks->bans(graph[from], graph[to])) return false;
    if (keep_away == 0 || graph[to].spot.layer != threat.layer) return true;
    const float after = distance(graph[to].feet(), threat.feet);
    return after > keep_away || after > distance(graph[from].feet(), threat.feet);
}

Cost Passage::toll(NodeId node) const {
    if (dangers.empty()) return 0;
    Cost toll = 0;
    for (unsigned sorts = dangers[graph[node].cell]; sorts != 0; sorts &= sorts - 1)
        toll += temperament.danger_costs[std::countr_zero(sorts)];
    return std::min<Cost>(toll, UINT16_MAX);
}

const Move* Passage::move(NodeId from, NodeId to) const {
    const Move* best = nullptr;
    for (const Move& move : graph.moves(from)) {
        if (move.to == to && move.slack >= temperament.caution && (best == nullptr || move.cost < best->cost))
            best = &move;
    }
    return graph[to].is_present && (!forbids_any() || allows(from, to)) ? best : nullptr;
}

std::span<const Arc> Passage::Forwards::arcs(NodeId from) const {
    scratch.clear();
    for (const Move& move : passage.graph.moves(from)) {
        if (move.slack >= passage.temperament.caution &&
            (!passage.forbids_any() || passage.allows(from, move.to)))
            scratch.push_back({move.to, move.cost + passage.toll(move.to)});
    }
    return scratch;
}

std::span<const Arc> Passage::Backwards::arcs(NodeId to) const {
    const std::span<const Inlet> inlets = passage.graph.inlets(to);
    if (scratch.size() < inlets.size()) scratch.resize(inlets.size());
    const Cost toll = passage.toll(to);
    const int caution = passage.temperament.caution;
    const bool forbids_any = passage.forbids_any();
    std::size_t count = 0;
    for (const Inlet& inlet : inlets) {
        scratch[count] = {inlet.from, inlet.cost + toll};
        count += static_cast<std::size_t>(inlet.slack >= caution &&
                                          (!forbids_any || passage.allows(inlet.from, to)));
    }
    return std::span(scratch).first(count);
}

}  // namespace foothold::live
