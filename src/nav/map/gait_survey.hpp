#pragma once
#include <cstdint>

#include "nav/gait.hpp"
#include "nav/map/room_grid.hpp"

namespace foothold::live {

/// Measures a gait over a whole world, a cell at a time. The cells come in a fixed, scattered order, so the
/// result depends on the terrain alone.
class GaitSurvey {
public:
    /// Tries the next cell.
    void step(const RoomGrid& grid, Rehearsal& body);
    [[nodiscard]] bool is_done(const RoomGrid& grid) const;

    /// The body fitted somewhere. Without that there is no gait.
    [[nodiscard]] bool has_fitted() const { return fits_ > 0; }
    [[nodiscard]] const GaitProbe& probe() const { return probe_; }

    void transfer(Archive& archive);

private:
    GaitProbe probe_;
    std::int32_t draws_ = 0;
    std::int32_t fits_ = 0;
    std::int32_t stands_ = 0;
};

}  // namespace foothold::live
