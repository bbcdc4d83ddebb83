#pragma once
#include <cstdint>
#include <vector>

/// What to play, as data.
namespace foothold::scene {

enum class Wave : std::uint8_t { square, triangle, saw, sine, noise };

/// One note, which fades out over its length.
struct Tone {
    Wave wave = Wave::square;
    float start = 0;      ///< In seconds from the start of the sound.
    float seconds = 0;    ///< Its length.
    float pitch = 440;    ///< In hertz. For noise, how often its level changes.
    float end_pitch = 0;  ///< What it glides to; 0 for no glide.
    float volume = 0.3F;  ///< From 0 to 1.
};

using Sound = std::vector<Tone>;

/// One channel, from -1 to 1. Each tone rises from silence and returns to it, and a sound that would be too
/// loud is turned down as a whole. A tone with no length or pitch, or that ends after a minute, is left out.
[[nodiscard]] std::vector<float> samples_of(const Sound& sound, int samples_a_second);

}  // namespace foothold::scene
