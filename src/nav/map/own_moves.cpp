#include "nav/map/own_moves.hpp"

#include <algorithm>
#include <utility>

namespace foothold::live {

void OwnMoves::add(OwnMoveId id, OwnMove move) {
    entries_.push_back({id, std::move(move)});
    scratch_.reserve(entries_.capacity());
    loosen();
}

const OwnMove* OwnMoves::find(OwnMoveId id) const {
    const auto entry = std::ranges::lower_bound(entries_, id, {}, &Entry::id);
    return entry != entries_.end() && entry->id == id ? &entry->move : nullptr;
}

bool OwnMoves::remove(OwnMoveId id, Graph& graph) {
    const auto entry = std::ranges::find(entries_, id, &Entry::id);
    if (entry == entries_.end()) return false;
    set_end(*entry, no_node, graph);
    entries_.erase(entry);
    loosen();
    return true;
}

void OwnMoves::tie_next(NodeId from, NodeId to, Graph& graph) {
    Entry& entry = entries_[turn_++ % entries_.size()];
    --loose_;
    if (entry.from != from) set_end(entry, no_node, graph);
    entry.from = from;
    set_end(entry, to, graph);
}

/// Makes the entry's move in the graph lead to `to`, or takes it out for no_node.
void OwnMoves::set_end(const Entry& entry, NodeId to, Graph& graph) {
    if (entry.from == no_node) return;
    const auto id = static_cast<ProgramId>(entry.id);
    scratch_.clear();
    for (const Move& move : graph.moves(entry.from)) {
        if (move.type == MoveType::own && move.program != id) scratch_.push_back(move);
    }
    if (to != no_node && to != entry.from) {
        scratch_.insert(std::ranges::lower_bound(scratch_, id, {}, &Move::program),
                        {.to = to,
                         .program = id,
                         .cost = static_cast<std::uint16_t>(entry.move.ticks),
                         .type = MoveType::own,
                         .part = own_part});
    }
    graph.set_moves(entry.from, own_part, scratch_);
}

}  // namespace foothold::live
