#pragma once
#include <foothold/kit/draw.hpp>

#include "level/terrain.hpp"

namespace foothold::scene {

/// `top` laid over an opaque colour, of which it covers a share from 0 to 1.
[[nodiscard]] constexpr Colour over(Colour below, Colour top, float cover = 1) {
    const int weight = static_cast<int>(cover * static_cast<float>(top.opacity));
    const auto mix = [weight](int from, int to) {
        return static_cast<std::uint8_t>(from + (to - from) * weight / 255);
    };
    return {mix(below.red, top.red), mix(below.green, top.green), mix(below.blue, top.blue)};
}

[[nodiscard]] constexpr Colour tinted(Colour colour, Colour tint) {
    const auto times = [](int one, int other) { return static_cast<std::uint8_t>(one * other / 255); };
    return {times(colour.red, tint.red), times(colour.green, tint.green), times(colour.blue, tint.blue),
            times(colour.opacity, tint.opacity)};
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

}  // namespace foothold::scene
