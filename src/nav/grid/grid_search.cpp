#include <algorithm>
#include <foothold/grid.hpp>
#include <vector>

#include "nav/grid/grid_parts.hpp"
#include "nav/grid/length_queue.hpp"
#include "nav/search/graph_search.hpp"

namespace foothold {
namespace {

using JumpSearch = BasicSearch<LengthQueue, JumpArc, arrival_bits>;

/// Ends a search at any jump point that sees the goal, since the estimate is exact there.
struct ByDistance {
    const JumpGraph& graph;
    octile::Target goal;

    [[nodiscard]] bool is_goal(NodeId way) const {
        const JumpGraph::Node& node = graph.node(way >> arrival_bits);
        return goal.is_seen_from(node.at, node.reach);
    }
    [[nodiscard]] std::uint64_t estimate(NodeId way) const {
        return octile::exact.cost(octile::distance(graph.node(way >> arrival_bits).at, goal.at));
    }
};

struct ByLandmarks : ByDistance {
    const GridLandmarks& landmarks;
    const GridLandmarks::Row& goal_row;

    [[nodiscard]] std::uint64_t estimate(NodeId way) const {
        return std::max(ByDistance::estimate(way), landmarks.least_cost(way >> arrival_bits, goal_row));
    }
};

int sign(int number) {
    return static_cast<int>(number > 0) - static_cast<int>(number < 0);
}

Cell step_towards(Cell from, Cell to) {
    return {sign(to.x - from.x), sign(to.y - from.y)};
}

}  // namespace

std::string_view name_of(PathStatus status) {
    constexpr std::array names{"searching", "found", "unreachable", "start_blocked", "goal_blocked"};
    return names[static_cast<int>(status)];
}

class GridSearch::Parts {
public:
    explicit Parts(const GridParts& grid) : grid_(&grid) {}

    void start(Cell from, Cell goal) {
        from_ = from;
        goal_.at = goal;
        version_ = 0;
        forget();
    }

    PathStatus advance(std::int64_t node_budget) {
        if (version_ != grid_->version) status_ = begin();
        if (status_ != PathStatus::searching) return status_;
        const SearchStatus status =
            with_guide([&](const auto& guide) { return search_.advance(grid_->graph, node_budget, guide); });
        expanded = search_.expanded();
        if (status == SearchStatus::exhausted) status_ = PathStatus::unreachable;
        if (status == SearchStatus::found) status_ = trace(search_.goal());
        return status_;
    }

    GridLength length;
    std::vector<Cell> corners;
    std::vector<Cell> cells;
    std::int64_t expanded = 0;

private:
    template <class Use>
    auto with_guide(Use use) -> decltype(use(std::declval<ByDistance>())) {
        const ByDistance by_distance{grid_->graph, goal_};
        return uses_landmarks_ ? use(ByLandmarks{by_distance, grid_->landmarks, goal_row_})
                               : use(by_distance);
    }

    void forget() {
        length = {};
        corners.clear();
        cells.clear();
        expanded = 0;
    }

    PathStatus begin() {
        forget();
        version_ = grid_->version;
        const JumpTable& table = grid_->table;
        if (!table.is_open(from_)) return PathStatus::start_blocked;
        if (!table.is_open(goal_.at)) return PathStatus::goal_blocked;
        goal_ = table.target(goal_.at);
        if (table.sees(from_, goal_)) return trace(no_node);
        const CellIndex from = table.index_of(from_);
        if (grid_->regions.root_of(from) != grid_->regions.root_of(table.index_of(goal_.at)))
            return PathStatus::unreachable;

        uses_landmarks_ = grid_->landmarks.measure(goal_.at, goal_row_);
        search_.restart(grid_->graph.size());
        with_guide([&](const auto& guide) {
            table.jumps_from(from, [&](const Jump& jump) {
                search_.add_source(grid_->graph.way_of(jump), octile::exact.cost(jump.length), guide);
            });
        });
        return PathStatus::searching;
    }

    /// Back from the goal, through the jump point that sees it, if the start does not.
    PathStatus trace(NodeId way) {
        corners.push_back(goal_.at);
        Cell heading;
        const auto go_back_to = [&](Cell cell) {
            const Cell step = step_towards(corners.back(), cell);
            if (step == Cell{}) return;
            if (std::exchange(heading, step) == step) corners.pop_back();
            corners.push_back(cell);
        };
        const auto jump_back_to = [&](Cell cell) {
            const GridLength leg = octile::distance(cell, corners.back());
            length = {length.straight + leg.straight, length.diagonal + leg.diagonal};
            const Cell step = step_towards(cell, corners.back());
            go_back_to({cell.x + step.x * leg.diagonal, cell.y + step.y * leg.diagonal});
            go_back_to(cell);
        };
        for (; way != no_node; way = search_.previous(way))
            jump_back_to(grid_->graph.node(way >> arrival_bits).at);
        jump_back_to(from_);
        std::ranges::reverse(corners);
        return PathStatus::found;
    }

    const GridParts* grid_;
    std::uint64_t version_ = 0;  ///< Of the grid when the search began, or 0 if it has yet to.
    PathStatus status_ = PathStatus::start_blocked;
    Cell from_{-1, -1};
    octile::Target goal_;
    bool uses_landmarks_ = false;
    GridLandmarks::Row goal_row_{};
    JumpSearch search_;
};

GridSearch::GridSearch(const Grid& grid) : parts_(std::make_unique<Parts>(*grid.parts_)) {}
GridSearch::GridSearch(GridSearch&& other) noexcept = default;
GridSearch& GridSearch::operator=(GridSearch&& other) noexcept = default;
GridSearch::~GridSearch() = default;

void GridSearch::start(Cell from, Cell goal) {
    parts_->start(from, goal);
}

PathStatus GridSearch::advance(std::int64_t node_budget) {
    return parts_->advance(node_budget);
}

GridLength GridSearch::length() const {
    return parts_->length;
}

std::span<const Cell> GridSearch::corners() const {
    return parts_->corners;
}

std::span<const Cell> GridSearch::cells() {
    std::vector<Cell>& cells = parts_->cells;
    if (!cells.empty() || corners().empty()) return cells;
    Cell at = corners().front();
    cells.push_back(at);
    for (const Cell corner : corners()) {
        for (const Cell step = step_towards(at, corner); at != corner; cells.push_back(at))
            at = {at.x + step.x, at.y + step.y};
    }
    return cells;
}

std::int64_t GridSearch::expanded() const {
    return parts_->expanded;
}

}  // namespace foothold
