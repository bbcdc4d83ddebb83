#include "runner/show/art.hpp"

#include <array>
#include <foothold/random.hpp>

namespace foothold::runner {
namespace {

constexpr auto sheets = std::to_array<formats::EmbeddedFile>({
#include "runner_sheets.inc"
});

}  // namespace

const Art& art() {
    using scene::Sheet;
    static const Art all{
        .runner = Sheet::embedded(sheets, "runner"),
        .guard = Sheet::embedded(sheets, "guard"),
        .terrain = Sheet::embedded(sheets, "terrain"),
        .exit = Sheet::embedded(sheets, "terrain",
                                {{'L', {170, 255, 215}}, {'l', {60, 195, 150}}, {'j', {30, 115, 105}}}),
        .things = Sheet::embedded(sheets, "things"),
        .logo = Sheet::embedded(sheets, "logo"),
    };
    return all;
}

int scatter(int x, int y, int salt) {
    return static_cast<int>(scramble(scramble(scramble(salt + golden_ratio) + x) + y) >> 48U);
}

int beats(double seconds, double beats_a_second) {
    constexpr double wrap = 720720;  // Every short cycle divides it.
    return static_cast<int>(std::fmod(seconds * beats_a_second, wrap));
}

scene::Sprite placed(const scene::Frame& frame, Point centre, bool is_mirrored, scene::Colour tint) {
    scene::Sprite sprite = frame.around({std::round(centre.x), std::round(centre.y)}, art_scale, is_mirrored);
    sprite.tint = tint;
    return sprite;
}

}  // namespace foothold::runner
