#pragma once
#include <cstdint>
#include <vector>

#include "check/guide/tick_table.hpp"
#include "check/search/state_guide.hpp"
#include "nav/targets.hpp"

namespace foothold {

/// The least ticks from every state of a plain body to a target, if it could change its sideways speed at
/// once. It knows every jump, ceiling and hazard, so a search that follows it seldom turns back.
class DistanceField final : public StateGuide {
public:
    /// `table` must outlive the field.
    DistanceField(TickTable& table, const Targets& targets);

    /// Never more than the truth. For states that can follow from the table's start.
    [[nodiscard]] float least_ticks(const BodyState& state);
    /// The same, with a guess at the ticks that it takes to get up to speed.
    [[nodiscard]] Estimate ticks_from(const std::byte* state, const Pose& pose) override;

private:
    using Blocks = std::uint64_t;  ///< A bit for each block of a row.

    [[nodiscard]] std::int16_t* values(TickTable::RowId row) {
        return values_ + static_cast<std::ptrdiff_t>(row) * table_.lanes();
    }
    [[nodiscard]] const std::int16_t* around(const BodyState& state);
    void mark_targets(const Targets& targets);
    void walk(TickTable::RowId row);
    void settle();

    TickTable& table_;
    std::vector<std::int16_t> store_;
    /// For each row and lane: the ticks left, counting this one, for a body whose sideways move has just
    /// ended there. So a state's own distance is the least of its lane's and its two neighbours'.
    std::int16_t* values_ = nullptr;
    std::vector<Blocks> changed_;  ///< For each row: what its links have yet to pass on.
};

}  // namespace foothold
