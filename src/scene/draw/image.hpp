#pragma once
#include <cstddef>
#include <vector>

#include "scene/scene.hpp"

namespace foothold::scene {

/// `top` laid over an opaque colour, of which it covers a share from 0 to 1.
[[nodiscard]] constexpr Colour over(Colour below, Colour top, float cover = 1) {
    const int weight = static_cast<int>(cover * static_cast<float>(top.opacity));
    const auto mix = [weight](int from, int to) {
        return static_cast<std::uint8_t>(from + (to - from) * weight / 255);
    };
    return {mix(below.red, top.red), mix(below.green, top.green), mix(below.blue, top.blue)};
}

struct Image {
    int width = 0;
    int height = 0;
    std::vector<Colour> pixels;  ///< Opaque, row by row.

    [[nodiscard]] Colour& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * width + x]; }
    [[nodiscard]] Colour at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * width + x]; }
};

}  // namespace foothold::scene
