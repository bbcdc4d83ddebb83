#pragma once
#include <compare>
#include <cstdlib>
#include <tuple>
#include <vector>

#include "runner/rules/movement.hpp"
#include "runner/rules/row.hpp"

/// How a guard decides where to go. He has no memory and finds no path. If the runner is along his own row he
/// *chases*. Otherwise he *surveys* his floor for the one trip up or down that ends in the best row.
namespace foothold::runner {

enum class Chase : std::uint8_t {
    other_row,       ///< The runner is not in his row.
    runner_falling,  ///< A falling runner is not chased.
    gap,             ///< A cell on the way has no footing.
    clear,           ///< Walls and holes on the way are not noticed.
};

/// Where a trip ends. Any row above the runner beats any below him, however far off it is.
enum class Band : std::uint8_t { runners_row, above_runner, below_runner };

/// Lower is better.
struct Rating {
    Band band = Band::runners_row;
    /// In the runner's row, the columns from the probe to the *guard*. Elsewhere, the rows to the runner.
    int distance = 0;

    /// As the original game counts it, on a board under 100 cells wide.
    [[nodiscard]] int points() const { return static_cast<int>(band) * 100 + distance; }
    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the comparison with 0 for a pointer's.
    auto operator<=>(const Rating&) const = default;
};

/// A trip straight up or down from one column of the span.
struct Probe {
    int column = 0;
    Way way = Way::stay;  ///< Up or down; `stay` for no probe at all.
    int end_row = 0;
    Rating rating;

    bool operator==(const Probe&) const = default;
};

enum class Motive : std::uint8_t { climbing_out, gravity, chase, survey };

/// A decision, and what led to it. Each part is filled in only if the decision got that far.
struct Reasoning {
    Way way = Way::stay;
    Motive motive = Motive::survey;
    Chase chase = Chase::other_row;
    int gap_column = 0;  ///< For Chase::gap.
    Span span;           ///< His floor, with the first drop at each side.
    Probe best;
};

/// One guard's view of one runner. It works on 32 columns at a time, so a survey costs by the row and not by
/// the probe.
template <class S>
class Pursuit {
public:
    Pursuit(const World<S>& world, const Guard& guard)
        : world_(world), guard_(guard), runner_(world.state().policy.target(world.state(), guard)) {}

    /// The engine uses only the way, and the compiler drops the rest there.
    [[nodiscard]] Reasoning decide() const {
        if (guard_.action == Action::climbing) {
            if (guard_.is_climbing_out()) return {Way::up, Motive::climbing_out};
        } else if (!is_supported(world_, guard_)) {
            return {Way::fall, Motive::gravity};
        }

        Reasoning reasoning;
        test_chase(reasoning);
        if (reasoning.chase == Chase::clear) {
            const bool is_right = x_ == runner_.x ? guard_.dx < runner_.dx : x_ < runner_.x;
            return {is_right ? Way::right : Way::left, Motive::chase, Chase::clear};
        }
        survey(reasoning);
        return reasoning;
    }

    /// Each probe of a survey by itself, from the left.
    [[nodiscard]] std::vector<Probe> probes(Span span) const {
        std::vector<Probe> probes;
        for (int column = span.left; column <= span.right; ++column) {
            const Spot top = world_.spot(column, y_);
            for (const Ends& ends : {probe_down(top), probe_up(top)}) {
                if (ends.columns == 0) continue;
                probes.push_back(
                    {column, ends.downwards != 0 ? Way::down : Way::up, ends.row, rate(column, ends.row)});
            }
        }
        return probes;
    }

private:
    /// Those of a word's probes that end in the best row.
    struct Ends {
        int row = 0;
        Word columns = 0;
        Word downwards = 0;  ///< Those of the columns that get there by going down.
    };

    void test_chase(Reasoning& reasoning) const {
        if (y_ != runners_row_) return;
        if (runner_.action == Action::falling) {
            reasoning.chase = Chase::runner_falling;
            return;
        }
        // Rope or gold below passes for footing, and a hole is still brick.
        const auto gaps = [&](WordIndex word) {
            const Terrain& own = world_.terrain(word);
            const WordIndex below = word + world_.words_in_row();
            return ~(own.firm_below | own.ladder | own.rope | world_.terrain(below).rope |
                     world_.marks(below).gold | world_.marks(below).guards());
        };
        // From his own column up to the runner's, which is left out.
        const bool is_right = x_ < runner_.x;
        const Span way = is_right ? Span{x_, runner_.x - 1} : Span{runner_.x + 1, x_};
        reasoning.chase = Chase::clear;
        for (int first = row_.first_of(way.left); first <= row_.first_of(way.right); first += word_bits) {
            const Word found = gaps(row_.word(first)) & row_.bits_in(way, first);
            if (found == 0) continue;
            reasoning.chase = Chase::gap;
            reasoning.gap_column = first + (is_right ? first_bit(found) : last_bit(found));
            if (is_right) break;
        }
    }

