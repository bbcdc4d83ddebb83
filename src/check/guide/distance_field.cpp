#include "check/guide/distance_field.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <memory>

#include "body/bytes.hpp"
#include "core/vectorised.hpp"

namespace foothold {
namespace {

constexpr int block_lanes = 32;
constexpr int max_blocks = 64;
constexpr std::size_t max_values = std::size_t{16} << 20U;
constexpr std::int16_t no_way = INT16_MAX;
constexpr std::int16_t very_far = no_way - 1;  ///< Counting stops here.

std::int16_t one_more(std::int16_t ticks) {
    return static_cast<std::int16_t>(ticks + static_cast<int>(ticks < very_far));
}

/// Passes some blocks of a row's values back along all links that lead to the row.
FOOTHOLD_VECTORISED void pass_back(const TickTable& table, TickTable::RowId row, std::uint64_t blocks,
                                   std::ptrdiff_t lanes, const std::int16_t* masks, std::int16_t* values,
                                   std::uint64_t* changed) {
    for (; blocks != 0; blocks &= blocks - 1) {
        const int block = std::countr_zero(blocks);
        const int first = block * block_lanes;
        const std::int16_t* here = values + row * lanes + first;
        std::array<std::int16_t, block_lanes> offered;
        for (int i = 0; i < block_lanes; ++i)
            offered[i] = one_more(std::min(std::min(here[i - 1], here[i]), here[i + 1]));

        for (std::int32_t at = table.rows()[row].newest_in; at != TickTable::none;
             at = table.link(at).older_in) {
            const TickTable::Link& link = table.link(at);
            const std::int16_t* __restrict mask = masks + link.mask * lanes + first;
            std::int16_t* __restrict there = values + link.from * lanes + first;
            const std::int16_t old_first = there[0];
            const std::int16_t old_last = there[block_lanes - 1];
            std::int16_t gain = 0;
            for (int i = 0; i < block_lanes; ++i) {
                const std::int16_t old = there[i];
                const std::int16_t best = std::min(old, std::max(offered[i], std::int16_t{mask[i]}));
                gain = static_cast<std::int16_t>(gain | (old ^ best));
                there[i] = best;
            }
            const std::uint64_t bit = static_cast<std::uint64_t>(gain != 0) << block;
            changed[link.from] |= bit | (there[0] != old_first ? bit >> 1U : 0) |
                                  (there[block_lanes - 1] != old_last ? bit << 1U : 0);
        }
    }
}

}  // namespace

std::unique_ptr<DistanceField> DistanceField::make(const BodyRules& rules, const BodyState& start,
                                                   const Targets& targets) {
    const Lanes lanes{std::max(rules.spec.run.speed, rules.grain), rules.grain};
    const std::int64_t width =
        std::int64_t{rules.range.alive.right - rules.range.alive.left + rules.spec.width + 4} * pixel;
    if (!rules.range.is_ample || width / lanes.width + 4 > std::int64_t{max_blocks} * block_lanes)
        return nullptr;
    std::unique_ptr<TickTable> table = TickTable::make(rules, start, lanes, max_values);
    return std::unique_ptr<DistanceField>(table ? new DistanceField(std::move(table), targets) : nullptr);
}

DistanceField::DistanceField(std::unique_ptr<TickTable> table, const Targets& targets)
    : table_(std::move(table)),
      lanes_((table_->clearance().lane_count() + block_lanes - 1) / block_lanes * block_lanes),
      store_((table_->mask_count() + table_->rows().size()) * lanes_ + 2 * block_lanes, no_way),
      changed_(table_->rows().size()) {
    // Blocks start on cache lines, and there is a spare lane after the last.
    void* first = store_.data();
    std::size_t room = store_.size();
    masks_ = static_cast<std::int16_t*>(std::align(block_lanes * sizeof(std::int16_t), 0, first, room));
    values_ = masks_ + table_->mask_count() * lanes_;
    spell_out_masks();
    mark_targets(targets);
    settle();
}

void DistanceField::spell_out_masks() {
    for (TickTable::MaskId id = 0; id < table_->mask_count(); ++id) {
        std::int16_t* lanes = masks_ + id * lanes_;
        for (int word = 0; word < table_->clearance().words(); ++word) {
            for (Word open = table_->mask(id)[word]; open != 0; open &= open - 1)
                lanes[word * word_bits + std::countr_zero(open)] = 0;
        }
        // No living body is in the first lane, and keeping it shut keeps the rows apart.
        lanes[0] = no_way;
    }
}

void DistanceField::mark_targets(const Targets& targets) {
    const Clearance& clearance = table_->clearance();
    for (TickTable::RowId id = 0; id < std::ssize(table_->rows()); ++id) {
        const TickTable::Row& row = table_->rows()[id];
        const Box across = clearance.cover(0, static_cast<int>(lanes_), row.y, row.between);
        targets.any_of(across, row.is_standing(), [&](std::uint32_t index) {
            const Box& box = targets.all()[index].box;
            const auto [first, end] = clearance.lanes_touching(box.x, box.right());
            for (int lane = first; lane < end; ++lane) values(id)[lane] = mask(row.lives)[lane];
            changed_[id] = ~Blocks{0};
            return false;
        });
    }
}

/// Carries changes along a floor, which would otherwise take a sweep for each lane.
void DistanceField::walk(TickTable::RowId row) {
    std::int16_t* ticks = values(row);
    const std::int16_t* open = mask(table_->rows()[row].walks);
    const int first = std::max(std::countr_zero(changed_[row]) * block_lanes, 1);
    const int last = std::min<int>(std::bit_width(changed_[row]) * block_lanes, static_cast<int>(lanes_)) - 1;
    const auto carry = [&](int from, int to, int side) {
        std::int16_t behind = ticks[from - side];
        for (int lane = from; lane > 0 && lane < static_cast<int>(lanes_); lane += side) {
            const std::int16_t offered = std::max(one_more(behind), open[lane]);
            if (offered >= ticks[lane] && (lane - to) * side > 0) return lane;
            behind = ticks[lane] = std::min(ticks[lane], offered);
        }
        return side > 0 ? static_cast<int>(lanes_) - 1 : 0;
    };
    const int right = carry(first, last, 1) / block_lanes;
    const int left = carry(last, first, -1) / block_lanes;
    changed_[row] |= (~Blocks{0} << left) & ~(~Blocks{1} << right);
}

/// Each sweep follows every flight back from where it lands to where it took off.
void DistanceField::settle() {
    const Blocks all = ~Blocks{0} >> (max_blocks - lanes_ / block_lanes);
    for (bool busy = true; std::exchange(busy, false);) {
        for (TickTable::RowId row = 0; row < std::ssize(changed_); ++row) {
            if (changed_[row] == 0) continue;
            busy = true;
            if (table_->rows()[row].walks != TickTable::none) walk(row);
            pass_back(*table_, row, std::exchange(changed_[row], 0) & all, lanes_, masks_, values_,
                      changed_.data());
        }
    }
}

float DistanceField::least_ticks(const BodyState& state, Fixed further) {
    const TickTable::RowId row = table_->row_of(state);
    if (row == TickTable::none) return 0;
    const Clearance& clearance = table_->clearance();
    const std::ptrdiff_t first = std::clamp<std::ptrdiff_t>(clearance.lane_of(state) - 1, 0, lanes_ - 1);
    const std::ptrdiff_t end = std::clamp<std::ptrdiff_t>(
        clearance.lane_of(std::int64_t{state.x} * pixel + state.x_fraction + further) + 2, first + 1, lanes_);
    const std::int16_t least = *std::min_element(values(row) + first, values(row) + end);
    return least == no_way ? never : static_cast<float>(least);
}

float DistanceField::ticks_from(const std::byte* bytes, const Pose& /*pose*/) {
    const BodyState state = body_state(bytes);
    const TickTable::RowId row = table_->row_of(state);
    if (row == TickTable::none) return 0;
    const std::int16_t* near = values(row) + table_->clearance().lane_of(state) - 1;
    const std::int16_t least = std::min({near[0], near[1], near[2]});
    if (least == no_way) return never;
    const auto ticks = static_cast<float>(least);
    if (near[1] == least) return ticks;

    const int side = near[2] == least && (near[0] != least || state.vx >= 0) ? 1 : -1;
    const auto top_speed = static_cast<float>(table_->spec().run.speed);
    const auto gain = static_cast<float>(std::max(table_->spec().run.air_acceleration, 1));
    const float lack = top_speed - static_cast<float>(side * state.vx);
    const float lost_to_speeding_up = lack * std::max(lack - gain, 0.0F) / (2 * gain * top_speed);
    const float across = table_->clearance().within_lane(state);
    return ticks + lost_to_speeding_up + (side > 0 ? 1 - across : across);
}

}  // namespace foothold
