#pragma once
#include <algorithm>
#include <span>
#include <vector>

#include "nav/agents/setbacks.hpp"
#include "nav/map/kind_map.hpp"

namespace foothold::live {

/// A kind's map as one temperament sees it: without the moves that it will not make, and with danger as cost.
/// Its two views are sources of successors for GraphSearch.
struct Passage {
    const Graph& graph;
    const Temperament& temperament;
    std::span<const Dangers> dangers;    ///< May be empty.
    const Setbacks* setbacks = nullptr;  ///< Null if it has no bans.
    Place threat;
    float keep_away = 0;  ///< No move may end this near to the threat, unless it leads away from it.

    [[nodiscard]] bool allows(NodeId from, NodeId to) const;
    /// The cost of setting foot on a node.
    [[nodiscard]] Cost toll(NodeId node) const;
    /// The cheapest move that it will make from one node to another, or null.
    [[nodiscard]] const Move* move(NodeId from, NodeId to) const;

    struct Forwards {
        const Passage& passage;
        std::vector<Arc>& scratch;

        [[nodiscard]] std::span<const Arc> arcs(NodeId from) const;
    };
    struct Backwards {
        const Passage& passage;
        std::vector<Arc>& scratch;

        [[nodiscard]] std::span<const Arc> arcs(NodeId to) const;
    };

private:
    [[nodiscard]] int least_slack() const {
        const bool is_shaken =
            setbacks != nullptr && temperament.caution > 0 && setbacks->has_missed_a_tight_leap();
        return std::max(temperament.caution, is_shaken ? sound_slack : 0);
    }
    [[nodiscard]] bool forbids_any(NodeId node) const {
        return keep_away > 0 || (setbacks != nullptr && setbacks->may_ban(graph[node]));
    }
};

}  // namespace foothold::live
