#include "nav/grid/jump_graph.hpp"

#include <algorithm>
#include <bit>

#include "core/bytes_held.hpp"

namespace foothold {
namespace {

/// Leaves room for edits to add an eighth, before one of them has to move it all.
template <class Item>
void trim(std::vector<Item>& items) {
    std::vector<Item> trimmed;
    trimmed.reserve(items.size() + items.size() / 8);
    trimmed.assign(items.begin(), items.end());
    items.swap(trimmed);
}

}  // namespace

JumpGraph::JumpGraph(const JumpTable& table) : table_(&table), sites_(table.size()) {
    std::size_t count = 0;
    for (CellIndex cell = 0; cell < table.size(); ++cell)
        count += static_cast<int>(table.is_jump_point(cell));
    nodes_.reserve(count + count / 8);
    // Numbered a tile at a time, so that nodes that are near each other share the cache.
    constexpr int tile = 8;
    for (int y = 0; y < table.height(); y += tile) {
        for (int x = 0; x < table.width(); x += tile)
            table.clipped({{x, y}, {x + tile - 1, y + tile - 1}}).for_each([&](Cell cell) {
                add_or_remove_node(cell);
            });
    }
    for (Node& node : nodes_) scan(node);
    trim(arcs_);
}

void JumpGraph::repair(CellArea area, std::span<const JumpTable::Line> changed) {
    area.for_each([&](Cell cell) { add_or_remove_node(cell); });
    area.for_each([&](Cell cell) {
        const CellIndex index = table_->index_of(cell);
        mark_stale(index);
        for (int diagonal = 0; diagonal < 4; ++diagonal) mark_scanners_stale(index, diagonal);
    });
    for (const JumpTable::Line line : changed) {
        mark_stale(line.from);
        mark_scanners_stale(line.from, line.direction);
        mark_scanners_stale(line.from, octile::turned(line.direction, 3));
    }
    for (const NodeId id : stale_) scan(nodes_[id]);
    stale_.clear();
}

void JumpGraph::add_or_remove_node(Cell cell) {
    const CellIndex index = table_->index_of(cell);
    Site& site = sites_[index];
    const NodeId old = site.node;
    if (table_->is_jump_point(index) == (old != none)) return;
    if (old != none) {
        release_arcs(nodes_[old]);
        nodes_[old] = {};
        unused_nodes_.push_back(old);
        site.node = none;
        return;
    }
    if (unused_nodes_.empty()) {
        site.node = size();
        nodes_.emplace_back();
    } else {
        site.node = unused_nodes_.back();
        unused_nodes_.pop_back();
    }
    nodes_[site.node] = {.at = cell, .is_used = true};
}

void JumpGraph::mark_stale(CellIndex cell) {
    const NodeId id = sites_[cell].node;
    if (id == none || nodes_[id].is_stale) return;
    nodes_[id].is_stale = true;
    stale_.push_back(id);
}

/// Follows their trail back, and wipes it: they will lay it again.
void JumpGraph::mark_scanners_stale(CellIndex cell, int diagonal) {
    const unsigned bit = 1U << diagonal;
    while ((sites_[cell].scanned & bit) != 0) {
        sites_[cell].scanned ^= bit;
        cell -= table_->diagonal_step(diagonal);
        mark_stale(cell);
    }
}

void JumpGraph::add_arcs(CellIndex cell, int arrival, int limit, octile::Reach& reach,
                         std::vector<JumpArc>& arcs) const {
    table_->jumps_after(cell, arrival, limit, reach, [&](const Jump& jump) {
        arcs.push_back({way_of(jump), static_cast<std::uint64_t>(jump.length.diagonal),
                        static_cast<std::uint64_t>(jump.length.straight)});
    });
}

std::span<const JumpArc> JumpGraph::find_arcs(NodeId way, std::vector<JumpArc>& scratch) const {
    scratch.clear();
    octile::Reach unused{};
    add_arcs(table_->index_of(node(way >> arrival_bits).at), static_cast<int>(way % 4), JumpTable::endless,
             unused, scratch);
    return scratch;
}

void JumpGraph::scan(Node& node) {
    release_arcs(node);
    node = {.at = node.at, .is_used = true};
    const CellIndex cell = table_->index_of(node.at);
    found_.clear();
    for (int arrival = 0; arrival < 4; ++arrival) {
        add_arcs(cell, arrival, exposing_reach, node.reach, found_);
        node.bounds[arrival + 1] = static_cast<std::uint16_t>(found_.size());
    }
    for (int diagonal = 0; diagonal < 4; ++diagonal) {
        for (int steps = 1; steps <= node.reach[diagonal]; ++steps)
            sites_[cell + steps * table_->diagonal_step(diagonal)].scanned |= 1U << diagonal;
        if (node.reach[diagonal] < exposing_reach) continue;
        node.reach[diagonal] = JumpTable::endless;
        node.is_exposed = true;
    }
    if (node.is_exposed) node.bounds = {};
    if (node.bounds.back() == 0) return;
    node.first_arc = take_block(node.bounds.back());
    std::ranges::copy(found_, arcs_.begin() + node.first_arc);
}

void JumpGraph::release_arcs(const Node& node) {
    const std::uint32_t count = node.bounds.back();
    if (count > 0) unused_blocks_[std::bit_width(count - 1)].push_back(node.first_arc);
}

std::uint32_t JumpGraph::take_block(std::uint32_t arc_count) {
    std::vector<std::uint32_t>& unused = unused_blocks_[std::bit_width(arc_count - 1)];
    if (unused.empty()) {
        unused.push_back(static_cast<std::uint32_t>(arcs_.size()));
        arcs_.resize(arcs_.size() + std::bit_ceil(arc_count));
    }
    const std::uint32_t first = unused.back();
    unused.pop_back();
    return first;
}

std::size_t JumpGraph::memory_bytes() const {
    std::size_t bytes = bytes_held(sites_, nodes_, unused_nodes_, arcs_, stale_, found_);
    for (const std::vector<std::uint32_t>& unused : unused_blocks_) bytes += bytes_held(unused);
    return bytes;
}

}  // namespace foothold
