#include "check/bound/clearance.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace foothold {
namespace {

std::int64_t divide_up(std::int64_t value, std::int64_t divisor) {
    return value > 0 ? (value + divisor - 1) / divisor : value / divisor;
}

/// Beyond a wrapping edge, the rows repeat for as far as a tick can go.
int wrap_margin(const BodyRules& rules) {
    return rules.terrain.edges().left == Edge::wrap ? word_bits : 0;
}

/// A place of the left side whose whole lane is in the wall, or beyond coming back.
int leftmost(const BodyRules& rules, Lanes lanes) {
    if (rules.terrain.edges().left == Edge::wall) return -1;
    return rules.range.alive.left - rules.spec.width - 2 - lanes.width / pixel - wrap_margin(rules);
}

/// The first place on the right that is in the wall, or beyond coming back.
int rightmost(const BodyRules& rules) {
    return rules.range.alive.right - (rules.terrain.edges().right == Edge::wall ? rules.spec.width - 1 : 0) +
           wrap_margin(rules);
}

}  // namespace

void paint_bits(Word* row, int first, int end, bool on) {
    for (int bit = first; bit < end;) {
        const int count = std::min(end - bit, word_bits - bit % word_bits);
        const Word mask = (~Word{0} >> (word_bits - count)) << (bit % word_bits);
        row[bit / word_bits] = on ? row[bit / word_bits] | mask : row[bit / word_bits] & ~mask;
        bit += count;
    }
}

Clearance::Clearance(const BodyRules& rules, Lanes lanes)
    : rules_(rules),
      lanes_(lanes),
      least_height_(rules.spec.crawl.height > 0 ? std::min(rules.spec.crawl.height, rules.spec.height)
                                                : rules.spec.height),
      first_x_(-divide_up(-std::int64_t{leftmost(rules, lanes)} * pixel, lanes.width) * lanes.width),
      lane_count_(lane_of(std::int64_t{std::max(rightmost(rules), 0)} * pixel) + 1),
      first_y_(rules.range.alive.top),
      last_y_(rules.range.alive.bottom + rules.spec.height),
      sweeps_(sweeps_of(rules.tracks)),
      has_pieces_(rules.terrain.rows()) {
    const Terrain& terrain = rules.terrain;
    for (const Track& track : rules.tracks.all()) {
        const auto row_at = [&](int y) { return terrain.row_of(std::clamp(y, 0, terrain.height() - 1)); };
        for (int row = row_at(track.sweep().top - 1); row <= row_at(track.sweep().bottom); ++row)
            has_pieces_[row] = 1;
    }
    if ((terrain.present() & material::partial) == 0) return;
    for (int row = 0; row < terrain.rows(); ++row) {
        Materials found = 0;
        for (int column = 0; column < terrain.columns(); ++column) found |= terrain.cell(column, row);
        has_pieces_[row] |= static_cast<std::uint8_t>((found & material::partial) != 0);
    }
}

Clearance::Probe Clearance::probe_for(Fact fact) const {
    const int height = rules_.spec.height;
    const Materials fatal = material::solid | rules_.harmful;
    switch (fact) {
        case fits:
            return {material::solid, -least_height_, 0};
        case fits_between:
            return {material::solid, -least_height_, 1};
        case lives:
            return {fatal, -least_height_, 0};
        case lives_between:
            return {fatal, -least_height_, 1};
        case lands:
            return {rules_.all_floors, 0, 1, Probe::rests, &Sweep::tops};
        case drops:
            return {rules_.floors_with_down, 0, 1};
        case walks_off:
            return {rules_.all_floors, 0, 1};
        case bumps:
            return {material::solid, -height - 1, -height, Probe::rests, &Sweep::bottoms};
        case bumps_crouched:
            return {material::solid, -least_height_ - 1, -least_height_, Probe::rests, &Sweep::bottoms};
        case rises:
            return {material::solid, -least_height_ - 1, -least_height_};
        case rides:
            return {0, 0, 1, Probe::rests, &Sweep::tops};
        case pressed:
            return {0, -height - 1, -least_height_, Probe::rests, &Sweep::bottoms};
        case pushed:
            return {0, -height, 1, Probe::rests, &Sweep::pushes};
        // These take in a row more at each end, for feet that are between pixels or on top of a ladder.
        case holds:
            return {rules_.holdable, -height - 1, 1, Probe::touches};
        case springs:
            return {material::spring, -height - 1, 1, Probe::touches};
        default:
            return {material::teleporter, -height - 1, 1, Probe::touches};
    }
}

/// The least height at which the probe sees just what it sees at `y`.
int Clearance::first_alike(const Probe& probe, int y) const {
    const Terrain& terrain = rules_.terrain;
    if (y + probe.top < 0 || y + probe.bottom > terrain.height() || (probe.materials & material::tops) != 0 ||
        probe.kind == Probe::rests)
        return y;
    const int top = terrain.row_of(y + probe.top);
    const int bottom = terrain.row_of(y + probe.bottom - 1);
    if (std::any_of(&has_pieces_[top], &has_pieces_[bottom] + 1, std::identity())) return y;
    return std::max({top * terrain.cell_height() - probe.top,
                     bottom * terrain.cell_height() - probe.bottom + 1, first_y_});
}