    /// The nearest wall or drop at each side, or the end of the board.
    [[nodiscard]] Span find_bounds() const {
        // He reads marks here, so a rope with someone on it looks like a drop.
        const auto bounds = [&](WordIndex word) {
            const Terrain& own = world_.terrain(word);
            const Marks& marks = world_.marks(word);
            return marks.walls() | ~(own.firm_below | ((own.ladder | own.rope) & ~marks.occupied));
        };
        return {row_.previous_in(bounds, x_), row_.next_in(bounds, x_)};
    }

    void survey(Reasoning& reasoning) const {
        const Span bounds = find_bounds();
        const auto is_wall = [&](int column) {
            return column != x_ && world_.shows_wall(world_.spot(column, y_));
        };
        reasoning.span = {bounds.left + (is_wall(bounds.left) ? 1 : 0),
                          bounds.right - (is_wall(bounds.right) ? 1 : 0)};

        int column = -1;
        Ends best;
        for (int first = row_.first_of(bounds.left); first <= row_.first_of(bounds.right);
             first += word_bits) {
            const WordIndex word = row_.word(first);
            const Word own = first == row_.first_of(x_) ? world_.spot(guard_).bit : 0;
            const Ends ends =
                best_ends({word, row_.bits_in(bounds, first) & (own | ~world_.marks(word).walls())});
            if (ends.columns == 0) continue;
            const int choice = choose_column(ends, first);
            if (column >= 0 && rank(choice, ends.row) > rank(column, best.row)) continue;
            column = choice;
            best = ends;
        }
        if (column < 0) return;
        const Way trip = (best.downwards & world_.spot(column, y_).bit) != 0 ? Way::down : Way::up;
        reasoning.way = column < x_ ? Way::left : column > x_ ? Way::right : trip;
        reasoning.best = {column, trip, best.row, rate(column, best.row)};
    }

    /// The best row that any probe from `span` ends in. A trip up ends higher than any trip down, so it is
    /// better just when the trip down goes past the runner. They tie only in row 0.
    [[nodiscard]] Ends best_ends(Spot span) const {
        const bool has_ladder = world_.is(&Terrain::ladder, span);
        if (has_ladder && y_ > runners_row_) return probe_up(span);
        const Ends down = probe_down(span);
        if (!has_ladder || (down.columns != 0 && down.row <= runners_row_ && down.row > 0)) return down;
        const Ends up = probe_up(span);
        return down.row == up.row ? Ends{up.row, up.columns | down.columns, down.columns} : up;
    }

    /// Of equal ratings he prefers his own column, then *any* on the left to any on the right.
    [[nodiscard]] auto rank(int column, int row) const {
        return std::tuple(rate(column, row), column > x_, std::abs(column - x_));
    }

    /// The one of least rank in the word that begins at column `first`.
    [[nodiscard]] int choose_column(const Ends& ends, int first) const {
        const Word on_right = ends.columns & row_.bits_after(x_ - first);
        if (on_right == ends.columns) return first + first_bit(on_right);
        const int left = first + last_bit(ends.columns & ~on_right);
        if (ends.row != runners_row_ || on_right == 0) return left;
        const int right = first + first_bit(on_right);
        return right - x_ < x_ - left ? right : left;
    }

    /// A probe down ends on a floor, or from the runner's row on at a side exit. That needs something in the
    /// cell, but gold or a false brick will do.
    [[nodiscard]] Ends probe_down(Spot tops) const {
        Ends best;
        WordIndex word = tops.word;
        Word going = tops.bit & ~world_.terrain(word).floored;
        for (int row = y_; going != 0; ++row, word += world_.words_in_row()) {
            const Terrain& own = world_.terrain(word);
            Word ended = own.floored;
            if (row >= runners_row_) ended |= own.side_exit & (own.filled | world_.marks(word).gold);
            if ((going & ended) != 0) best = {row, going & ended, going & ended};
            if (row >= runners_row_ && best.columns != 0) break;  // Lower rows rate worse.
            going &= ~ended;
        }
        return best;
    }

    /// A probe up ends past the top of its ladder, even in a wall, or from the runner's row on at a side
    /// exit. The face of a wall passes for one.
    [[nodiscard]] Ends probe_up(Spot feet) const {
        Ends best;
        WordIndex word = feet.word;
        Word going = feet.bit & world_.terrain(word).ladder;
        for (int row = y_ - 1; going != 0; --row) {
            if (row <= 0) return {0, going};
            word -= world_.words_in_row();
            const Terrain& own = world_.terrain(word);
            const Word ended = going & (~own.ladder | (row <= runners_row_ ? own.side_exit : 0));
            if (ended == 0) continue;
            best = {row, ended};
            if (row <= runners_row_) break;  // Higher rows rate worse.
            going &= ~ended;
        }
        return best;
    }

    [[nodiscard]] Rating rate(int column, int row) const {
        if (row == runners_row_) return {Band::runners_row, std::abs(column - x_)};
        return row < runners_row_ ? Rating{Band::above_runner, runners_row_ - row}
                                  : Rating{Band::below_runner, row - runners_row_};
    }

    const World<S>& world_;
    const Guard& guard_;
    const Runner& runner_;
    int x_ = guard_.x;
    int y_ = guard_.y;
    int runners_row_ = runner_.y;
    Row<S> row_{world_, y_};
};

}  // namespace foothold::runner
