#pragma once
#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/bytes_held.hpp"
#include "nav/grid/jump_table.hpp"

namespace foothold {

/// Sets of cells, such that no path leads from one set to another. Opening a cell joins sets at once.
/// Blocking one may leave a set in pieces, which are told apart at the next rebuild.
class Regions {
public:
    /// `table` must outlive them.
    explicit Regions(const JumpTable& table);

    /// The same for all of a set.
    [[nodiscard]] CellIndex root_of(CellIndex cell) const { return root_in(parents_, cell); }
    [[nodiscard]] int size_of(CellIndex root) const { return -parents_[root]; }
    [[nodiscard]] int open_cells() const { return open_cells_; }

    /// Must be told of each cell that is opened or blocked.
    void follow(CellIndex flipped);
    /// Takes a unit from `work` for every few cells. True once each set is in one piece.
    bool rebuild(std::int64_t& work);
    [[nodiscard]] std::int64_t work_to_rebuild() const { return table_->size() / cells_a_unit; }

    [[nodiscard]] std::size_t memory_bytes() const { return bytes_held(parents_, next_); }

private:
    static constexpr CellIndex cells_a_unit = 8;

    /// Of each cell. A root holds minus the size of its set.
    using Forest = std::vector<CellIndex>;

    [[nodiscard]] static CellIndex root_in(const Forest& forest, CellIndex cell) {
        while (forest[cell] >= 0) cell = forest[cell];
        return cell;
    }
    static void join(Forest& forest, CellIndex a, CellIndex b);

    const JumpTable* table_;
    Forest parents_;
    Forest next_;  ///< As far as the rebuild has come.
    int open_cells_ = 0;
    bool are_exact_ = false;
};

}  // namespace foothold
