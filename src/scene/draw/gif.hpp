#pragma once
#include <functional>
#include <string>
#include <string_view>

#include <foothold/kit/scene.hpp>

namespace foothold::scene {

/// Frames of one size, made on demand so that only one is held at a time.
struct Animation {
    int frames = 1;
    double frame_seconds = 0.04;
    std::function<Scene(int frame)> scene_at;
};

/// The bytes of a GIF file that names Foothold as its maker. It rests on its first and last frames, and
/// loops.
[[nodiscard]] std::string gif_of(const Animation& animation);

[[nodiscard]] bool is_our_gif(std::string_view bytes);

}  // namespace foothold::scene
