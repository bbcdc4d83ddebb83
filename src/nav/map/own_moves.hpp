#pragma once
#include <cstdint>
#include <foothold/nav.hpp>
#include <vector>

#include "nav/map/graph.hpp"

namespace foothold::live {

/// The moves that a game has added for one kind, each tied to the footholds that are now nearest its ends.
class OwnMoves {
public:
    /// Ids must rise.
    void add(OwnMoveId id, OwnMove move);
    bool remove(OwnMoveId id, Graph& graph);
    /// Null if there is none.
    [[nodiscard]] const OwnMove* find(OwnMoveId id) const;

    /// Footholds have come or gone.
    void loosen() { loose_ = static_cast<std::uint32_t>(entries_.size()); }
    [[nodiscard]] bool are_tied() const { return loose_ == 0; }
    /// The one that tie_next() ties. Some must be loose.
    [[nodiscard]] const OwnMove& next() const { return entries_[turn_ % entries_.size()].move; }
    /// Either may be no_node.
    void tie_next(NodeId from, NodeId to, Graph& graph);

    void transfer(Archive& archive) { archive(entries_, loose_, turn_); }

private:
    struct Entry {
        OwnMoveId id = OwnMoveId::none;
        OwnMove move;
        NodeId from = no_node;

        void transfer(Archive& archive) { archive(id, move.from, move.to, move.ticks, move.inputs, from); }
    };

    void set_end(const Entry& entry, NodeId to, Graph& graph);

    std::vector<Entry> entries_;
    std::uint32_t loose_ = 0;
    std::uint32_t turn_ = 0;
    std::vector<Move> scratch_;
};

}  // namespace foothold::live
