#include "viewer/device/speaker.hpp"

#include <SDL.h>

#include <algorithm>

#include "viewer/device/quiet.hpp"

namespace foothold::viewer {
namespace {

constexpr int samples_a_second = 44100;
constexpr std::size_t most_voices = 12;

}  // namespace

Speaker::Speaker() {
    SDL_AudioSpec wanted{};
    wanted.freq = samples_a_second;
    wanted.format = AUDIO_F32SYS;
    wanted.channels = 1;
    wanted.samples = 512;
    wanted.userdata = this;
    wanted.callback = [](void* self, Uint8* bytes, int length) {
        static_cast<Speaker*>(self)->mix({reinterpret_cast<float*>(bytes), length / sizeof(float)});
    };
    const Quiet quiet;
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)
        device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    if (device_ != 0) SDL_PauseAudioDevice(device_, 0);
}

Speaker::~Speaker() {
    if (device_ != 0) SDL_CloseAudioDevice(device_);
}

void Speaker::play(const scene::Sound& sound, float volume) {
    if (device_ == 0 || volume <= 0) return;
    const auto [known, is_new] = samples_.try_emplace(&sound);
    if (is_new) known->second = scene::samples_of(sound, samples_a_second);
    const std::span<const float> samples = known->second;

    SDL_LockAudioDevice(device_);
    // Twice at once would only be louder.
    std::erase_if(voices_, [&](const Voice& voice) {
        return voice.rest.empty() || (voice.sound == &sound && voice.rest.size() == samples.size());
    });
    if (voices_.size() == most_voices) voices_.erase(voices_.begin());
    voices_.push_back({&sound, samples, volume * volume});  // Squared, the steps sound even.
    SDL_UnlockAudioDevice(device_);
}

void Speaker::mix(std::span<float> out) {
    std::fill(out.begin(), out.end(), 0.0F);
    for (Voice& voice : voices_) {
        const std::size_t count = std::min(out.size(), voice.rest.size());
        for (std::size_t i = 0; i < count; ++i) out[i] += voice.rest[i] * voice.gain;
        voice.rest = voice.rest.subspan(count);
    }
    for (float& sample : out) sample = std::clamp(sample, -1.0F, 1.0F);
}

}  // namespace foothold::viewer
