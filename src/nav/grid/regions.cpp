#include "nav/grid/regions.hpp"

#include <utility>

namespace foothold {

Regions::Regions(const JumpTable& table) : table_(&table) {
    std::int64_t work = unlimited_work;
    rebuild(work);
    for (CellIndex cell = 0; cell < table.size(); ++cell)
        open_cells_ += static_cast<int>(table.is_open(cell));
}

void Regions::follow(CellIndex flipped) {
    are_exact_ = false;
    next_.clear();
    open_cells_ += table_->is_open(flipped) ? 1 : -1;
    if (!table_->is_open(flipped)) return;
    // A diagonal step can always be made as two straight ones.
    for (int direction = 0; direction < 4; ++direction) {
        const CellIndex neighbour = flipped + table_->straight_step(direction);
        if (table_->is_open(neighbour)) join(parents_, flipped, neighbour);
    }
}

bool Regions::rebuild(std::int64_t& work) {
    if (are_exact_) return true;
    const JumpTable& table = *table_;
    const CellIndex up = table.straight_step(3);
    next_.reserve(table.size());
    for (auto cell = static_cast<CellIndex>(next_.size()); cell < table.size(); ++cell) {
        if (cell % cells_a_unit == 0) {
            if (work <= 0) return false;
            --work;
        }
        next_.push_back(-1);
        if (!table.is_open(cell)) continue;
        const bool joins_left = table.is_open(cell - 1);
        if (joins_left) join(next_, cell - 1, cell);
        if (table.is_open(cell + up) && !(joins_left && table.is_open(cell + up - 1)))
            join(next_, cell + up, cell);
    }
    parents_ = std::exchange(next_, {});
    are_exact_ = true;
    return true;
}

void Regions::join(Forest& forest, CellIndex a, CellIndex b) {
    CellIndex larger = root_in(forest, a);
    CellIndex smaller = root_in(forest, b);
    if (larger == smaller) return;
    if (forest[larger] > forest[smaller]) std::swap(larger, smaller);
    forest[larger] += std::exchange(forest[smaller], larger);
}

}  // namespace foothold
