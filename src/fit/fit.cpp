#include "fit/fit.hpp"

#include <fmt/format.h>

#include "fit/events.hpp"
#include "fit/footage.hpp"
#include "fit/jump_rules.hpp"
#include "fit/replay.hpp"
#include "fit/tuner.hpp"

namespace foothold::fit {
namespace {

constexpr Fixed least_acceleration = pixel / 512;
constexpr Fixed least_speed = pixel / 16;
constexpr int gravity_ticks = 3;  ///< Over which the first guess at gravity is measured.
/// In pixels. A lower jump was most likely measured in tiles or metres.
constexpr double least_rise = 6;
/// A fit that explains fewer of the stretches than this is poor.
constexpr double least_share_explained = 0.9;

/// What `share` of the measures stay under, or 0 if there are none. Only those above 0 count. `measure` is
/// given each moment, and may look `gravity_ticks` ahead.
template <class Measure>
Fixed quantile(const Track& track, double share, Measure measure) {
    std::vector<double> sizes;
    for (std::size_t at = 0; at + gravity_ticks < track.moments.size(); ++at) {
        if (const double size = measure(&track.moments[at]); size > 0 && !is_still(size))
            sizes.push_back(size);
    }
    std::ranges::sort(sizes);
    return sizes.empty() ? 0 : fixed_of(sizes[static_cast<std::size_t>(share * (sizes.size() - 1))]);
}

/// Better settings find the events better, and better events the settings.
void fit_by_turns(Track& track, const BodySpec& spec, Tuner& tuner) {
    tuner.scan();
    tuner.descend();
    for (int turn = 0; turn < 4; ++turn) {
        tuner.measure_usual_error();
        infer_events(track, spec, tuner.usual_error(), Trust::speeds);
        tuner.scan();
        tuner.descend();
    }
}

class Fitter {
public:
    Fitter(Footage footage, const Options& options) : footage_(std::move(footage)), options_(options) {
        spec_ = {.width = options.width, .height = options.height, .tick_rate = options.tick_rate};
        spec_.run.step_height = 1;
        spec_.jump.needs_fresh_press = true;
    }

    formats::Result<Fit> run(const std::string& file) && {
        guess_events(footage_.across);
        guess_events(footage_.vertical);
        spec_.run.speed =
            quantile(footage_.across, 0.9, [](const Moment* at) { return std::abs(at->travel); });
        spec_.jump.speed = quantile(footage_.vertical, 0.5, [](const Moment* at) {
            return at->event.launch == Launch::jump ? -at->travel : 0;
        });
        if (spec_.run.speed < least_speed || spec_.jump.speed == 0) {
            return tl::unexpected(formats::Error{
                .file = file,
                .what = fmt::format("the body is never seen to {}", spec_.jump.speed == 0 ? "jump" : "run"),
                .remedy = "record both; if positions are not in pixels, give --scale"});
        }
        fit_flight();
        fit_running();
        fit_.accuracy = accuracy_of(footage_, spec_);
        fit_.assumptions = std::move(footage_.assumptions);
        fit_.fault = fault();
        return std::move(fit_);
    }

private:
    /// Roughly, while the body rises (-1) or falls (1).
    [[nodiscard]] Fixed seen_gravity(int way) const {
        const Fixed median = quantile(footage_.vertical, 0.5, [way](const Moment* at) {
            const auto flies = [way](const Moment& moment) {
                return moment.travel * way > 0 && (way > 0 || motion::holds(moment.buttons, button::jump));
            };
            return std::all_of(at, at + gravity_ticks + 1, flies)
                       ? (at[gravity_ticks].travel - at->travel) / gravity_ticks
                       : 0;
        });
        return median > 0 ? median : spec_.jump.speed / 4;
    }

