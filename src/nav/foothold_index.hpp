#pragma once
#include <cstdint>
#include <foothold/controller.hpp>
#include <optional>
#include <vector>

#include "nav/gait.hpp"

namespace foothold {

using FootholdId = std::uint32_t;
inline constexpr FootholdId no_foothold = UINT32_MAX;

/// A patch of one carrier, a stride wide. Standing and holding on are different spots.
struct Spot {
    std::int32_t column = 0;
    std::int32_t row = 0;  ///< In half rungs for the ground, which keeps close floors apart; else in rungs.
    std::uint16_t carrier = 0;
    Support support = Support::none;
    Layer layer = 0;

    bool operator==(const Spot&) const = default;
};

[[nodiscard]] Spot spot_of(const Pose& pose, const Gait& gait);
/// The x of the feet in the middle of a column of spots.
[[nodiscard]] inline float middle_of(std::int32_t column, const Gait& gait) {
    return (static_cast<float>(column) + 0.5F) * gait.stride + gait.stagger;
}

/// Finds footholds by pose. A spot holds one, or one on each side of a thin wall.
/// A pose on a carrier is given in that carrier's frame, and each beat (see Timetable) has its own spots.
class FootholdIndex {
public:
    explicit FootholdIndex(const Gait& gait = {}, const Box& bounds = {});

    void add(const Pose& pose, FootholdId id, int beat = 0);
    [[nodiscard]] std::optional<FootholdId> at(const Pose& pose, int beat = 0) const;
    /// In the pose's own spot, or else in those around it.
    [[nodiscard]] std::optional<FootholdId> nearest(const Pose& pose, int beat = 0) const;

private:
    static constexpr std::uint32_t no_entry = UINT32_MAX;

    struct Entry {
        Spot spot;
        int beat = 0;
        Point feet;
        FootholdId id = no_foothold;
        std::uint32_t older = no_entry;  ///< The next in the same bin.
    };

    [[nodiscard]] std::size_t bin_of(const Spot& spot, int beat) const;
    [[nodiscard]] const Entry* find(const Spot& spot, int beat, float x, float reach) const;

    Gait gait_;
    std::uint32_t columns_;  ///< Powers of two. The bins are a grid that repeats beyond its sides.
    std::uint32_t rows_;
    std::vector<std::uint32_t> newest_;  ///< For each bin.
    std::vector<Entry> entries_;
};

}  // namespace foothold
