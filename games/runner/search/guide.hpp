#pragma once
#include <algorithm>
#include <bit>
#include <cstdlib>
#include <optional>

#include "runner/rules/world.hpp"
#include "runner/search/ways.hpp"

namespace foothold::runner {

/// How a state looks on the map of hopeful ways.
struct Outlook {
    int distance = 0;  ///< To the nearest gold, or to the top once the exit is open.
    /// The pieces of gold, and the exit, to which there is no way. Only a guard can mend that, as a bridge or
    /// as a carrier.
    int out_of_reach = 0;
};

/// Gives outlooks on one board. It works out the distances to a cell when they are first wanted.
class Guide {
public:
    /// It keeps 2 bytes for each pair of cells, so on a larger board it goes by straight lines.
    static constexpr int most_mapped_cells = 4096;

    explicit Guide(const Board& board) {
        const int cells = board.width() * board.height();
        if (cells > most_mapped_cells) return;
        ways_.emplace(board, false, Digging::hopeful);
        to_exit_ = Ways(board, true, Digging::hopeful).to_top_row();
        to_cell_.resize(cells);
    }

    template <class S>
    [[nodiscard]] Outlook outlook(const World<S>& world) {
        constexpr int far = 100;
        constexpr int cost_of_robbing = 8;
        const Cell runner = world.state().runners[0].cell();
        const int to_exit = ways_ ? to_exit_[ways_->index(runner)] : runner.y;
        int out_of_reach = to_exit == Ways::no_way ? 1 : 0;
        int nearest = world.state().is_exit_open() ? to_exit : Ways::no_way;
        for (int y = 0; y < world.board().height(); ++y) {
            for (int i = 0; i < world.words_in_row(); ++i) {
                for (Word gold = world.marks(world.spot(0, y).word + i).gold; gold != 0; gold &= gold - 1) {
                    const int to_gold = distance(runner, {i * word_bits + std::countr_zero(gold), y});
                    nearest = std::min(nearest, to_gold);
                    out_of_reach += to_gold == Ways::no_way ? 1 : 0;
                }
            }
        }
        for (const Guard& guard : world.state().guards) {
            if (guard.carry > 0)
                nearest = std::min(nearest, distance(runner, guard.cell()) + cost_of_robbing);
        }
        return {nearest == Ways::no_way ? far : nearest, out_of_reach};
    }

private:
    [[nodiscard]] int distance(Cell from, Cell to) {
        if (!ways_) return std::abs(to.x - from.x) + std::abs(to.y - from.y);
        Ways::Field& field = to_cell_[ways_->index(to)];
        if (field.empty()) field = ways_->to(to);
        return field[ways_->index(from)];
    }

    std::optional<Ways> ways_;
    Ways::Field to_exit_;
    std::vector<Ways::Field> to_cell_;
};

/// He is at the foot of a shaft one cell wide, where he can neither move nor dig.
template <class S>
[[nodiscard]] bool is_walled_in(const World<S>& world) {
    const Runner& runner = world.state().runners[0];
    const Spot here = world.spot(runner);
    return world.shows_wall(world.spot(runner.x - 1, runner.y)) &&
           world.shows_wall(world.spot(runner.x + 1, runner.y)) && world.shows_wall(world.below(here)) &&
           !world.is(&Terrain::ladder, here);
}

}  // namespace foothold::runner
