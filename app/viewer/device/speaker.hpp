#pragma once
#include <foothold/kit/sound.hpp>
#include <map>
#include <span>

namespace foothold::viewer {

/// Mixes sounds. With no audio device it does nothing.
class Speaker {
public:
    Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker();

    /// `sound` lives as long as the program. `volume` is from 0 to 1.
    void play(const scene::Sound& sound, float volume);

private:
    struct Voice {
        const scene::Sound* sound = nullptr;
        std::span<const float> rest;
        float gain = 1;
    };

    /// On SDL's audio thread.
    void mix(std::span<float> out);

    std::uint32_t device_ = 0;
    std::map<const scene::Sound*, std::vector<float>> samples_;
    std::vector<Voice> voices_;
};

}  // namespace foothold::viewer
