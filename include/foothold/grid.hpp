#pragma once
#include <cstddef>
#include <cstdint>
#include <foothold/geometry.hpp>
#include <memory>
#include <numbers>
#include <optional>
#include <span>
#include <string_view>

/// Shortest paths on a top-down grid; see docs/grids.md. A step goes to one of the eight neighbours, and is 1
/// or the square root of 2 long. A diagonal step needs both of the cells that it passes between to be open.
namespace foothold {

inline constexpr std::int64_t max_grid_cells = 1 << 24;
/// A budget that lets a job run to its end.
inline constexpr std::int64_t unlimited_work = INT64_MAX;

/// An exact length, as counts of steps.
struct GridLength {
    int straight = 0;
    int diagonal = 0;

    /// In cell widths.
    [[nodiscard]] constexpr double value() const { return straight + diagonal * std::numbers::sqrt2; }
    bool operator==(const GridLength&) const = default;
};

struct GridParts;

/// Cells that are open or blocked, and what makes searches of them quick. Any number of threads may search
/// one grid at once, but none while another edits or settles it.
class Grid {
public:
    /// `blocked` has a byte for each cell, row by row, that is 0 if it is open; or is empty, for all open.
    /// Nothing if it has another size, a side is under 1, or there are over max_grid_cells.
    [[nodiscard]] static std::optional<Grid> create(int width, int height,
                                                    std::span<const std::uint8_t> blocked = {});
    /// Searches of `other` go on with this one.
    Grid(Grid&& other) noexcept;
    Grid& operator=(Grid&& other) noexcept;
    ~Grid();

    [[nodiscard]] int width() const;
    [[nodiscard]] int height() const;
    /// True of all that lies outside.
    [[nodiscard]] bool is_blocked(Cell cell) const;

    /// Searches are exact again when it returns. True if the cell changed, which unsettles the grid.
    bool set_blocked(Cell cell, bool blocked) { return set_blocked(cell, 1, 1, blocked); }
    /// The same for as much of a rectangle as is inside, in much less time than a cell at a time.
    bool set_blocked(Cell top_left, int columns, int rows, bool blocked);

    /// Spends about `work` units of spare time on making searches quicker. True once there is no more to do.
    /// It begins again after an edit.
    bool settle(std::int64_t work = unlimited_work);
    [[nodiscard]] bool is_settled() const;
    /// Roughly all that settle() takes after an edit.
    [[nodiscard]] std::int64_t work_to_settle() const;

    [[nodiscard]] std::size_t memory_bytes() const;

private:
    friend class GridSearch;
    explicit Grid(std::unique_ptr<GridParts> parts);

    std::unique_ptr<GridParts> parts_;
};

enum class PathStatus : std::uint8_t {
    searching,      ///< This call's budget is spent; call advance() again.
    found,          ///< No path is shorter than this one.
    unreachable,    ///< Both ends are open, but nothing joins them.
    start_blocked,  ///< Or outside the grid, or not yet given.
    goal_blocked,   ///< Or outside the grid.
};

/// Such as "goal_blocked".
[[nodiscard]] std::string_view name_of(PathStatus status);

/// Finds one path at a time, at once or in slices. The path depends only on the ends, the cells, and whether
/// the grid was settled when the search began. It stops allocating once it has seen its largest search.
class GridSearch {
public:
    /// `grid` must outlive the search.
    explicit GridSearch(const Grid& grid);
    GridSearch(GridSearch&& other) noexcept;
    GridSearch& operator=(GridSearch&& other) noexcept;
    ~GridSearch();

    /// Drops any search in progress and begins a new one.
    void start(Cell from, Cell goal);
    /// Expands at most `node_budget` corners of walls. If the grid has been edited since the last call, it
    /// begins again, even if it had ended.
    [[nodiscard]] PathStatus advance(std::int64_t node_budget = unlimited_work);
    [[nodiscard]] PathStatus find(Cell from, Cell goal) {
        start(from, goal);
        return advance();
    }

    // The path is empty unless advance() last gave `found`, and is valid until the next start() or advance().

    [[nodiscard]] GridLength length() const;
    /// The start, each cell where the path turns, and the goal. A row, column or diagonal joins each to the
    /// next.
    [[nodiscard]] std::span<const Cell> corners() const;
    /// Every cell from the start to the goal.
    [[nodiscard]] std::span<const Cell> cells();

    /// How much of its budgets this search has spent since it last began.
    [[nodiscard]] std::int64_t expanded() const;

private:
    class Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace foothold
