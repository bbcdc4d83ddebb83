#pragma once
#include <cstdint>
#include <utility>
#include <vector>

#include "nav/grid/grid_landmarks.hpp"
#include "nav/grid/jump_graph.hpp"
#include "nav/grid/jump_table.hpp"
#include "nav/grid/regions.hpp"

namespace foothold {

/// What a Grid owns and its searches read. The parts point at each other, so it stays where it was made.
struct GridParts {
    explicit GridParts(JumpTable cells) : table(std::move(cells)) {}

    JumpTable table;
    JumpGraph graph{table};
    Regions regions{table};
    GridLandmarks landmarks{table, graph, regions};
    std::uint64_t version = 1;  ///< Grows with each edit.
    std::vector<JumpTable::Line> changed_lines;
};

}  // namespace foothold
