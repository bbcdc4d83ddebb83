#pragma once
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "check/bound/clearance.hpp"
#include "check/bound/phases.hpp"
#include "core/flat_index.hpp"

namespace foothold {

/// Every tick that a plain body can play in a level, if it could change its sideways speed at once.
/// A row is one height and one phase of a flight. Its lanes are a tick of running wide, so a tick moves the
/// body at most one lane across, and along a link to another row.
class TickTable {
public:
    using RowId = std::int32_t;
    static constexpr std::int32_t none = -1;
    static constexpr int block_lanes = 32;
    static constexpr int max_blocks = 64;
    /// In a mask, a lane is 0 where the link is open and this where it is shut.
    static constexpr std::int16_t shut = INT16_MAX;

    struct Row {
        int y = 0;
        std::int32_t first_link = none;  ///< Of those that lead here.
        std::int32_t lives = 0;          ///< The mask of the lanes that the body can be in.
        std::int32_t walks = none;  ///< The mask of the link from this row to itself, which is not listed.
        bool standing = false;
        bool between = false;  ///< The feet are between `y` and the next pixel.
    };

    struct Link {
        RowId from = none;
        std::int32_t mask = 0;
        std::int32_t next = none;  ///< To the same row.
    };

    /// All that can follow from `start`. Null if the body is not plain or the table would be too large.
    [[nodiscard]] static std::unique_ptr<TickTable> make(const BodyRules& rules, const BodyState& start);

    /// But for links to floors, a link leads to an earlier row.
    [[nodiscard]] std::span<const Row> rows() const { return rows_; }
    [[nodiscard]] const Link& link(std::int32_t index) const { return links_[index]; }
    [[nodiscard]] const std::int16_t* mask(std::int32_t index) const {
        return &masks_[static_cast<std::size_t>(index) * lanes()];
    }
    [[nodiscard]] int blocks() const { return blocks_; }
    [[nodiscard]] int lanes() const { return blocks_ * block_lanes; }
    [[nodiscard]] const Clearance& clearance() const { return clearance_; }
    [[nodiscard]] const BodySpec& spec() const { return spec_; }

    /// `none` for a state that cannot follow from the start.
    [[nodiscard]] RowId row_of(const BodyState& state);

private:
    /// Where a link ends.
    struct End {
        int y = 0;
        Phases::Id phase = 0;
        std::int32_t mask = 0;
    };

    explicit TickTable(const BodyRules& rules);

    RowId& slot(int y, Phases::Id phase);
    RowId reach(int y, Phases::Id phase, int depth);
    RowId add_row(int y, Phases::Id phase);
    RowId add_ticks(int y, Phases::Id phase, RowId row, int depth);
    void find_ends(int y, bool between, const Phases::Edge& edge);
    void add_end(int y, Phases::Id phase, const Word* stops);
    std::int32_t mask_of(std::span<const Word* const> facts);

    const BodySpec& spec_;
    Clearance clearance_;
    Phases phases_;
    int blocks_;
    bool too_large_ = false;
    std::vector<Row> rows_;
    std::vector<Link> links_;
    std::vector<std::vector<RowId>> rows_by_phase_;  ///< Then by height.

    std::vector<std::int16_t> masks_;
    FlatIndex mask_index_;
    std::vector<const Word*> mask_facts_;     ///< What each mask was made of, end to end.
    std::vector<std::size_t> first_fact_{0};  ///< For each mask, and one more.
    std::vector<bool> mask_is_open_;          ///< In any lane.

    std::vector<RowId> unlinked_floors_;
    std::vector<End> ends_;
    std::vector<const Word*> facts_;
};

}  // namespace foothold
