#pragma once
#include <cstdint>
#include <foothold/controller.hpp>
#include <vector>

#include "nav/gait.hpp"
#include "nav/targets.hpp"

namespace foothold {

/// A rough map of all the ground in a world, reached or not, and of the open space between. It comes from
/// placing the body on a lattice, which is far cheaper than finding moves and also sees the jumps that fail.
struct Atlas {
    /// A place to stand or hold on; or, without support, one that touches a goal in mid-air.
    struct Perch {
        Pose pose;
        std::uint32_t ledge = 0;  ///< Perches that are a step apart share one. Below `ledge_count`.
    };

    /// The likeliest way through open space from one ledge to a neighbour.
    struct Hop {
        std::uint32_t from = 0;  ///< Indices of perches.
        std::uint32_t to = 0;
        float shortfall =
            0;  ///< Pixels by which a plain jump under open sky should miss; 0 if it should not.
    };

    std::vector<Perch> perches;
    std::uint32_t ledge_count = 0;
    std::vector<Hop> hops;
};

/// Takes time and memory in step with the world's area.
[[nodiscard]] Atlas atlas_of(const AnyController& controller, const Gait& gait, const Targets& goals);

}  // namespace foothold
