#pragma once
#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "nav/grid/jump_graph.hpp"
#include "nav/grid/regions.hpp"

namespace foothold {

/// The distance from every jump point to a few far-flung ones, which bounds the length of any path by the
/// triangle inequality. Each large region has landmarks of its own.
///
/// Unlike a Digraph's Landmarks, these also serve goals that are not nodes, and a lane serves both
/// directions.
class GridLandmarks {
public:
    using Lane = std::int16_t;
    static constexpr int lane_count = 32;

    /// A cell's distance to each landmark in a coarse Metric, or as much of it as a lane holds.
    struct alignas(64) Row {
        std::array<Lane, lane_count> lanes;
    };

    /// All three must outlive them. They start stale.
    GridLandmarks(const JumpTable& table, const JumpGraph& graph, const Regions& regions);
    ~GridLandmarks();

    [[nodiscard]] bool are_fresh() const { return stage_ == Stage::done; }
    /// For after an edit.
    void go_stale();
    /// Takes a unit from `work` for each node that it visits. The regions must be exact. True once fresh.
    bool rebuild(std::int64_t& work);
    /// Roughly: three visits to each node for each lane, and the scans.
    [[nodiscard]] std::int64_t work_to_rebuild() const {
        return std::int64_t{4} * lane_count * graph_->size();
    }

    /// Of an open cell. They must be fresh. False if its region has none.
    bool measure(Cell cell, Row& row) const;

    /// A consistent lower bound, in `octile::exact` units.
    [[nodiscard]] std::uint64_t least_cost(NodeId from, const Row& to) const {
        Lane most = 0;
        for (int lane = 0; lane < lane_count; ++lane) {
            const auto gap = static_cast<Lane>(rows_[from].lanes[lane] - to.lanes[lane]);
            most = std::max(most, static_cast<Lane>(std::abs(gap)));
        }
        return static_cast<std::uint16_t>(most) * unit_;
    }

    [[nodiscard]] std::size_t memory_bytes() const;

private:
    /// The last three are gone through for each lane.
    enum class Stage : std::uint8_t { stale, survey, count, sum, link, seed, search, record, done };

    /// A region's landmarks: each is an octile::Target, laid out for vector instructions.
    struct Set {
        CellIndex root = 0;
        std::array<int, lane_count> x;
        std::array<int, lane_count> y;
        std::array<std::array<int, lane_count>, 4> clearance;

        [[nodiscard]] octile::Target target(int lane) const {
            return {{x[lane], y[lane]},
                    {clearance[0][lane], clearance[1][lane], clearance[2][lane], clearance[3][lane]}};
        }
    };
    struct Workshop;

    [[nodiscard]] std::size_t set_of(CellIndex root) const;
    void begin();
    void enter(Stage stage);
    [[nodiscard]] Stage finish_stage();
    /// Gives the work that it took.
    std::int64_t visit(NodeId node);
    void survey(NodeId node);
    std::int64_t scan(NodeId node);
    void seed(NodeId node);
    void record(NodeId node);
    void nominate(NodeId node, std::int64_t remoteness);

    const JumpTable* table_;
    const JumpGraph* graph_;
    const Regions* regions_;
    std::vector<Row> rows_;
    std::vector<Set> sets_;
    octile::Metric metric_;
    std::uint64_t unit_ = 0;  ///< The least exact cost of 1 in that metric.

    // The rebuilding.
    Stage stage_ = Stage::stale;
    int lane_ = 0;
    NodeId next_node_ = 0;
    std::unique_ptr<Workshop> workshop_;
};

}  // namespace foothold
