#include "check/guide/tick_table.hpp"

#include <algorithm>

namespace foothold {
namespace {

constexpr std::size_t max_cells = std::size_t{16}
                                  << 20U;  ///< Rows times lanes; a field takes 2 bytes for each.
constexpr Phases::Id max_phases = 256;     ///< Only speeds in round numbers give so few.
constexpr int max_flight_ticks = 600;      ///< Bounds the recursion.

Lanes lanes_for(const BodyRules& rules) {
    return {std::max(rules.spec.run.speed, rules.grain), rules.grain};
}

}  // namespace

TickTable::TickTable(const BodyRules& rules)
    : spec_(rules.spec),
      clearance_(rules, lanes_for(rules)),
      phases_(rules.spec),
      blocks_((clearance_.lane_count() + block_lanes - 1) / block_lanes) {}

std::unique_ptr<TickTable> TickTable::make(const BodyRules& rules, const BodyState& start) {
    const std::int64_t width =
        std::int64_t{rules.alive.right - rules.alive.left + rules.spec.width + 4} * pixel;
    if (!rules.plain || width / lanes_for(rules).width + 4 > std::int64_t{max_blocks} * block_lanes)
        return nullptr;

    std::unique_ptr<TickTable> table(new TickTable(rules));
    table->reach(start.y, table->phases_.phase_of(start), 0);
    for (std::size_t i = 0; i < table->unlinked_floors_.size() && !table->too_large_; ++i) {
        const RowId floor = table->unlinked_floors_[i];
        table->add_ticks(table->rows_[floor].y, Phases::standing, floor, 0);
    }
    return table->too_large_ ? nullptr : std::move(table);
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
    too_large_ = too_large_ || phase >= max_phases || depth > max_flight_ticks ||
                 rows_.size() * lanes() > max_cells || phase * heights > max_cells / 4;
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
    rows_.push_back({.y = y, .lives = mask_of(facts_), .standing = standing, .between = between});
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
    for (const End& end : std::span(ends_).subspan(first)) {
        const RowId to = slot(end.y, end.phase);
        if (to == row) {
            rows_[row].walks = end.mask;
        } else {
            links_.push_back({row, end.mask, rows_[to].first_link});
            rows_[to].first_link = static_cast<std::int32_t>(links_.size() - 1);
        }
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
    const std::int32_t mask = mask_of(facts_);
    facts_.resize(facts_.size() - 2);
    if (mask_is_open_[mask]) ends_.push_back({y, phase, mask});
}

/// Open where all the rows have a bit. Rows are shared between heights, so few masks are ever made.
std::int32_t TickTable::mask_of(std::span<const Word* const> facts) {
    std::uint64_t hash = 0;
    for (const Word* fact : facts) hash = (hash ^ std::hash<const Word*>()(fact)) * 0x9e3779b97f4a7c15ULL;
    const auto [mask, added] = mask_index_.find_or_add(hash, mask_is_open_.size(), [&](std::uint32_t known) {
        return std::ranges::equal(
            facts,
            std::span(mask_facts_).subspan(first_fact_[known], first_fact_[known + 1] - first_fact_[known]));
    });
    if (!added) return static_cast<std::int32_t>(mask);

    mask_facts_.insert(mask_facts_.end(), facts.begin(), facts.end());
    first_fact_.push_back(mask_facts_.size());
    masks_.resize(masks_.size() + lanes(), shut);
    std::int16_t* lanes_of_mask = &masks_[masks_.size() - lanes()];
    bool is_open = false;
    for (int word = 0; word < clearance_.words(); ++word) {
        Word open = ~Word{0};
        for (const Word* fact : facts) open &= fact != nullptr ? fact[word] : 0;
        // No living body is in the first lane, and keeping it shut keeps the rows apart.
        if (word == 0) open &= ~Word{1};
        is_open = is_open || open != 0;
        for (; open != 0; open &= open - 1) lanes_of_mask[word * word_bits + std::countr_zero(open)] = 0;
    }
    mask_is_open_.push_back(is_open);
    return static_cast<std::int32_t>(mask);
}

}  // namespace foothold
