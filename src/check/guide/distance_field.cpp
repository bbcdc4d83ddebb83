#include "check/guide/distance_field.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <memory>

#include "body/bytes.hpp"
#include "core/vectorised.hpp"

namespace foothold {
namespace {

constexpr int block_lanes = TickTable::block_lanes;
constexpr std::int16_t no_way = TickTable::shut;
constexpr std::int16_t very_far = no_way - 1;  ///< Counting stops here.

std::int16_t one_more(std::int16_t ticks) {
    return static_cast<std::int16_t>(ticks + static_cast<int>(ticks < very_far));
}

/// Passes some blocks of a row's values back along all links that lead to the row.
FOOTHOLD_VECTORISED void pass_back(const TickTable& table, TickTable::RowId row, std::uint64_t blocks,
                                   std::int16_t* values, std::uint64_t* changed) {
    const std::ptrdiff_t lanes = table.lanes();
    for (; blocks != 0; blocks &= blocks - 1) {
        const int block = std::countr_zero(blocks);
        const int first = block * block_lanes;
        const std::int16_t* here = values + row * lanes + first;
        std::array<std::int16_t, block_lanes> offered;
        for (int i = 0; i < block_lanes; ++i)
            offered[i] = one_more(std::min(std::min(here[i - 1], here[i]), here[i + 1]));

        for (std::int32_t at = table.rows()[row].first_link; at != TickTable::none;
             at = table.link(at).next) {
            const TickTable::Link& link = table.link(at);
            const std::int16_t* __restrict mask = table.mask(link.mask) + first;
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

DistanceField::DistanceField(TickTable& table, const Targets& targets)
    : table_(table),
      store_(table.rows().size() * table.lanes() + 2 * block_lanes, no_way),
      changed_(table.rows().size()) {
    // Blocks start on cache lines, with a spare lane before the first and after the last.
    void* first = &store_[1];
    std::size_t room = store_.size();
    values_ = static_cast<std::int16_t*>(std::align(block_lanes * sizeof(std::int16_t), 0, first, room));
    mark_targets(targets);
    settle();
}

void DistanceField::mark_targets(const Targets& targets) {
    const Clearance& clearance = table_.clearance();
    for (TickTable::RowId id = 0; id < std::ssize(table_.rows()); ++id) {
        const TickTable::Row& row = table_.rows()[id];
        const Box across = clearance.cover(0, table_.lanes(), row.y, row.between);
        targets.any_of(across, row.standing, [&](std::uint32_t index) {
            const Box& box = targets.all()[index].box;
            const auto [first, end] = clearance.lanes_touching(box.x, box.right());
            for (int lane = first; lane < end; ++lane) values(id)[lane] = table_.mask(row.lives)[lane];
            changed_[id] = ~Blocks{0};
            return false;
        });
    }
}

/// Carries changes along a floor, which would otherwise take a sweep for each lane.
void DistanceField::walk(TickTable::RowId row) {
    std::int16_t* ticks = values(row);
    const std::int16_t* mask = table_.mask(table_.rows()[row].walks);
    const int first = std::max(std::countr_zero(changed_[row]) * block_lanes, 1);
    const int last = std::min<int>(std::bit_width(changed_[row]) * block_lanes, table_.lanes()) - 1;
    const auto carry = [&](int from, int to, int side) {
        std::int16_t behind = ticks[from - side];
        for (int lane = from; lane > 0 && lane < table_.lanes(); lane += side) {
            const std::int16_t offered = std::max(one_more(behind), mask[lane]);
            if (offered >= ticks[lane] && (lane - to) * side > 0) return lane;
            behind = ticks[lane] = std::min(ticks[lane], offered);
        }
        return side > 0 ? table_.lanes() - 1 : 0;
    };
    const int right = carry(first, last, 1) / block_lanes;
    const int left = carry(last, first, -1) / block_lanes;
    changed_[row] |= (~Blocks{0} << left) & ~(~Blocks{1} << right);
}

/// Each sweep follows every flight back from where it lands to where it took off.
void DistanceField::settle() {
    const Blocks all = ~Blocks{0} >> (TickTable::max_blocks - table_.blocks());
    for (bool busy = true; std::exchange(busy, false);) {
        for (TickTable::RowId row = 0; row < std::ssize(changed_); ++row) {
            if (changed_[row] == 0) continue;
            busy = true;
            if (table_.rows()[row].walks != TickTable::none) walk(row);
            pass_back(table_, row, std::exchange(changed_[row], 0) & all, values(0), changed_.data());
        }
    }
}

/// The values of a state's own lane and those beside it.
const std::int16_t* DistanceField::around(const BodyState& state) {
    static constexpr std::array<std::int16_t, 3> anywhere{};
    const TickTable::RowId row = table_.row_of(state);
    return row == TickTable::none ? anywhere.data() : values(row) + table_.clearance().lane_of(state) - 1;
}

float DistanceField::least_ticks(const BodyState& state) {
    const std::int16_t* near = around(state);
    const std::int16_t least = std::min({near[0], near[1], near[2]});
    return least == no_way ? never : static_cast<float>(least);
}

StateGuide::Estimate DistanceField::ticks_from(const std::byte* bytes, const Pose& /*pose*/) {
    const BodyState state = body_state(bytes);
    const std::int16_t* near = around(state);
    const std::int16_t least = std::min({near[0], near[1], near[2]});
    if (least == no_way) return {never, never};
    const auto ticks = static_cast<float>(least);
    if (near[1] == least) return {ticks, ticks};

    const int side = near[2] == least && (near[0] != least || state.vx >= 0) ? 1 : -1;
    const auto top_speed = static_cast<float>(table_.spec().run.speed);
    const auto gain = static_cast<float>(std::max(table_.spec().run.air_acceleration, 1));
    const float lack = top_speed - static_cast<float>(side * state.vx);
    const float lost_to_speeding_up = lack * std::max(lack - gain, 0.0F) / (2 * gain * top_speed);
    const float across = table_.clearance().within_lane(state);
    return {ticks + lost_to_speeding_up + (side > 0 ? 1 - across : across), ticks};
}

}  // namespace foothold
