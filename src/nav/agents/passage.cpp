#include "nav/agents/passage.hpp"

#include <algorithm>
#include <bit>

#include "core/prefetch.hpp"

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
        if (move.to == to && move.slack >= least_slack() && (best == nullptr || move.cost < best->cost))
            best = &move;
    }
    return graph[to].is_present && (!forbids_any(to) || allows(from, to)) ? best : nullptr;
}

std::span<const Arc> Passage::Forwards::arcs(NodeId from) const {
    scratch.clear();
    const int least_slack = passage.least_slack();
    const bool forbids_any = passage.forbids_any(from);
    for (const Move& move : passage.graph.moves(from)) {
        if (move.slack >= least_slack && (!forbids_any || passage.allows(from, move.to)))
            scratch.push_back({move.to, move.cost + passage.toll(move.to)});
    }
    return scratch;
}

std::span<const Arc> Passage::Backwards::arcs(NodeId to) const {
    const std::span<const Inlet> inlets = passage.graph.inlets(to);
    if (scratch.size() < inlets.size()) scratch.resize(inlets.size());
    const Cost toll = passage.toll(to);
    const int least_slack = passage.least_slack();
    const bool forbids_any = passage.forbids_any(to);
    std::size_t count = 0;
    for (const Inlet& inlet : inlets) {
        prefetch(passage.graph.inlets(inlet.from).data());
        scratch[count] = {inlet.from, inlet.cost + toll};
        count += static_cast<std::size_t>(inlet.slack >= least_slack &&
                                          (!forbids_any || passage.allows(inlet.from, to)));
    }
    return std::span(scratch).first(count);
}

}  // namespace foothold::live
