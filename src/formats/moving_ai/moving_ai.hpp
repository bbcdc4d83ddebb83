#pragma once
#include <cstdint>
#include <foothold/geometry.hpp>
#include <foothold/kit/input.hpp>
#include <string>
#include <vector>

/// The map and scenario files of the Moving AI Lab's benchmarks; see docs/grids.md.
namespace foothold::formats {

/// A path keeps to one kind of ground.
enum class Ground : std::uint8_t { land, water, none };

struct GridMap {
    int width = 0;
    int height = 0;
    std::vector<Ground> cells;  ///< Row by row.

    [[nodiscard]] bool contains(Cell cell) const {
        return cell.x >= 0 && cell.x < width && cell.y >= 0 && cell.y < height;
    }
    [[nodiscard]] Ground at(Cell cell) const { return cells[cell.y * width + cell.x]; }
    /// What Grid::create() takes, for paths on one kind of ground.
    [[nodiscard]] std::vector<std::uint8_t> blocked_for(Ground ground) const;
};

struct Scenario {
    Cell from;
    Cell goal;
    double stated_length = 0;
    int line = 0;  ///< From 1.

    /// Published lengths are rounded, some to two decimals and some to six digits.
    [[nodiscard]] bool agrees_with(double length) const;
};

struct Scenarios {
    std::vector<Scenario> list;
    std::vector<std::string> map_names;  ///< Each once, without its folders.
};

[[nodiscard]] Result<GridMap> parse_grid_map(const Source& source);
/// Refuses scenarios that do not fit `map`.
[[nodiscard]] Result<Scenarios> parse_scenarios(const Source& source, const GridMap& map);

}  // namespace foothold::formats
