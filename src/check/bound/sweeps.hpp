#pragma once
#include <algorithm>
#include <cstdlib>
#include <vector>

#include "level/track.hpp"

namespace foothold {

/// Where a platform's top and bottom may be during a part of its path.
struct Sweep {
    Rect tops;     ///< The rows of pixels that its top row goes through.
    Rect bottoms;  ///< The same for its bottom row; empty unless it is solid.
    Rect pushes;   ///< All that it goes through, and a pixel to each side; empty unless it is solid and goes
                   ///< sideways.
};

/// Each tick's stride lies wholly within one of them. A slanting leg is cut up, so that they fit it closely.
[[nodiscard]] inline std::vector<Sweep> sweeps_of(const Tracks& tracks) {
    constexpr int pixels_a_part = 4;
    constexpr int max_parts = 64;
    std::vector<Sweep> sweeps;
    for (const Track& track : tracks.all()) {
        for (const Track::Leg& leg : track.legs()) {
            const int slant = std::min(std::abs(leg.across), std::abs(leg.down));
            const int parts = std::min(1 + slant / pixels_a_part, max_parts);
            const int height = leg.from.bottom - leg.from.top;
            for (int part = 0; part < parts; ++part) {
                const Rect all =
                    leg.at(leg.ticks * part / parts).joined(leg.at(leg.ticks * (part + 1) / parts));
                const Rect tops{all.left, all.top, all.right, all.bottom - height + 1};
                const bool is_solid = (track.materials() & material::solid) != 0;
                sweeps.push_back({tops, is_solid ? tops.moved(0, height - 1) : Rect{},
                                  is_solid && leg.across != 0 ? all.grown(1, 0) : Rect{}});
            }
        }
    }
    return sweeps;
}

}  // namespace foothold
