#pragma once
#include <cstddef>
#include <vector>

#include "level/terrain.hpp"

#include <foothold/kit/scene.hpp>

namespace foothold::scene {

/// `top` laid over an opaque colour, of which it covers a share from 0 to 1.
[[nodiscard]] constexpr Colour over(Colour below, Colour top, float cover = 1) {
    const int weight = static_cast<int>(cover * static_cast<float>(top.opacity));
    const auto mix = [weight](int from, int to) {
        return static_cast<std::uint8_t>(from + (to - from) * weight / 255);
    };
    return {mix(below.red, top.red), mix(below.green, top.green), mix(below.blue, top.blue)};
}

/// Those that the box touches, within the clip.
[[nodiscard]] inline Rect pixels_touched(const Box& box, const Rect& clip) {
    const auto within = [](float value, int least, int most) {
        return static_cast<int>(std::clamp<float>(value, least, most));
    };
    return {within(std::floor(box.x), clip.left, clip.right),
            within(std::floor(box.y), clip.top, clip.bottom),
            within(std::ceil(box.right()), clip.left, clip.right),
            within(std::ceil(box.bottom()), clip.top, clip.bottom)};
}

struct Image {
    int width = 0;
    int height = 0;
    std::vector<Colour> pixels;  ///< Opaque, row by row.

    [[nodiscard]] Colour& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * width + x]; }
    [[nodiscard]] Colour at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * width + x]; }
};

}  // namespace foothold::scene
