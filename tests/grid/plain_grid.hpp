#pragma once
#include <cstdint>
#include <foothold/grid.hpp>
#include <optional>
#include <queue>
#include <vector>

namespace foothold::test {

/// The judge: Dijkstra's search a cell at a time, which compares lengths without rounding.
struct PlainGrid {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> blocked = std::vector<std::uint8_t>(static_cast<std::size_t>(width) * height);

    [[nodiscard]] int index_of(Cell cell) const { return cell.y * width + cell.x; }
    [[nodiscard]] bool contains(Cell cell) const {
        return cell.x >= 0 && cell.x < width && cell.y >= 0 && cell.y < height;
    }
    [[nodiscard]] bool is_open(Cell cell) const { return contains(cell) && blocked[index_of(cell)] == 0; }
    [[nodiscard]] bool can_step(Cell from, Cell to) const {
        return from != to && std::abs(to.x - from.x) <= 1 && std::abs(to.y - from.y) <= 1 && is_open(from) &&
               is_open(to) && is_open({from.x, to.y}) && is_open({to.x, from.y});
    }
    [[nodiscard]] Grid grid() const { return Grid::create(width, height, blocked).value(); }

    void fill(Cell corner, int columns, int rows, bool is_blocked) {
        for (int y = corner.y; y < corner.y + rows; ++y) {
            for (int x = corner.x; x < corner.x + columns; ++x) {
                if (contains({x, y})) blocked[index_of({x, y})] = static_cast<std::uint8_t>(is_blocked);
            }
        }
    }

    [[nodiscard]] static GridLength after_step(GridLength length, Cell from, Cell to) {
        ++(from.x != to.x && from.y != to.y ? length.diagonal : length.straight);
        return length;
    }

    [[nodiscard]] static bool is_shorter(GridLength a, GridLength b) {
        const std::int64_t straight = a.straight - b.straight;
        const std::int64_t diagonal = a.diagonal - b.diagonal;
        return straight * std::abs(straight) + 2 * diagonal * std::abs(diagonal) < 0;
    }

    /// For each cell; nothing where there is no path.
    [[nodiscard]] std::vector<std::optional<GridLength>> lengths_from(Cell start) const {
        using Entry = std::pair<GridLength, Cell>;
        const auto is_later = [](const Entry& a, const Entry& b) { return is_shorter(b.first, a.first); };
        std::priority_queue<Entry, std::vector<Entry>, decltype(is_later)> open(is_later);
        std::vector<std::optional<GridLength>> lengths(blocked.size());
        if (is_open(start)) open.push({{}, start});
        while (!open.empty()) {
            const auto [length, from] = open.top();
            open.pop();
            if (lengths[index_of(from)]) continue;
            lengths[index_of(from)] = length;
            for (int around = 0; around < 9; ++around) {
                const Cell to{from.x + around % 3 - 1, from.y + around / 3 - 1};
                if (can_step(from, to) && !lengths[index_of(to)])
                    open.emplace(after_step(length, from, to), to);
            }
        }
        return lengths;
    }
};

}  // namespace foothold::test
