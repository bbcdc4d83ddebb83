#include "support/bodies.hpp"

namespace foothold::test {

BodySpec reference_body(std::string_view variant) {
    const Fixed change = variant == "heavy" ? pixel / 4 : pixel;
    return {.width = variant == "wide" ? 24 : 12,
            .height = variant == "tall" ? 28 : 14,
            .run = {4 * pixel, change, change, change, change, 0, 1},
            .fall = {pixel, pixel, 12 * pixel, variant == "fragile" ? 12 * pixel : 0, variant != "no-drop"},
            .jump = {(variant == "weak" ? 10 : 11) * pixel, variant == "fixed-jump" ? max_speed : 4 * pixel,
                     false, variant == "coyote" ? 3 : 0},
            .climb = {2 * pixel}};
}

}  // namespace foothold::test
