#pragma once
#include <cstdint>
#include <memory>
#include <vector>

#include "check/bound/tick_table.hpp"
#include "check/search/state_guide.hpp"
#include "nav/targets.hpp"

namespace foothold {

/// The least ticks from every state of a plain body to a target, if it could change its sideways speed at
/// once. It knows every jump, ceiling and hazard, so a search that follows it seldom turns back. Its lanes
/// are a tick of running wide, so a tick moves the body at most one lane across.
class DistanceField final : public StateGuide {
public:
    /// For states that can follow from `start`. Null if there is no TickTable, or the field would pass 32 MB.
    [[nodiscard]] static std::unique_ptr<DistanceField> make(const BodyRules& rules, const BodyState& start,
                                                             const Targets& targets);

    /// Never more than the truth, for this state or any like it up to `further` to the right.
    [[nodiscard]] float least_ticks(const BodyState& state, Fixed further = 0);
    /// Adds a guess at the ticks that it takes to get up to speed.
    [[nodiscard]] float ticks_from(const std::byte* bytes, const Pose& pose) override;

private:
    using Blocks = std::uint64_t;  ///< A bit for each block of lanes in a row.

    DistanceField(std::unique_ptr<TickTable> table, const Targets& targets);

    [[nodiscard]] std::int16_t* values(TickTable::RowId row) { return values_ + row * lanes_; }
    [[nodiscard]] const std::int16_t* mask(TickTable::MaskId id) const { return masks_ + id * lanes_; }
    void spell_out_masks();
    void mark_targets(const Targets& targets);
    void walk(TickTable::RowId row);
    void settle();

    std::unique_ptr<TickTable> table_;
    std::ptrdiff_t lanes_;  ///< In a row: a whole number of blocks.
    std::vector<std::int16_t> store_;
    std::int16_t* masks_ =
        nullptr;  ///< For each of the table's: 0 in an open lane, and the largest value if shut.
    /// For each row and lane: the ticks left, counting this one, for a body whose sideways move has just
    /// ended there. So a state's own distance is the least of its lane's and its two neighbours'.
    std::int16_t* values_ = nullptr;
    std::vector<Blocks> changed_;  ///< For each row: what its links have yet to pass on.
};

}  // namespace foothold
