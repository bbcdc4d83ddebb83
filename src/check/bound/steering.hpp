#pragma once
#include <array>
#include <optional>
#include <vector>

#include "body/rules.hpp"
#include "check/bound/band.hpp"

namespace foothold {

/// The sideways half of a tick, for a whole band at once.
class SteeringTable {
public:
    /// Forgets the speed: each tick may go any distance up to the body's fastest. Nothing if that is over 63
    /// px.
    [[nodiscard]] static std::optional<SteeringTable> loose(const BodyRules& rules);
    /// Follows every speed, by the body's own rules. Only for a plain body whose speeds are in quarter
    /// pixels.
    [[nodiscard]] static std::optional<SteeringTable> exact(const BodyRules& rules);

    [[nodiscard]] const Lanes& lanes() const { return lanes_; }
    [[nodiscard]] bool is_exact() const { return !sources_[0].empty(); }
    [[nodiscard]] int speeds() const { return is_exact() ? 2 * reach_ + 1 : 1; }
    /// Where a band keeps this speed.
    [[nodiscard]] int index_of(Fixed speed) const { return is_exact() ? reach_ + speed / lanes_.width : 0; }
    /// The most lanes crossed in a tick.
    [[nodiscard]] int reach() const { return reach_; }

    /// Sets `to` to where a tick may take `from`, which has room. `fits` is a row of `words` words.
    bool move(const Band& from, bool on_ground, const Word* fits, int words, Band& to) const;

private:
    SteeringTable(Lanes lanes, int reach) : lanes_(lanes), reach_(reach) {}

    void move_loosely(const Band& from, const Band& to) const;
    void move_exactly(const Band& from, bool on_ground, const Word* fits, int words, const Band& to) const;

    Lanes lanes_;
    int reach_;
    /// In the air and on the ground: for each speed, those that lead to it.
    std::array<std::vector<std::vector<int>>, 2> sources_;
};

}  // namespace foothold