const Word* Clearance::make_row(Fact fact, int y) {
    if (rows_[fact].empty()) rows_[fact].assign(last_y_ - first_y_ + 1, &unmade);
    const Probe probe = probe_for(fact);
    const Word*& slot = rows_[fact][y - first_y_];
    const Word*& shared = rows_[fact][first_alike(probe, y) - first_y_];
    if (shared != &unmade) return slot = shared;

    const bool sets = probe.kind != Probe::clears;
    find_stretches(probe, y, stretches_);
    if (sets && stretches_.empty()) return slot = shared = nullptr;
    blocked_.clear();
    if (probe.kind == Probe::rests) find_stretches(probe_for(fits), y, blocked_);

    std::vector<Word>& bits = store_.emplace_back(words());
    if (!sets) paint_bits(bits.data(), 0, lane_count_, true);
    const auto paint = [&](std::int64_t left, std::int64_t right) {
        const auto [first, end] = lanes_within(left, right, sets);
        if (left + 1 < right) paint_bits(bits.data(), first, end, sets);
    };
    auto blocked = blocked_.begin();
    for (const auto& [left, right] : stretches_) {
        std::int64_t from = std::int64_t{left} * pixel;
        for (; blocked != blocked_.end() && blocked->first < right; ++blocked) {
            paint(from, std::int64_t{blocked->first} * pixel + 1);
            from = std::max(from, std::int64_t{blocked->second} * pixel - 1);
            if (blocked->second > right) break;
        }
        paint(from, std::int64_t{right} * pixel);
    }
    return slot = shared = bits.data();
}

/// In order and apart, the places from which the probe meets its materials.
void Clearance::find_stretches(const Probe& probe, int y, std::vector<Stretch>& stretches) const {
    const Terrain& terrain = rules_.terrain;
    const Edges& edges = terrain.edges();
    const Rect rows{-far_away, y + probe.top, far_away, y + probe.bottom};
    stretches.clear();
    const auto add = [&](int left, int right) {
        stretches.emplace_back(left - rules_.spec.width, right);
        if (edges.left != Edge::wrap) return;
        for (const int shift : {-terrain.width(), terrain.width()})
            stretches.emplace_back(left - rules_.spec.width + shift, right + shift);
    };

    const bool walls = (probe.materials & material::solid) != 0;
    if (walls && ((rows.top < 0 && edges.top == Edge::wall) ||
                  (rows.bottom > terrain.height() && edges.bottom == Edge::wall))) {
        return add(-far_away, far_away);
    }
    if (walls && edges.left == Edge::wall) add(-far_away, 0);
    if (probe.materials != 0 && rows.bottom > 0 && rows.top < terrain.height()) {
        const int first_row = terrain.row_of(std::max(rows.top, 0));
        const int last_row = terrain.row_of(std::min(rows.bottom, terrain.height()) - 1);
        const bool at_cell_top = rows.top == first_row * terrain.cell_height();
        const Materials whole = at_cell_top ? probe.materials : probe.materials & ~material::tops;
        for (int column = 0; column < terrain.columns(); ++column) {
            Materials found = 0;
            for (int row = first_row; row <= last_row; ++row) found |= terrain.cell(column, row);
            if ((found & whole) != 0) add(column * terrain.cell_width(), (column + 1) * terrain.cell_width());
            for (int row = first_row; row <= last_row && (found & material::partial) != 0; ++row) {
                for (const Terrain::Piece& piece : terrain.pieces(column, row)) {
                    if ((piece.materials & probe.materials) != 0 && piece.rect.overlaps(rows))
                        add(piece.rect.left, piece.rect.right);
                }
            }
        }
    }
    if (walls && edges.right == Edge::wall) add(terrain.width(), far_away);
    for (const Sweep& sweep : probe.side != nullptr ? std::span(sweeps_) : std::span<const Sweep>()) {
        const Rect& side = sweep.*probe.side;
        if (side.left < side.right && side.overlaps(rows)) add(side.left, side.right);
    }

    if ((terrain.present() & material::partial) != 0 || !sweeps_.empty() || edges.left == Edge::wrap)
        std::ranges::sort(stretches);
    std::size_t kept = 0;
    for (const Stretch& stretch : stretches) {
        if (kept > 0 && stretch.first < stretches[kept - 1].second) {
            stretches[kept - 1].second = std::max(stretches[kept - 1].second, stretch.second);
        } else {
            stretches[kept++] = stretch;
        }
    }
    stretches.resize(kept);
}

/// The lanes that lie strictly between two places, wholly or in part.
std::pair<int, int> Clearance::lanes_within(std::int64_t left, std::int64_t right, bool in_part) const {
    const std::int64_t extent = lanes_.width - lanes_.grain;
    const auto lanes_below = [&](std::int64_t x) {
        return static_cast<int>(
            std::clamp<std::int64_t>(divide_up(x - first_x_, lanes_.width), 0, lane_count_));
    };
    return {lanes_below(left + 1 - (in_part ? extent : 0)), lanes_below(right - (in_part ? 0 : extent))};
}

std::pair<int, int> Clearance::lanes_touching(float left, float right) const {
    const auto fixed = [](double x) {
        return static_cast<std::int64_t>(std::clamp<double>(x, -far_away, far_away) * pixel);
    };
    return lanes_within(fixed(static_cast<double>(left) - rules_.spec.width), fixed(right), true);
}

Box Clearance::cover(int first_lane, int end_lane, int y) const {
    const auto left = static_cast<double>(left_of(first_lane)) / pixel;
    const auto width = static_cast<double>(std::int64_t{end_lane - first_lane} * lanes_.width) / pixel;
    const int height = rules_.spec.height;
    return {static_cast<float>(left - 1), static_cast<float>(y - height - 1),
            static_cast<float>(width + rules_.spec.width + 2), static_cast<float>(height + 2)};
}

Box Clearance::cover(int first_lane, int end_lane, int y, bool between) const {
    Box box = cover(first_lane, end_lane, y);
    box.y = static_cast<float>(y - rules_.spec.height);
    box.height = static_cast<float>(rules_.spec.height + static_cast<int>(between));
    return box;
}

}  // namespace foothold
