#include "nav/grid/jump_table.hpp"

#include <algorithm>

namespace foothold {

using octile::turned;

JumpTable::JumpTable(int width, int height)
    : width_(width),
      height_(height),
      steps_{1, width + 2, -1, -(width + 2)},
      diagonal_steps_{width + 3, width + 1, -(width + 3), -(width + 1)},
      squares_(static_cast<std::size_t>(width + 2) * (height + 2)),
      rows_(squares_.size()),
      columns_(squares_.size()) {}

CellArea JumpTable::clipped(CellArea area) const {
    return {{std::max(area.first.x, 0), std::max(area.first.y, 0)},
            {std::min(area.last.x, width_ - 1), std::min(area.last.y, height_ - 1)}};
}

octile::Target JumpTable::target(Cell cell) const {
    const std::size_t in_row = index_of(cell);
    const std::size_t in_column = column_index_of(cell);
    return {cell,
            {rows_.clearance_after(in_row), columns_.clearance_after(in_column),
             rows_.clearance_before(in_row), columns_.clearance_before(in_column)}};
}

bool JumpTable::sees(Cell from, const octile::Target& target) const {
    if (!target.is_seen_from(from, {endless, endless, endless, endless})) return false;
    const int diagonal = octile::diagonal_towards(from, target.at);
    CellIndex cell = index_of(from);
    for (int steps = octile::distance(from, target.at).diagonal; steps > 0; --steps) {
        if (!can_step(cell, diagonal)) return false;
        cell += diagonal_step(diagonal);
    }
    return true;
}

void JumpTable::flip(Cell cell) {
    rows_.flip(index_of(cell));
    columns_.flip(column_index_of(cell));
}

void JumpTable::refresh(CellArea area, std::vector<Line>& changed) {
    refresh_shapes(area);
    // Each jump is worked out from that of the cell ahead.
    for (int y = area.first.y; y <= area.last.y; ++y) {
        const CellIndex first = index_of({area.first.x, y});
        const CellIndex last = index_of({area.last.x, y});
        for (CellIndex cell = first; cell <= last; ++cell) {
            refresh_jump(cell, 2);
            refresh_jump(cell, 3);
        }
        refresh_line(last, 2, changed);
    }
    for (int y = area.last.y; y >= area.first.y; --y) {
        const CellIndex first = index_of({area.first.x, y});
        for (CellIndex cell = index_of({area.last.x, y}); cell >= first; --cell) {
            refresh_jump(cell, 0);
            refresh_jump(cell, 1);
        }
        refresh_line(first, 0, changed);
    }
    for (int x = area.first.x; x <= area.last.x; ++x) {
        refresh_line(index_of({x, area.first.y}), 1, changed);
        refresh_line(index_of({x, area.last.y}), 3, changed);
    }
}

void JumpTable::refresh_shapes(CellArea area) {
    // By the open cells among a cell and its neighbours, three bits a column.
    static constexpr auto shapes = [] {
        std::array<Square, 512> all{};
        for (unsigned around = 0; around < all.size(); ++around) {
            const auto is_open = [around](Cell a, Cell b = {}) {
                return (around >> (3 * (a.x + b.x + 1) + a.y + b.y + 1) & 1U) != 0;
            };
            if (!is_open({})) continue;
            for (int direction = 0; direction < 4; ++direction) {
                const Cell one = octile::straight_steps[direction];
                const Cell next = octile::straight_steps[turned(direction, 1)];
                if (!is_open(one) || !is_open(next)) continue;
                // Between these two neighbours lies either a diagonal step, or a corner to be rounded from
                // each.
                if (is_open(one, next))
                    all[around].flags |= step_flag << direction;
                else
                    all[around].flags |= left_turn << turned(direction, 2) | right_turn
                                                                                 << turned(direction, 3);
            }
        }
        return all;
    }();
    const auto column = [&](CellIndex cell) {
        return static_cast<unsigned>(is_open(cell - steps_[1])) | static_cast<unsigned>(is_open(cell)) << 1U |
               static_cast<unsigned>(is_open(cell + steps_[1])) << 2U;
    };
    for (int y = area.first.y; y <= area.last.y; ++y) {
        const CellIndex first = index_of({area.first.x, y});
        const CellIndex last = index_of({area.last.x, y});
        unsigned around = column(first - 1) << 3U | column(first) << 6U;
        for (CellIndex cell = first; cell <= last; ++cell) {
            around = around >> 3U | column(cell + 1) << 6U;
            squares_[cell] = shapes[around];
        }
    }
}

void JumpTable::refresh_jump(CellIndex from, int direction) {
    const Square& next = squares_[from + steps_[direction]];
    const int onward = next.jumps[direction];
    const int steps = (next.flags & turn_flags(direction)) != 0
                          ? 1
                          : onward + static_cast<int>(onward != 0 && onward != far);
    Square& own = squares_[from];
    own.jumps[direction] = static_cast<std::uint8_t>(steps * static_cast<int>(is_open(from)));
    own.flags = static_cast<std::uint16_t>((own.flags & ~(has_jump << direction)) |
                                           static_cast<unsigned>(own.jumps[direction] != 0) << direction);
}

/// The jumps that lead up to an edge of the area.
void JumpTable::refresh_line(CellIndex edge, int direction, std::vector<Line>& changed) {
    for (CellIndex cell = edge - steps_[direction]; is_open(cell); cell -= steps_[direction]) {
        const int before = squares_[cell].jumps[direction];
        refresh_jump(cell, direction);
        if (before != far && before == squares_[cell].jumps[direction]) return;
        changed.push_back({cell, direction});
        if ((squares_[cell].flags & turn_flags(direction)) != 0) return;
    }
}

int JumpTable::far_jump(CellIndex from, int direction) const {
    for (int steps = far - 1;; steps += far - 1) {
        const int rest = squares_[from + steps * steps_[direction]].jumps[direction];
        if (rest != far) return steps + rest;
    }
}

std::size_t JumpTable::memory_bytes() const {
    return bytes_held(squares_) + rows_.memory_bytes() + columns_.memory_bytes();
}

}  // namespace foothold
