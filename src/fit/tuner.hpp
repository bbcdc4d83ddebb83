#pragma once
#include <vector>

#include "fit/track.hpp"

namespace foothold::fit {

/// A speed or an acceleration that is fitted.
struct Knob {
    Fixed* value;
    Fixed least;
};

/// Turns knobs until the body follows one track, whose events stay as they are.
class Tuner {
public:
    static constexpr double first_usual_error = 3;

    /// The knobs point into `spec`.
    Tuner(const Track& track, const BodySpec& spec, std::vector<Knob> knobs)
        : track_(track), spec_(spec), knobs_(std::move(knobs)) {}

    /// Tries each knob at values far from its own, since most have ranges in which they do nothing.
    void scan();
    /// Levenberg-Marquardt steps on all knobs together.
    void descend();
    /// Makes figures round where that costs next to nothing: a check is fastest with quarter pixels.
    void round_off();

    /// In pixels. Errors far above it are taken to be outliers.
    [[nodiscard]] double usual_error() const { return usual_error_; }
    void set_usual_error(double pixels) { usual_error_ = pixels; }
    void measure_usual_error();

    /// In units of loss_of().
    [[nodiscard]] double cost() const;
    /// Whether the recordings can tell `knob` at `other` to be worse.
    [[nodiscard]] bool rules_out(Fixed& knob, Fixed other) const;
    /// Sets `knob` unless that is ruled out.
    bool prefer(Fixed& knob, Fixed other) const;

private:
    /// For each moment, the error in pixels of the body's travel over the last few ticks.
    [[nodiscard]] std::vector<double> residuals() const;
    [[nodiscard]] double cost_with(Fixed& knob, Fixed other) const;
    bool step(double& damping);

    const Track& track_;
    const BodySpec& spec_;
    std::vector<Knob> knobs_;
    double usual_error_ = first_usual_error;
};

/// The least difference in cost that is more than chance.
[[nodiscard]] inline double telling_difference(double cost) {
    return 10 + cost / 100;
}

}  // namespace foothold::fit
