#include <algorithm>
#include <foothold/grid.hpp>

#include "nav/grid/grid_parts.hpp"

namespace foothold {

std::optional<Grid> Grid::create(int width, int height, std::span<const std::uint8_t> blocked) {
    const std::int64_t count = std::int64_t{width} * height;
    if (width < 1 || height < 1 || count > max_grid_cells) return std::nullopt;
    if (!blocked.empty() && std::ssize(blocked) != count) return std::nullopt;
    JumpTable table(width, height);
    const CellArea all{{0, 0}, {width - 1, height - 1}};
    all.for_each([&](Cell cell) {
        if (blocked.empty() || blocked[cell.y * width + cell.x] == 0) table.flip(cell);
    });
    std::vector<JumpTable::Line> none;
    table.refresh(all, none);
    return Grid(std::make_unique<GridParts>(std::move(table)));
}

Grid::Grid(std::unique_ptr<GridParts> parts) : parts_(std::move(parts)) {}
Grid::Grid(Grid&& other) noexcept = default;
Grid& Grid::operator=(Grid&& other) noexcept = default;
Grid::~Grid() = default;

int Grid::width() const {
    return parts_->table.width();
}

int Grid::height() const {
    return parts_->table.height();
}

bool Grid::is_blocked(Cell cell) const {
    return !parts_->table.is_open(cell);
}

bool Grid::set_blocked(Cell top_left, int columns, int rows, bool blocked) {
    GridParts& parts = *parts_;
    JumpTable& table = parts.table;
    const auto last = [](std::int64_t first, int count) {
        return static_cast<int>(std::clamp<std::int64_t>(first + count - 1, -1, max_grid_cells));
    };
    const CellArea area = table.clipped({top_left, {last(top_left.x, columns), last(top_left.y, rows)}});
    bool has_changed = false;
    area.for_each([&](Cell cell) {
        if (table.is_open(cell) != blocked) return;
        table.flip(cell);
        parts.regions.follow(table.index_of(cell));
        has_changed = true;
    });
    if (!has_changed) return false;

    const CellArea around =
        table.clipped({{area.first.x - 1, area.first.y - 1}, {area.last.x + 1, area.last.y + 1}});
    parts.changed_lines.clear();
    table.refresh(around, parts.changed_lines);
    parts.graph.repair(around, parts.changed_lines);
    parts.landmarks.go_stale();
    ++parts.version;
    return true;
}

bool Grid::settle(std::int64_t work) {
    return parts_->regions.rebuild(work) && parts_->landmarks.rebuild(work);
}

bool Grid::is_settled() const {
    return parts_->landmarks.are_fresh();
}

std::int64_t Grid::work_to_settle() const {
    return parts_->regions.work_to_rebuild() + parts_->landmarks.work_to_rebuild();
}

std::size_t Grid::memory_bytes() const {
    return sizeof(GridParts) + parts_->table.memory_bytes() + parts_->graph.memory_bytes() +
           parts_->regions.memory_bytes() + parts_->landmarks.memory_bytes() +
           bytes_held(parts_->changed_lines);
}

}  // namespace foothold
