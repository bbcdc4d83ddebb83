#pragma once
#include <cstddef>
#include <foothold/controller.hpp>
#include <limits>

namespace foothold {

/// Tells a state search which way to go.
class StateGuide {
public:
    static constexpr float never = std::numeric_limits<float>::infinity();

    virtual ~StateGuide() = default;

    /// Roughly the ticks from this state to a target. `never` must be certain, since the state is dropped.
    [[nodiscard]] virtual float ticks_from(const std::byte* state, const Pose& pose) = 0;
};

}  // namespace foothold
