#include "fit/tuner.hpp"

#include <numeric>
#include <utility>

namespace foothold::fit {
namespace {

/// Long enough to see through rounding, and short enough that a missed event spoils little.
constexpr std::size_t window_ticks = 16;

/// The fine ones get a knob across a step in the cost, such as a peak that comes a tick later.
constexpr std::array scan_factors{0.0,   0.0625, 0.125, 0.25, 0.5,  0.7, 0.85, 0.92, 0.97, 0.99,
                                  0.998, 1.002,  1.01,  1.03, 1.08, 1.2, 1.4,  2.0,  4.0,  16.0};

/// Rows of a positive definite system, each with its right-hand side last.
using System = std::vector<std::vector<double>>;

std::vector<double> solve(System rows) {
    for (std::size_t pivot = 0; pivot < rows.size(); ++pivot) {
        for (std::size_t row = 0; row < rows.size(); ++row) {
            const double share = row == pivot ? 0 : rows[row][pivot] / rows[pivot][pivot];
            for (std::size_t column = 0; column <= rows.size(); ++column)
                rows[row][column] -= share * rows[pivot][column];
        }
    }
    std::vector<double> solution;
    for (const std::vector<double>& row : rows) solution.push_back(row.back() / row[solution.size()]);
    return solution;
}

}  // namespace

std::vector<double> Tuner::residuals() const {
    std::vector<double> errors(track_.moments.size());
    std::array<double, window_ticks> recent{};
    double sum = 0;
    Fixed speed = 0;
    for (std::size_t at = 0; at < errors.size(); ++at) {
        const Moment& moment = track_.moments[at];
        const auto [launch, ending, pull] = moment.event;
        if (moment.begins_take) speed = seen_speed(track_, at);
        double error = advance(spec_, track_.axis, moment, moment.event, speed) - moment.travel;
        // The built-in body starts a jump in mid-air from a whole pixel, so that tick's travel says little.
        if (ending != Ending::free || launch == Launch::air_jump) error = 0;
        if (ending != Ending::free) speed = speed_after_ending(track_, at);
        sum += error - std::exchange(recent[at % window_ticks], error);
        errors[at] = sum;
    }
    return errors;
}

double Tuner::cost() const {
    double total = 0;
    for (const double error : residuals()) total += loss_of(error / usual_error_);
    return total;
}

double Tuner::cost_with(Fixed& knob, Fixed other) const {
    const Fixed own = std::exchange(knob, other);
    const double total = cost();
    knob = own;
    return total;
}

bool Tuner::rules_out(Fixed& knob, Fixed other) const {
    const double now = cost();
    return cost_with(knob, other) > now + telling_difference(now);
}

bool Tuner::prefer(Fixed& knob, Fixed other) const {
    const bool allowed = !rules_out(knob, other);
    if (allowed) knob = other;
    return allowed;
}

void Tuner::measure_usual_error() {
    constexpr double least = 0.05;
    std::vector<double> sizes;
    const std::vector<double> errors = residuals();
    for (std::size_t at = 0; at < errors.size(); ++at) {
        if (!is_still(track_.moments[at].travel)) sizes.push_back(std::abs(errors[at]));
    }
    if (sizes.empty()) return;
    const auto most = sizes.begin() + std::ssize(sizes) * 17 / 20;
    std::nth_element(sizes.begin(), most, sizes.end());
    // It comes down by degrees, or a rare move that is not yet fitted would stay an outlier.
    usual_error_ = std::max({std::min(*most, usual_error_), usual_error_ / 3, track_.grain / 2, least});
}

void Tuner::scan() {
    double least = cost();
    for (const Knob& knob : knobs_) {
        const double from = std::max(pixels_of(*knob.value), 1.0 / 64);
        for (const double factor : scan_factors) {
            const Fixed other = fixed_of(from * factor);
            if (other < knob.least) continue;
            if (const double total = cost_with(*knob.value, other); total < least - 1) {
                least = total;
                *knob.value = other;
            }
        }
    }
}

bool Tuner::step(double& damping) {
    const std::vector<double> errors = residuals();
    std::vector<Fixed> from;
    std::vector<std::vector<double>> columns;  // The slopes for each knob, and then what they must make up.
    for (const Knob& knob : knobs_) {
        const Fixed nudge = std::max(*knob.value / 512, 16);
        from.push_back(std::exchange(*knob.value, *knob.value + nudge));
        std::vector<double>& slopes = columns.emplace_back(residuals());
        for (std::size_t at = 0; at < errors.size(); ++at)
            slopes[at] = (errors[at] - slopes[at]) / pixels_of(nudge);
        *knob.value = from.back();
    }
    columns.push_back(errors);
    for (std::size_t at = 0; at < errors.size(); ++at) {
        const double weight = 1 - loss_of(errors[at] / usual_error_) / most_loss;
        for (std::vector<double>& column : columns) column[at] *= weight;
    }
    System system(knobs_.size());
    for (std::size_t row = 0; row < system.size(); ++row) {
        for (const std::vector<double>& column : columns)
            system[row].push_back(
                std::inner_product(column.begin(), column.end(), columns[row].begin(), 0.0));
    }

    const double before = cost();
    for (int tries = 0; tries < 5; ++tries, damping *= 10) {
        System damped = system;
        // The constant keeps a knob that does nothing where it is.
        for (std::size_t row = 0; row < damped.size(); ++row)
            damped[row][row] += damping * damped[row][row] + 1e-3;
        const std::vector<double> change = solve(std::move(damped));
        for (std::size_t i = 0; i < knobs_.size(); ++i)
            *knobs_[i].value = std::max(fixed_of(pixels_of(from[i]) + change[i]), knobs_[i].least);
        if (const double after = cost(); after < before) {
            damping /= 10;
            return after < before * 0.998;
        }
    }
    for (std::size_t i = 0; i < knobs_.size(); ++i) *knobs_[i].value = from[i];
    return false;
}

void Tuner::descend() {
    double damping = 1e-3;
    for (int steps = 0; steps < 12 && step(damping);) ++steps;
}

void Tuner::round_off() {
    for (const Knob& knob : knobs_) {
        const double now = cost();
        for (const double grain : {1.0, 0.25, 0.1, 0.01, 0.001}) {
            const Fixed round = fixed_of(std::round(pixels_of(*knob.value) / grain) * grain);
            if (round < knob.least || cost_with(*knob.value, round) > now + telling_difference(now) / 2)
                continue;
            *knob.value = round;
            break;
        }
    }
}

}  // namespace foothold::fit
