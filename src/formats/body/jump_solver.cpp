#include "formats/body/jump_solver.hpp"

#include <cmath>
#include <cstdint>

#include "body/motion.hpp"

namespace foothold::formats {
namespace {

bool rises(const BodySpec& body, Fixed speed, double height) {
    BodyState state{.vy = -speed};
    for (auto left = static_cast<std::int64_t>(std::ceil(height * pixel)); left > 0;) {
        const Fixed travel = motion::fall(body, motion::air_of(body), state, button::jump);
        if (travel >= 0) return false;
        left += travel;
    }
    return true;
}

}  // namespace

std::optional<Fixed> gravity_for(double height, int ticks, Integration integration) {
    // In units of gravity, the rising ticks travel 1, 2, 3 ... or, in halves, 1/2, 3/2, 5/2 ...
    const double travel = ticks * (integration == Integration::halves ? ticks : ticks + 1) / 2.0;
    const double gravity = std::ceil(height * pixel / travel);
    return gravity <= max_speed ? std::optional(static_cast<Fixed>(gravity)) : std::nullopt;
}

std::optional<Fixed> launch_speed_for(double height, const BodySpec& body) {
    if (!rises(body, max_speed, height)) return std::nullopt;
    Fixed too_slow = 0;
    Fixed enough = max_speed;
    while (enough - too_slow > 1) {
        const Fixed middle = (too_slow + enough) / 2;
        (rises(body, middle, height) ? enough : too_slow) = middle;
    }
    return enough;
}

}  // namespace foothold::formats
