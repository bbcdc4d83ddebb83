#include "support/bodies.hpp"

#include <algorithm>
#include <array>
#include <string>

#include <foothold/random.hpp>
#include "formats/body/body_file.hpp"

namespace foothold::test {

BodySpec reference_body(std::string_view variant) {
    return formats::load_body(variant == "base" ? "reference" : "reference-" + std::string(variant)).value();
}

BodySpec with_gravity(BodySpec body, double factor) {
    body.fall.gravity = static_cast<Fixed>(body.fall.gravity * factor);
    body.fall.falling_gravity = static_cast<Fixed>(body.fall.falling_gravity * factor);
    return body;
}

BodySpec random_body(std::uint64_t seed, Mechanics mechanics) {
    Random random(scramble(seed));
    // Whole pixels, quarters, or any fraction.
    const Fixed grain = std::array{pixel, pixel / 4, 1}[random.below(mechanics == Mechanics::plain ? 2 : 3)];
    const auto speed = [&](int low, int high) {
        return random.between(std::max(low * pixel / grain, pixel / 8 / grain + 1), high * pixel / grain) *
               grain;
    };
    const auto sometimes = [&](int percent, auto value) {
        return random.percent(percent) ? value : decltype(value){};
    };

    BodySpec spec{.width = random.between(5, 22), .height = random.between(8, 30)};
    spec.integration = static_cast<Integration>(random.below(3));
    spec.run = {speed(1, 5), speed(0, 2), speed(0, 2), speed(0, 2), speed(0, 2)};
    spec.fall = {speed(0, 1), speed(0, 2), speed(4, 20), sometimes(25, speed(6, 12)), random.percent(70)};
    spec.jump = {speed(3, 9), speed(0, 6), random.percent(50), sometimes(40, random.between(1, 4)),
                 sometimes(30, 3)};
    spec.air_jump = {sometimes(20, 1), speed(2, 6)};
    if (mechanics == Mechanics::plain) return spec;

    spec.run.ice_acceleration = speed(0, 1);
    spec.run.step_height = random.below(3);
    spec.crawl = {sometimes(25, spec.height / 2), speed(0, 1)};
    spec.climb = {sometimes(80, speed(1, 3)), sometimes(60, speed(1, 3)), random.percent(8)};
    spec.jump.ledge_help = sometimes(25, random.between(1, 6));
    spec.spring_speed = speed(6, 12);
    spec.teleports = true;
    if (random.percent(8))
        spec.wall_jump = {speed(3, 7), speed(1, 7), random.below(6), sometimes(50, speed(1, 3))};
    if (random.percent(8)) spec.dash = {speed(5, 12), random.between(1, 8)};
    if (random.percent(15))
        spec.swim = {speed(1, 6), speed(0, 1), speed(1, 3), speed(2, 5), random.percent(50)};
    return spec;
}

}  // namespace foothold::test
