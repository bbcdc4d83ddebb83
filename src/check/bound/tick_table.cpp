#include "check/bound/tick_table.hpp"

#include <algorithm>
#include <foothold/random.hpp>

namespace foothold {
namespace {

constexpr Phases::Id max_phases = 256;        ///< Only speeds in round numbers give so few.
constexpr int max_flight_ticks = 600;         ///< Bounds the recursion.
constexpr std::size_t max_slots = 4U << 20U;  ///< Phases times heights.
constexpr std::size_t max_rows = 500'000;

}  // namespace

TickTable::TickTable(const BodyRules& rules, Lanes lanes, std::size_t max_cells)
    : spec_(rules.spec),
      clearance_(rules, lanes),
      phases_(rules.spec),
      max_rows_(std::min(max_cells / clearance_.lane_count(), max_rows)) {}

std::unique_ptr<TickTable> TickTable::make(const BodyRules& rules, const BodyState& start, Lanes lanes,
                                           std::size_t max_cells) {
    if (!rules.plain) return nullptr;
    std::unique_ptr<TickTable> table(new TickTable(rules, lanes, max_cells));
    table->reach(start.y, table->phases_.phase_of(start), 0);
    for (std::size_t i = 0; i < table->unlinked_floors_.size() && !table->too_large_; ++i) {
        const RowId floor = table->unlinked_floors_[i];
        table->add_ticks(table->rows_[floor].y, Phases::standing, floor, 0);
    }
    return table->too_large_ ? nullptr : std::move(table);
}

BodyState TickTable::state_in(const Row& row, int lane) const {
    BodyState state = phases_[row.phase].state;
    const std::int64_t x = clearance_.left_of(lane);
    state.x = static_cast<std::int32_t>(x >> fixed_bits);
    state.x_fraction = static_cast<std::uint16_t>(x);
    state.y = row.y;
    return state;
}

TickTable::RowId TickTable::row_of(const BodyState& state) {
    const Phases::Id phase = phases_.phase_of(state);
    return clearance_.has_height(state.y) ? slot(state.y, phase) : none;
}

TickTable::RowId& TickTable::slot(int y, Phases::Id phase) {
    if (phase >= rows_by_phase_.size()) rows_by_phase_.resize(phase + 1);
    std::vector<RowId>& by_height = rows_by_phase_[phase];
    if (by_height.empty()) by_height.assign(clearance_.last_y() - clearance_.first_y() + 1, none);
    return by_height[y - clearance_.first_y()];
}

/// A floor gets its row at once and its ticks later. Any other row comes after all that it leads to.
TickTable::RowId TickTable::reach(int y, Phases::Id phase, int depth) {
    const std::size_t heights = clearance_.last_y() - clearance_.first_y() + 1;
    too_large_ = too_large_ || phase >= max_phases || depth > max_flight_ticks || rows_.size() > max_rows_ ||
                 phase * heights > max_slots;
    if (too_large_) return none;
    if (const RowId known = slot(y, phase); known != none) return known;
    return phase == Phases::standing ? unlinked_floors_.emplace_back(add_row(y, phase))
                                     : add_ticks(y, phase, none, depth);
}

TickTable::RowId TickTable::add_row(int y, Phases::Id phase) {
    const bool standing = phase == Phases::standing;
    const bool between = phases_[phase].is_between();
    facts_.assign(1, clearance_.row(between ? Clearance::lives_between : Clearance::lives, y));
    if (standing) facts_.push_back(clearance_.row(Clearance::lands, y));
    rows_.push_back({.y = y, .phase = phase, .lives = mask_of(facts_), .between = between});
    return slot(y, phase) = static_cast<RowId>(rows_.size() - 1);
}

/// Links a row to all that one tick leads to, adding it if `row` is none.
TickTable::RowId TickTable::add_ticks(int y, Phases::Id phase, RowId row, int depth) {
    const std::size_t first = ends_.size();
    for (std::size_t i = 0; i < phases_.edges(phase).size(); ++i)
        find_ends(y, phases_[phase].is_between(), phases_.edges(phase)[i]);
    for (std::size_t i = first; i < ends_.size(); ++i) reach(ends_[i].y, ends_[i].phase, depth + 1);
    if (too_large_) return none;

    if (row == none) row = add_row(y, phase);
    rows_[row].first_out = static_cast<std::int32_t>(links_.size());
    rows_[row].out_count = static_cast<std::int32_t>(ends_.size() - first);
    for (const End& end : std::span(ends_).subspan(first)) {
        const RowId to = slot(end.y, end.phase);
        const auto id = static_cast<std::int32_t>(links_.size());
        // Should there be a second way to stay in the row, it is listed like any other link.
        const bool walks = to == row && rows_[row].walks == none;
        if (walks) rows_[row].walks = end.mask;
        links_.push_back({row, to, end.mask, walks ? none : std::exchange(rows_[to].newest_in, id)});
    }
    ends_.resize(first);
    return row;
}

void TickTable::find_ends(int y, bool between, const Phases::Edge& edge) {
    facts_.assign(1, clearance_.row(between ? Clearance::fits_between : Clearance::fits, y));
    clearance_.travel(y, between, edge, [&](int level, const Word* stops, const Word* passes) {
        if (edge.rises || !edge.fatal) add_end(level, edge.rises ? edge.bumped : Phases::standing, stops);
        facts_.push_back(passes);
        return true;
    });
    if (clearance_.has_height(y + edge.dy)) add_end(y + edge.dy, edge.next, facts_.front());
}

/// For the lanes that have come through `facts_`, and are in `stops`.
void TickTable::add_end(int y, Phases::Id phase, const Word* stops) {
    facts_.push_back(stops);
    facts_.push_back(
        clearance_.row(phases_[phase].is_between() ? Clearance::lives_between : Clearance::lives, y));
    const MaskId mask = mask_of(facts_);
    facts_.resize(facts_.size() - 2);
    if (mask_is_open_[mask]) ends_.push_back({y, phase, mask});
}

/// Open where all the rows have a bit. Rows are shared between heights, so few masks are ever made.
TickTable::MaskId TickTable::mask_of(std::span<const Word* const> facts) {
    std::uint64_t hash = 0;
    for (const Word* fact : facts) hash = (hash ^ std::hash<const Word*>()(fact)) * golden_ratio;
    const auto [mask, added] = mask_index_.find_or_add(hash, mask_is_open_.size(), [&](std::uint32_t known) {
        return std::ranges::equal(
            facts,
            std::span(mask_facts_).subspan(first_fact_[known], first_fact_[known + 1] - first_fact_[known]));
    });
    if (!added) return static_cast<MaskId>(mask);

    mask_facts_.insert(mask_facts_.end(), facts.begin(), facts.end());
    first_fact_.push_back(mask_facts_.size());
    bool is_open = false;
    for (int word = 0; word < clearance_.words(); ++word) {
        Word open = ~Word{0};
        for (const Word* fact : facts) open &= fact != nullptr ? fact[word] : 0;
        masks_.push_back(open);
        is_open = is_open || open != 0;
    }
    mask_is_open_.push_back(is_open);
    return static_cast<MaskId>(mask);
}

}  // namespace foothold
