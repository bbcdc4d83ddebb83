#pragma once
#include <cstddef>
#include <foothold/controller.hpp>
#include <limits>

namespace foothold {

/// Tells a state search which way to go.
class StateGuide {
public:
    static constexpr float never = std::numeric_limits<float>::infinity();

    /// The ticks from a state to a target.
    struct Estimate {
        float likely = 0;
        float least = 0;  ///< Must be certain, since states are dropped by it.
    };

    virtual ~StateGuide() = default;

    [[nodiscard]] virtual Estimate ticks_from(const std::byte* state, const Pose& pose) = 0;
};

}  // namespace foothold
