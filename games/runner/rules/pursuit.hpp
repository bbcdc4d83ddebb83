#pragma once
#include <bit>
#include <compare>
#include <optional>
#include <vector>

#include "runner/rules/movement.hpp"

/// How a guard decides where to go. He has no memory and finds no path. If the runner is along his own row he
/// *chases*. Otherwise he *surveys* his floor for the one trip up or down that ends in the best row.
namespace foothold::runner {

enum class Chase : std::uint8_t {
    other_row,       ///< The runner is not in his row.
    runner_falling,  ///< A falling runner is not chased.
    gap,             ///< A cell on the way has no footing.
    clear,           ///< Walls and holes on the way are not noticed.
};

/// The columns of his floor, both ends included. It takes in the first drop at each side.
struct Span {
    int left = 0;
    int right = 0;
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
    Span span;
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
            const bool is_right = guard_.x == runner_.x ? guard_.dx < runner_.dx : guard_.x < runner_.x;
            return {is_right ? Way::right : Way::left, Motive::chase, Chase::clear};
        }
        reasoning.span = find_span();
        survey(reasoning);
        return reasoning;
    }

    /// Each probe of a survey by itself, from the left.
    [[nodiscard]] std::vector<Probe> probes(Span span) const {
        std::vector<Probe> probes;
        for (int column = span.left; column <= span.right; ++column) {
            const Spot top = world_.spot(column, guard_.y);
            for (const Ends& ends : {probe_down(top), probe_up(top)}) {
                if (ends.columns != 0) probes.push_back({column, ends.way, ends.row, rate(column, ends.row)});
            }
        }
        return probes;
    }

