#include "nav/foothold_index.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include <foothold/random.hpp>

namespace foothold {
namespace {

constexpr std::uint32_t max_bins = 1U << 22U;

std::uint32_t bins_along(float length, float spacing) {
    return std::bit_ceil(static_cast<std::uint32_t>(std::clamp<float>(length / spacing, 1, max_bins)));
}

}  // namespace

Spot spot_of(const Pose& pose, const Gait& gait) {
    const Point feet = pose.box.feet();
    const float row_height = pose.support == Support::ground ? gait.rung / 2 : gait.rung;
    return {static_cast<std::int32_t>(std::floor((feet.x - gait.stagger) / gait.stride)),
            static_cast<std::int32_t>(std::floor(feet.y / row_height + 0.5F)), pose.carrier, pose.support,
            pose.layer};
}

FootholdIndex::FootholdIndex(const Gait& gait, const Box& bounds)
    : gait_(gait),
      columns_(bins_along(bounds.width, gait.stride)),
      rows_(bins_along(bounds.height, gait.rung)) {
    while (std::uint64_t{columns_} * rows_ > max_bins) (columns_ > rows_ ? columns_ : rows_) /= 2;
    newest_.assign(std::size_t{columns_} * rows_, no_entry);
}

std::size_t FootholdIndex::bin_of(const Spot& spot, int beat) const {
    const auto row = static_cast<std::uint32_t>(spot.support == Support::ground ? spot.row / 2 : spot.row);
    // All carriers' own frames begin at 0,0, so they are spread over the grid.
    const std::uint64_t shift = spot.carrier == 0 ? 0 : scramble(std::uint64_t{spot.carrier} << 32U | beat);
    return ((row + (shift >> 32U)) & (rows_ - 1)) * columns_ + ((spot.column + shift) & (columns_ - 1));
}

void FootholdIndex::add(const Pose& pose, FootholdId id, int beat) {
    const Spot spot = spot_of(pose, gait_);
    const std::uint32_t older = std::exchange(newest_[bin_of(spot, beat)], entries_.size());
    entries_.push_back({spot, beat, pose.box.feet(), id, older});
}

/// The oldest in the spot within `reach` of `x`, so that the answer never changes as more are added.
const FootholdIndex::Entry* FootholdIndex::find(const Spot& spot, int beat, float x, float reach) const {
    const Entry* oldest = nullptr;
    for (std::uint32_t at = newest_[bin_of(spot, beat)]; at != no_entry; at = entries_[at].older) {
        const Entry& entry = entries_[at];
        if (entry.spot == spot && entry.beat == beat && std::abs(entry.feet.x - x) <= reach) oldest = &entry;
    }
    return oldest;
}

std::optional<FootholdId> FootholdIndex::at(const Pose& pose, int beat) const {
    // No wall fits between two boxes that overlap.
    const Entry* entry =
        find(spot_of(pose, gait_), beat, pose.box.feet().x, std::max(gait_.width, gait_.stride / 2));
    return entry != nullptr ? std::optional(entry->id) : std::nullopt;
}

std::optional<FootholdId> FootholdIndex::nearest(const Pose& pose, int beat) const {
    if (const std::optional<FootholdId> own = at(pose, beat)) return own;
    const Point feet = pose.box.feet();
    const Spot middle = spot_of(pose, gait_);
    std::optional<FootholdId> best;
    float least = 0;
    for (int around = 0; around < 9; ++around) {
        Spot spot = middle;
        spot.column += around % 3 - 1;
        spot.row += around / 3 - 1;
        const Entry* entry = find(spot, beat, feet.x, gait_.width + gait_.stride / 2);
        if (entry == nullptr) continue;
        const float distance = std::abs(entry->feet.x - feet.x) + std::abs(entry->feet.y - feet.y);
        if (best && distance >= least) continue;
        best = entry->id;
        least = distance;
    }
    return best;
}

}  // namespace foothold
