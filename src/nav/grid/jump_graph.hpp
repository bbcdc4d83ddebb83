#pragma once
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "nav/grid/jump_table.hpp"
#include "nav/search/digraph.hpp"

namespace foothold {

/// A *way* is a jump point's node, with the direction of arrival in these low bits.
inline constexpr int arrival_bits = 2;

/// A Jump, to a way.
struct JumpArc {
    std::uint64_t to : 26;
    std::uint64_t diagonal : 14;
    std::uint64_t straight : 24;
};

[[nodiscard]] constexpr std::uint64_t cost_of(JumpArc arc) {
    return octile::exact.cost({static_cast<int>(arc.straight), static_cast<int>(arc.diagonal)});
}

/// The jump points, with the jumps that follow each way of arriving at them. Searches read these and scan
/// nothing. Edits change the numbers of nodes, but what each holds is as in a fresh graph.
class JumpGraph {
public:
    struct alignas(32) Node {
        Cell at;
        octile::Reach reach{};  ///< Of the diagonals that its arcs take.
        std::uint32_t first_arc = 0;
        std::array<std::uint16_t, 5> bounds{};  ///< Of each arrival's arcs, from `first_arc`.
        bool is_used = false;
        bool is_stale = false;
    };

    /// `table` must outlive it.
    explicit JumpGraph(const JumpTable& table);

    /// Follows JumpTable::refresh().
    void repair(CellArea area, std::span<const JumpTable::Line> changed);

    /// Some may be unused.
    [[nodiscard]] NodeId size() const { return static_cast<NodeId>(nodes_.size()); }
    [[nodiscard]] const Node& node(NodeId id) const { return nodes_[id]; }
    /// Of a jump point.
    [[nodiscard]] NodeId node_at(CellIndex cell) const { return sites_[cell].node; }
    [[nodiscard]] NodeId way_of(const Jump& jump) const {
        return node_at(jump.to) << arrival_bits | jump.arrival;
    }

    [[nodiscard]] std::span<const JumpArc> arcs(NodeId way) const {
        const Node& from = nodes_[way >> arrival_bits];
        const JumpArc* const first = arcs_.data() + from.first_arc;
        return {first + from.bounds[way % 4], first + from.bounds[way % 4 + 1]};
    }

    [[nodiscard]] std::size_t memory_bytes() const;

private:
    static constexpr NodeId none = (1U << 28U) - 1;

    struct Site {
        NodeId node : 28 = none;
        /// A bit for each diagonal along which a node's scan came here. Some outlast the scan.
        NodeId scanned : 4 = 0;
    };

    void add_or_remove_node(Cell cell);
    void mark_stale(CellIndex cell);
    void mark_scanners_stale(CellIndex cell, int diagonal);
    void scan(Node& node);
    void release_arcs(const Node& node);
    [[nodiscard]] std::uint32_t take_block(std::uint32_t arc_count);

    const JumpTable* table_;
    std::vector<Site> sites_;
    std::vector<Node> nodes_;
    std::vector<NodeId> unused_nodes_;
    /// In blocks of a power of two, so that no edit has to pack them.
    std::vector<JumpArc> arcs_;
    std::array<std::vector<std::uint32_t>, 17> unused_blocks_;
    std::vector<NodeId> stale_;
    std::vector<JumpArc> found_;
};

}  // namespace foothold