    void fit_flight() {
        BodySpec::Fall& fall = spec_.fall;
        BodySpec::Jump& jump = spec_.jump;
        fall.gravity = seen_gravity(-1);
        fall.falling_gravity = seen_gravity(1);
        fall.max_speed = std::max(
            quantile(footage_.vertical, 0.98, [](const Moment* at) { return at->travel; }), least_speed);
        Tuner tuner(footage_.vertical, spec_,
                    {{&fall.gravity, least_acceleration},
                     {&jump.release_speed, 0},
                     {&fall.falling_gravity, least_acceleration},
                     {&jump.speed, least_speed},
                     {&fall.max_speed, least_speed},
                     {&spec_.air_jump.speed, least_speed}});
        fit_best_order(tuner);
        tuner.round_off();
        for (Moment& moment : footage_.vertical.moments) moment.event.pull = Pull::by_speed;
        tuner.scan();

        tuner.prefer(fall.falling_gravity, fall.gravity);
        tuner.prefer(spec_.air_jump.speed, jump.speed);
        if (tuner.prefer(fall.max_speed, max_speed))
            fit_.unshown.push_back({"fall.max_speed", "fall from the greatest height in the game"});
        if (tuner.prefer(jump.release_speed, max_speed) &&
            !tuner.rules_out(jump.release_speed, jump.speed / 2))
            fit_.unshown.push_back(
                {"jump.release_speed", "tap jump, letting go while the body still rises fast"});
        if (jump.release_speed < jump.speed && !tuner.rules_out(jump.speed, jump.speed * 5 / 4))
            fit_.unshown.push_back({"jump.speed", "hold jump until the peak, under open sky"});
        // A body file refuses a jump that the first tick of gravity undoes.
        for (Fixed* speed : {&jump.speed, &spec_.air_jump.speed}) *speed = std::max(*speed, fall.gravity + 1);
        fit_jump_rules(tuner.usual_error());
    }

    void fit_jump_rules(double usual_error) {
        Track& track = footage_.vertical;
        infer_events(track, spec_, usual_error, Trust::peaks);
        choose_jump_rules(track, spec_);
        // Rounding can leave the tick of a landing in doubt, and with it whether a held button jumps at once.
        BodySpec other = spec_;
        other.jump.needs_fresh_press = !spec_.jump.needs_fresh_press;
        other.jump.buffer_ticks = 0;
        const double unlikeliness = infer_events(track, other, usual_error, Trust::jump_rules);
        if (unlikeliness < infer_events(track, spec_, usual_error, Trust::jump_rules))
            infer_events(track, other, usual_error, Trust::jump_rules);
        choose_jump_rules(track, spec_);
        add_open_jump_rules(track, spec_, fit_.unshown);
        if (spec_.air_jump.count == 0) spec_.air_jump.speed = 0;
    }

    /// Fits each order from the first guess, which is for move_first. They give the same arcs from other
    /// launch speeds, and differ only in how a fall begins.
    void fit_best_order(Tuner& tuner) {
        Track& track = footage_.vertical;
        const Track guessed = track;
        const BodySpec guess = spec_;
        std::vector<std::pair<double, BodySpec>> tried;
        double least_error = Tuner::first_usual_error;
        for (const auto& [order, lead] : {std::pair{Integration::gravity_first, guess.fall.gravity},
                                          {Integration::move_first, 0},
                                          {Integration::halves, guess.fall.gravity / 2}}) {
            track = guessed;
            spec_ = guess;
            spec_.integration = order;
            spec_.jump.speed = spec_.jump.release_speed = spec_.air_jump.speed =
                std::min(guess.jump.speed + lead, max_speed);
            tuner.set_usual_error(Tuner::first_usual_error);
            fit_by_turns(track, spec_, tuner);
            least_error = std::min(least_error, tuner.usual_error());
            tried.emplace_back(0, spec_);
        }
        tuner.set_usual_error(least_error);
        const auto adopt = [&](const BodySpec& spec) {
            spec_ = spec;
            const double unlikeliness = infer_events(track, spec_, least_error, Trust::speeds);
            // A press in the tick after a step off a ledge can tell one order from another.
            constexpr double cost_of_a_press = 50;
            BodySpec with_rules = spec;
            return unlikeliness + tuner.cost() + cost_of_a_press * choose_jump_rules(track, with_rules);
        };
        for (auto& [cost, spec] : tried) cost = adopt(spec);
        const double least = std::ranges::min(tried, {}, &std::pair<double, BodySpec>::first).first;
        std::erase_if(tried, [&](const auto& one) { return one.first > least + telling_difference(least); });
        adopt(tried.front().second);
        // Otherwise the tick in which a fall begins is only inferred, and another order can often make up for
        // it.
        const bool sees_falls_begin = track.moments.front().high_side != Surface::unknown &&
                                      track.grain <= pixels_of(spec_.fall.gravity);
        if (tried.size() > 1 || !sees_falls_begin) {
            fit_.unshown.push_back(
                {"integration",
                 "log on_ground and unrounded positions, and walk off ledges; full jumps are the same "
                 "either way"});
        }
    }

