#pragma once
#include <array>
#include <cstdint>
#include <deque>
#include <vector>

#include "body/rules.hpp"
#include "check/bound/phases.hpp"
#include "check/bound/sweeps.hpp"

namespace foothold {

using Word = std::uint64_t;
inline constexpr int word_bits = 64;

/// Cuts the places of the body's left side into lanes, one for each bit of a row.
struct Lanes {
    Fixed width = pixel;
    Fixed grain = pixel;  ///< Every place that the body can be in is a multiple of this.
};

/// Where the built-in body's box may be, as a row of bits for each height of its feet. A bit is set when the
/// fact holds anywhere in its lane, so whatever is built from these rows errs only towards the possible. Rows
/// are made on first use and shared between heights that see the same cells.
class Clearance {
public:
    enum Fact : std::uint8_t {
        fits,          ///< Clear of solids.
        fits_between,  ///< Likewise, with the feet between this pixel and the next.
        lives,         ///< Fits and is unhurt.
        lives_between,
        lands,      ///< Over a floor.
        drops,      ///< Not over a floor that stops it while down is held.
        walks_off,  ///< Not over any floor.
        bumps,      ///< Under a ceiling.
        bumps_crouched,
        rises,  ///< Not under a ceiling.
        holds,  ///< On a ladder or a rope.
        springs,
        teleports,
        rides,    ///< Where a platform's top may be under the feet.
        pressed,  ///< Where a solid platform's bottom may be on the head.
        pushed,   ///< Where a solid platform may have pushed it from the side.
        fact_count
    };

    Clearance(const BodyRules& rules, Lanes lanes);

    /// `y` is within has_height(). Null stands for a row with no bit set.
    [[nodiscard]] const Word* row(Fact fact, int y) {
        const std::vector<const Word*>& rows = rows_[fact];
        const Word* found = rows.empty() ? &unmade : rows[y - first_y_];
        return found != &unmade ? found : make_row(fact, y);
    }

    /// False where the body has left the level for good.
    [[nodiscard]] bool has_height(int y) const { return y >= first_y_ && y <= last_y_; }
    [[nodiscard]] int first_y() const { return first_y_; }
    [[nodiscard]] int last_y() const { return last_y_; }
    [[nodiscard]] int lane_count() const { return lane_count_; }
    [[nodiscard]] int words() const { return (lane_count_ + word_bits - 1) / word_bits; }
    [[nodiscard]] const Lanes& lanes() const { return lanes_; }
    /// `x` is in 65,536ths of a pixel.
    [[nodiscard]] int lane_of(std::int64_t x) const {
        return static_cast<int>((x - first_x_) / lanes_.width);
    }
    [[nodiscard]] int lane_of(const BodyState& state) const {
        return lane_of(std::int64_t{state.x} * pixel + state.x_fraction);
    }
    /// The lanes from the first up to the second in which the box may overlap the columns `left` to `right`.
    [[nodiscard]] std::pair<int, int> lanes_touching(float left, float right) const;
    /// All that the box may cover from those lanes, with its feet within a pixel of `y`.
    [[nodiscard]] Box cover(int first_lane, int end_lane, int y) const;
    /// The same with the exact heights, for feet at `y` or between it and the next pixel.
    [[nodiscard]] Box cover(int first_lane, int end_lane, int y, bool between) const;
    [[nodiscard]] std::int64_t left_of(int lane) const {
        return first_x_ + std::int64_t{lane} * lanes_.width;
    }
    /// How far across its lane a state is, from 0 to 1.
    [[nodiscard]] float within_lane(const BodyState& state) const {
        return static_cast<float>((std::int64_t{state.x} * pixel + state.x_fraction - first_x_) %
                                  lanes_.width) /
               static_cast<float>(lanes_.width);
    }
    [[nodiscard]] std::size_t bytes() const { return store_.size() * words() * sizeof(Word); }

    /// Follows the feet through one tick from `y`, or from between it and the next pixel. At each floor or
    /// ceiling on the way, calls `meet(y, stops, passes)` with the lanes that may stop there and those that
    /// may go on, until it returns false.
    template <class Meet>
    void travel(int y, bool between, const Phases::Edge& edge, Meet meet) {
        if (edge.rises) {
            ascend(y, y + edge.dy, meet);
        } else {
            descend(y, between, y + edge.dy, edge.may_drop ? drops : walks_off, meet);
        }
    }

private:
    /// Pixel rows relative to the feet, and what is looked for in them.
    struct Probe {
        /// The lanes that it sets: those that may be clear, may touch, or may touch while the box fits.
        enum Kind : std::uint8_t { clears, touches, rests };

