#pragma once
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include <foothold/search/flat_index.hpp>
#include "check/bound/clearance.hpp"
#include "check/bound/phases.hpp"

namespace foothold {

/// Every tick that a plain body can play in a level, apart from its sideways move. A row is one height and
/// one phase of a flight. A link leads to the row of the next tick, for the lanes in which the sideways move
/// may have ended.
class TickTable {
public:
    using RowId = std::int32_t;
    using MaskId = std::int32_t;
    static constexpr std::int32_t none = -1;

    struct Row {
        int y = 0;
        Phases::Id phase = 0;
        MaskId lives = 0;               ///< The lanes that the body can be in.
        MaskId walks = none;            ///< Of the link from this row to itself.
        std::int32_t newest_in = none;  ///< Of the links from other rows to this one.
        std::int32_t first_out = 0;
        std::int32_t out_count = 0;
        bool between = false;  ///< The feet are between `y` and the next pixel.

        [[nodiscard]] bool is_standing() const { return phase == Phases::standing; }
    };

    struct Link {
        RowId from = none;
        RowId to = none;
        MaskId mask = 0;
        std::int32_t older_in = none;  ///< To the same row.
    };

    /// All that can follow from `start`. Null if the body is not plain, or if rows times lanes would pass
    /// `max_cells`.
    [[nodiscard]] static std::unique_ptr<TickTable> make(const BodyRules& rules, const BodyState& start,
                                                         Lanes lanes, std::size_t max_cells);

    /// But for links to floors, a link leads to an earlier row.
    [[nodiscard]] std::span<const Row> rows() const { return rows_; }
    [[nodiscard]] const Link& link(std::int32_t index) const { return links_[index]; }
    [[nodiscard]] std::span<const Link> links_from(const Row& row) const {
        return std::span(links_).subspan(row.first_out, row.out_count);
    }
    [[nodiscard]] MaskId mask_count() const { return static_cast<MaskId>(mask_is_open_.size()); }
    /// A bit for each lane.
    [[nodiscard]] const Word* mask(MaskId id) const {
        return &masks_[static_cast<std::size_t>(id) * clearance_.words()];
    }
    [[nodiscard]] Clearance& clearance() { return clearance_; }
    [[nodiscard]] const BodySpec& spec() const { return spec_; }

    /// `none` for a state that cannot follow from the start.
    [[nodiscard]] RowId row_of(const BodyState& state);
    /// A state in a row, at the left of a lane and with no sideways speed.
    [[nodiscard]] BodyState state_in(const Row& row, int lane) const;

private:
    /// Where a link ends.
    struct End {
        int y = 0;
        Phases::Id phase = 0;
        MaskId mask = 0;
    };

    TickTable(const BodyRules& rules, Lanes lanes, std::size_t max_cells);

    RowId& slot(int y, Phases::Id phase);
    RowId reach(int y, Phases::Id phase, int depth);
    RowId add_row(int y, Phases::Id phase);
    RowId add_ticks(int y, Phases::Id phase, RowId row, int depth);
    void find_ends(int y, bool between, const Phases::Edge& edge);
    void add_end(int y, Phases::Id phase, const Word* stops);
    MaskId mask_of(std::span<const Word* const> facts);

    const BodySpec& spec_;
    Clearance clearance_;
    Phases phases_;
    std::size_t max_rows_;
    bool too_large_ = false;
    std::vector<Row> rows_;
    std::vector<Link> links_;
    std::vector<std::vector<RowId>> rows_by_phase_;  ///< Then by height.

    std::vector<Word> masks_;
    FlatIndex mask_index_;
    std::vector<const Word*> mask_facts_;     ///< What each mask was made of, end to end.
    std::vector<std::size_t> first_fact_{0};  ///< For each mask, and one more.
    std::vector<bool> mask_is_open_;          ///< In any lane.

    std::vector<RowId> unlinked_floors_;
    std::vector<End> ends_;
    std::vector<const Word*> facts_;
};

}  // namespace foothold