    void fit_running() {
        std::vector<Moment>& moments = footage_.across.moments;
        for (std::size_t at = 0; at < moments.size(); ++at)
            moments[at].grounded =
                is_on_floor(footage_.vertical.moments[moments[at].begins_take ? at : at - 1]);
        BodySpec::Run& run = spec_.run;
        run.acceleration = run.braking = run.air_acceleration = run.air_braking = run.speed / 4;
        Tuner tuner(footage_.across, spec_,
                    {{&run.acceleration, least_acceleration},
                     {&run.air_acceleration, 0},
                     {&run.braking, 0},
                     {&run.air_braking, 0},
                     {&run.speed, least_speed}});
        fit_by_turns(footage_.across, spec_, tuner);
        tuner.round_off();

        if (!tuner.rules_out(run.speed, run.speed * 5 / 4))
            fit_.unshown.push_back({"run.speed", "run one way until the body gets no faster"});
        const auto settle = [&](Fixed& rate, Fixed usual, std::string_view key, std::string_view advice) {
            if (!tuner.prefer(rate, usual)) tuner.prefer(rate, max_speed);
            const Fixed felt = std::min(rate, run.speed);
            if (!tuner.rules_out(rate, felt / 3) && !tuner.rules_out(rate, 3 * felt + run.speed / 4))
                fit_.unshown.push_back({key, advice});
        };
        settle(run.acceleration, max_speed, "run.acceleration", "start running from rest on the ground");
        settle(run.braking, run.acceleration, "run.braking", "run, then let go and slide to a stop");
        settle(run.air_acceleration, run.acceleration, "run.air_acceleration",
               "jump from rest, then hold a direction");
        settle(run.air_braking, run.air_acceleration != run.acceleration ? run.air_acceleration : run.braking,
               "run.air_braking", "jump at full speed, then let go of the direction");
        infer_events(footage_.across, spec_, tuner.usual_error(), Trust::speeds);
    }

    [[nodiscard]] std::string fault() const {
        const auto& [jumps, runs, unexplained] = fit_.accuracy;
        const double rise = std::pow(pixels_of(spec_.jump.speed), 2) / (2 * pixels_of(spec_.fall.gravity));
        if (rise < std::min(least_rise, spec_.height / 2.0))
            return fmt::format("a jump rises only {:.1f} px; if positions are not in pixels, give --scale",
                               rise);
        const int explained = jumps.stretches + runs.stretches;
        if (jumps.stretches == 0 || explained < least_share_explained * (explained + unexplained.size()))
            return "too much of the play is unexplained; record only running and jumping";
        const double tolerance = options_.tolerance.value_or(spec_.width / 4.0);
        if (std::max(jumps.rms, runs.rms) > tolerance) {
            return fmt::format(
                "the RMS error on {} is over {} px, so the game moves in a way that a body cannot",
                jumps.rms > runs.rms ? "jumps" : "runs", tolerance);
        }
        return {};
    }

    Footage footage_;
    const Options& options_;
    Fit fit_;
    BodySpec& spec_ = fit_.body;
};

}  // namespace

formats::Result<Fit> fit_body(std::span<const formats::Recording> recordings, const Options& options) {
    return footage_of(recordings, options).and_then([&](Footage footage) {
        return Fitter(std::move(footage), options).run(recordings.front().file);
    });
}

}  // namespace foothold::fit