        Materials materials = 0;
        int top = 0;
        int bottom = 0;
        Kind kind = clears;
        /// The side of platforms that it also meets, wherever that may be. A platform is never sure to be
        /// there, so this only suits a probe that sets lanes.
        Rect Sweep::*side = nullptr;
    };
    /// Places of the left side, in pixels; both ends lie outside it.
    using Stretch = std::pair<int, int>;

    static constexpr Word unmade = 0;
    static constexpr int far_away = 1 << 28;

    [[nodiscard]] bool is_outside_among_platforms(int y) const {
        return !sweeps_.empty() && (y <= 0 || y >= rules_.terrain.height());
    }
    /// The nearest boundary between pixel rows, at or after `y`, at which materials may change.
    [[nodiscard]] int next_border(int y) const {
        const Terrain& terrain = rules_.terrain;
        if (is_outside_among_platforms(y)) return y;
        if (y <= 0 || y >= terrain.height()) return y <= 0 ? 0 : y == terrain.height() ? y : far_away;
        const int row = terrain.row_of(y);
        return has_pieces_[row] != 0 || y == row * terrain.cell_height() ? y
                                                                         : (row + 1) * terrain.cell_height();
    }
    /// The same, at or before `y`.
    [[nodiscard]] int last_border(int y) const {
        const Terrain& terrain = rules_.terrain;
        if (is_outside_among_platforms(y)) return y;
        if (y <= 0 || y >= terrain.height()) return y > 0 ? terrain.height() : y == 0 ? 0 : -far_away;
        const int row = terrain.row_of(y - 1);
        return has_pieces_[row] != 0 ? y : terrain.row_of(y) * terrain.cell_height();
    }

    template <class Meet>
    void descend(int from, bool between, int to, Fact through, Meet meet) {
        for (int y = next_border(from + static_cast<int>(between)); y <= std::min(to, last_y_);
             y = next_border(y + 1)) {
            if (const Word* floor = row(lands, y); floor != nullptr && !meet(y, floor, row(through, y)))
                return;
        }
    }

    template <class Meet>
    void ascend(int from, int to, Meet meet) {
        const auto under_ceilings = [&](int height, Fact fact, Fact through) {
            for (int y = last_border(from - height) + height; y > std::max(to, first_y_ - 1);
                 y = last_border(y - height - 1) + height) {
                if (const Word* ceiling = row(fact, y);
                    ceiling != nullptr && !meet(y, ceiling, row(through, y)))
                    return;
            }
        };
        // A body that may be crouched can meet a ceiling at either height, and is sure to stop only at the
        // lower.
        const bool crawls = least_height_ < rules_.spec.height;
        under_ceilings(rules_.spec.height, bumps, crawls ? fits : rises);
        if (crawls) under_ceilings(least_height_, bumps_crouched, rises);
    }

    [[nodiscard]] Probe probe_for(Fact fact) const;
    [[nodiscard]] int first_alike(const Probe& probe, int y) const;
    const Word* make_row(Fact fact, int y);
    void find_stretches(const Probe& probe, int y, std::vector<Stretch>& stretches) const;
    [[nodiscard]] std::pair<int, int> lanes_within(std::int64_t left, std::int64_t right, bool in_part) const;

    const BodyRules& rules_;
    Lanes lanes_;
    int least_height_;
    std::int64_t first_x_;
    int lane_count_;
    int first_y_;
    int last_y_;
    std::vector<Sweep> sweeps_;
    std::vector<std::uint8_t> has_pieces_;  ///< For each row of cells. Sweeps count too.
    std::array<std::vector<const Word*>, fact_count> rows_;
    std::deque<std::vector<Word>> store_;
    std::vector<Stretch> stretches_;
    std::vector<Stretch> blocked_;
};

/// Sets or clears the bits from `first` up to `end`.
void paint_bits(Word* row, int first, int end, bool on);

/// The bits of one word of a row for the lanes from `first` up to `end`.
[[nodiscard]] inline Word lanes_in_word(int word, int first, int end) {
    Word lanes = 0;
    paint_bits(&lanes, std::max(first - word * word_bits, 0), std::min(end - word * word_bits, word_bits),
               true);
    return lanes;
}

}  // namespace foothold
