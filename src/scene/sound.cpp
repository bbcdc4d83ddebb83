#include <algorithm>
#include <cmath>
#include <foothold/kit/sound.hpp>
#include <foothold/random.hpp>
#include <numbers>

namespace foothold::scene {
namespace {

constexpr double attack_seconds = 0.004;  // Long enough not to click, and too short to hear.
constexpr double longest_seconds = 60;

bool is_playable(const Tone& tone) {
    return tone.start >= 0 && tone.seconds > 0 && tone.start + tone.seconds <= longest_seconds &&
           tone.pitch > 0 && std::isfinite(tone.pitch + tone.end_pitch + tone.volume);
}

/// Rounds off a wave's jump from -1 to 1 at phase 0, which would otherwise alias into a whine.
double rounding(double phase, double step) {
    if (phase < step) return -(1 - phase / step) * (1 - phase / step);
    if (phase > 1 - step) return (1 + (phase - 1) / step) * (1 + (phase - 1) / step);
    return 0;
}

class Oscillator {
public:
    explicit Oscillator(Wave wave) : wave_(wave) {}

    /// `step` is the share of a cycle that a sample lasts.
    double next(double step) {
        phase_ += step;
        if (phase_ >= 1) {
            phase_ -= 1;
            noise_ = random_.below(2001) / 1000.0 - 1;
        }
        switch (wave_) {
            case Wave::square:
                return (phase_ < 0.5 ? 1 : -1) + rounding(phase_, step) -
                       rounding(std::fmod(phase_ + 0.5, 1), step);
            case Wave::triangle:
                return 1 - 4 * std::abs(phase_ - 0.5);
            case Wave::saw:
                return 2 * phase_ - 1 - rounding(phase_, step);
            case Wave::sine:
                return std::sin(2 * std::numbers::pi * phase_);
            case Wave::noise:
                return noise_;
        }
        return 0;
    }

private:
    Wave wave_;
    Random random_{1};
    double phase_ = 0;
    double noise_ = 0;
};

void add(const Tone& tone, double rate, std::vector<float>& samples) {
    const auto first = static_cast<std::size_t>(std::lround(tone.start * rate));
    const auto count = static_cast<std::size_t>(std::lround(tone.seconds * rate));
    if (count < 2) return;
    samples.resize(std::max(samples.size(), first + count));
    const auto last = static_cast<double>(count - 1);
    // By equal ratios, which the ear takes for an even glide.
    const double glide = tone.end_pitch > 0 ? std::pow(tone.end_pitch / tone.pitch, 1 / last) : 1;
    double step = tone.pitch / rate;
    Oscillator oscillator(tone.wave);
    for (std::size_t i = 0; i < count; ++i, step *= glide) {
        const auto age = static_cast<double>(i);
        const double loudness = std::min(age / (attack_seconds * rate), 1.0) * (1 - age / last);
        samples[first + i] += static_cast<float>(oscillator.next(std::min(step, 0.5)) * loudness *
                                                 std::clamp(tone.volume, 0.0F, 1.0F));
    }
}

}  // namespace

std::vector<float> samples_of(const Sound& sound, int samples_a_second) {
    std::vector<float> samples;
    for (const Tone& tone : sound) {
        if (samples_a_second > 0 && is_playable(tone)) add(tone, samples_a_second, samples);
    }
    float peak = 1;
    for (const float sample : samples) peak = std::max(peak, std::abs(sample));
    for (float& sample : samples) sample /= peak;
    return samples;
}

}  // namespace foothold::scene
