#pragma once
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "check/bound/tick_table.hpp"
#include "check/guide/distance_field.hpp"
#include "nav/targets.hpp"

namespace foothold {

/// Breadth-first search of every state of a plain body, 64 places to a machine word. It finds the very
/// shortest proof, and nothing can lead it astray, but its work grows with all the states and not with the
/// route.
class Wavefront {
public:
    /// Null unless the body has an exact SteeringTable and a TickTable. All must outlive the search, and
    /// `field` leads to `targets`.
    [[nodiscard]] static std::unique_ptr<Wavefront> make(const BodyRules& rules, const BodyState& start,
                                                         const Targets& targets, DistanceField& field);

    /// The fewest inputs, if they are at most `last_tick`. Nothing proves nothing: it also stops at
    /// `max_work`, or when its memory is full. Call it once.
    [[nodiscard]] std::optional<std::vector<Buttons>> run(Tick last_tick, std::int64_t max_work);
    /// Words moved on by a tick, each about as costly as a controller step.
    [[nodiscard]] std::int64_t work() const { return work_; }

private:
    static constexpr std::uint32_t unmade = UINT32_MAX;

    /// Some states that differ only in their lanes within one word.
    struct Group {
        TickTable::RowId row = 0;
        std::uint16_t word = 0;
        std::int16_t speed = 0;  ///< In lanes a tick.
        Word lanes = 0;

        /// The same but for its lanes.
        [[nodiscard]] bool is_beside(const Group& other) const {
            return row == other.row && word == other.word && speed == other.speed;
        }
    };

    /// One word of one row.
    struct Patch {
        std::uint32_t first_slot = unmade;  ///< It has one for each speed.
        float least_ticks = -1;             ///< From the field; negative until asked for.
    };

    Wavefront(const BodyRules& rules, const BodyState& start, const Targets& targets, DistanceField& field,
              std::unique_ptr<TickTable> table);

    template <class Visit>
    void for_each_next(const Group& group, Visit visit);
    void add(const Group& group, Tick ticks_left);
    [[nodiscard]] Group group_of(const BodyState& state);
    [[nodiscard]] Word lanes_at_target(const Group& group);
    [[nodiscard]] Group state_before(const Group& state, std::size_t tick);
    [[nodiscard]] std::optional<std::vector<Buttons>> inputs_to(Group state);

    const BodyRules& rules_;
    BodyState start_;
    const Targets& targets_;
    DistanceField& field_;
    std::unique_ptr<TickTable> table_;
    int words_;
    int top_speed_;  ///< In lanes a tick.

    std::vector<Patch> patches_;
    std::vector<Word> seen_;  ///< For each slot.
    std::vector<std::uint32_t>
        place_in_front_;  ///< For each slot; stale unless the group there is the slot's own.
    std::vector<std::vector<Group>> fronts_;  ///< For each tick: the states that it is the first to reach.
    std::int64_t work_ = 0;
};

}  // namespace foothold