private:
    /// Those of a word's probes that end in the best row.
    struct Ends {
        Way way = Way::stay;
        int row = 0;
        Word columns = 0;
    };

    void test_chase(Reasoning& reasoning) const {
        if (guard_.y != runner_.y) return;
        if (runner_.action == Action::falling) {
            reasoning.chase = Chase::runner_falling;
            return;
        }
        // Rope or gold below passes for footing, and a hole is still brick.
        const auto gaps = [&](int word) {
            const Terrain& own = world_.terrain(word);
            const int below = word + world_.words_in_row();
            return ~(own.firm_below | own.ladder | own.rope | world_.terrain(below).rope |
                     world_.marks(below).gold | world_.marks(below).guards());
        };
        const bool is_right = guard_.x < runner_.x;
        const int gap = is_right ? first_from(guard_.x, gaps) : last_before(guard_.x + 1, gaps);
        const bool is_on_the_way = is_right ? gap < runner_.x : gap > runner_.x;
        reasoning.chase = is_on_the_way ? Chase::gap : Chase::clear;
        reasoning.gap_column = gap;
    }

    [[nodiscard]] Span find_span() const {
        // He reads marks here, so a rope with someone on it looks like a drop.
        const auto ends = [&](int word) {
            const Terrain& own = world_.terrain(word);
            const Marks& marks = world_.marks(word);
            return marks.walls() | ~(own.firm_below | ((own.ladder | own.rope) & ~marks.occupied));
        };
        const int left = last_before(guard_.x, ends);
        const int right = first_from(guard_.x + 1, ends);
        return {left + (world_.shows_wall(world_.spot(left, guard_.y)) ? 1 : 0),
                right - (world_.shows_wall(world_.spot(right, guard_.y)) ? 1 : 0)};
    }

    /// Of equal ratings he prefers his own column down, then up, then *any* on the left to any on the right.
    void survey(Reasoning& reasoning) const {
        auto least = ~0U;
        const auto offer = [&](int column, const Ends& ends) {
            const Way way = column < guard_.x ? Way::left : column > guard_.x ? Way::right : ends.way;
            const unsigned preference = way == Way::down ? 0 : way == Way::up ? 1 : way == Way::left ? 2 : 3;
            const Rating rating = rate(column, ends.row);
            const unsigned rank =
                (static_cast<unsigned>(rating.band) * max_side + rating.distance) * 4 + preference;
            if (rank >= least) return;
            least = rank;
            reasoning.way = way;
            reasoning.best = {column, ends.way, ends.row, rating};
        };
        const auto [left, right] = reasoning.span;
        for (int first = first_of_word(left); first <= first_of_word(right); first += word_bits) {
            const Spot tops{world_.spot(first, guard_.y).word,
                            columns_from(left - first) & ~columns_from(right + 1 - first)};
            const Word not_right = ~columns_from(guard_.x + 1 - first);
            // The nearest at each side speaks for the rest.
            const auto offer_nearest = [&](const Ends& ends) {
                if (const Word near = ends.columns & not_right) offer(first + std::bit_width(near) - 1, ends);
                if (const Word near = ends.columns & ~not_right) offer(first + std::countr_zero(near), ends);
            };
            offer_nearest(probe_down(tops));
            offer_nearest(probe_up(tops));
        }
    }

    /// A probe down ends on a floor, or from the runner's row on at a side exit. That needs something in the
    /// cell, but gold or a false brick will do.
    [[nodiscard]] Ends probe_down(Spot tops) const {
        Ends best{Way::down};
        Word going = tops.bit & ~world_.terrain(tops.word).floored;
        for (int row = guard_.y, word = tops.word; going != 0; ++row, word += world_.words_in_row()) {
            const Terrain& own = world_.terrain(word);
            Word ended = own.floored;
            if (row >= runner_.y) ended |= own.side_exit & (own.filled | world_.marks(word).gold);
            if ((going & ended) != 0) best = {Way::down, row, going & ended};
            if (row >= runner_.y && best.columns != 0) break;  // Lower rows rate worse.
            going &= ~ended;
        }
        return best;
    }

    /// A probe up ends past the top of its ladder, even in a wall, or from the runner's row on at a side
    /// exit. The face of a wall passes for one.
    [[nodiscard]] Ends probe_up(Spot feet) const {
        Word going = feet.bit & world_.terrain(feet.word).ladder;
        Ends best{Way::up};
        for (int row = guard_.y - 1, word = feet.word; going != 0; --row) {
            if (row <= 0) return {Way::up, 0, going};
            word -= world_.words_in_row();
            const Terrain& own = world_.terrain(word);
            const Word ended = going & (~own.ladder | (row <= runner_.y ? own.side_exit : 0));
            if (ended == 0) continue;
            best = {Way::up, row, ended};
            if (row <= runner_.y) break;  // Higher rows rate worse.
            going &= ~ended;
        }
        return best;
    }

    [[nodiscard]] Rating rate(int column, int row) const {
        if (row == runner_.y) return {Band::runners_row, std::abs(column - guard_.x)};
        return row < runner_.y ? Rating{Band::above_runner, runner_.y - row}
                               : Rating{Band::below_runner, row - runner_.y};
    }

    [[nodiscard]] int first_of_word(int column) const {
        return world_.words_in_row() == 1 ? 0 : column & -word_bits;
    }

    /// Those of a word from `first` on, which may lie outside it.
    [[nodiscard]] Word columns_from(int first) const {
        if (world_.words_in_row() > 1 && (first < 0 || first >= word_bits)) return first < 0 ? ~Word{0} : 0;
        return ~Word{0} << first;
    }

    /// The first column of his row from `column` on that is in `set(word)`, or one past the board.
    [[nodiscard]] int first_from(int column, auto set) const {
        int first = first_of_word(column);
        Word found = set(world_.spot(first, guard_.y).word) & columns_from(column - first);
        while (found == 0 && first < (world_.words_in_row() - 1) * word_bits) {
            first += word_bits;
            found = set(world_.spot(first, guard_.y).word);
        }
        return first + std::countr_zero(found);
    }

    /// The last before `column`, or -1.
    [[nodiscard]] int last_before(int column, auto set) const {
        int first = first_of_word(column);
        Word found = set(world_.spot(first, guard_.y).word) & ~columns_from(column - first);
        while (found == 0 && first > 0) {
            first -= word_bits;
            found = set(world_.spot(first, guard_.y).word);
        }
        return first + static_cast<int>(std::bit_width(found)) - 1;
    }

    const World<S>& world_;
    const Guard& guard_;
    const Runner& runner_;
};

}  // namespace foothold::runner
