#include "fit/replay.hpp"

namespace foothold::fit {
namespace {

/// Empty, and too big to cross in a tick.
Level open_air() {
    return {.columns = 3,
            .rows = 3,
            .cell_width = max_cell_pixels,
            .cell_height = max_cell_pixels,
            .cells = std::vector<Materials>(9)};
}

class Replayer {
public:
    Replayer(const Footage& footage, const BodySpec& spec)
        : footage_(footage), spec_(spec), body_(spec, open_air()) {}

    Accuracy run() && {
        const std::vector<Moment>& moments = footage_.vertical.moments;
        for (std::size_t at = 0; at < moments.size(); ++at) {
            const bool stands = is_on_floor(moments[at]);
            if (moments[at].begins_take) {
                end_stretch(at);
                stand_after(at);
                continue;
            }
            if (stretch_.is_run && (!stands || std::cmp_greater_equal(at - stretch_.first, spec_.tick_rate)))
                end_stretch(at);
            stretch_.is_run = stretch_.is_run && stands;
            step(at);
            if (stands && !stretch_.is_run) end_stretch(at + 1);
        }
        end_stretch(moments.size());
        for (Errors* errors : {&accuracy_.jumps, &accuracy_.runs})
            errors->rms = std::sqrt(errors->rms / std::max(errors->ticks, 1));
        return std::move(accuracy_);
    }

private:
    struct OpenStretch {
        std::size_t first = 0;
        bool is_run = true;
        bool shoved = false;
        int ticks = 0;
        double squares = 0;
        double worst = 0;
        double across = 0;  ///< How far the body is beyond the recorded one, in pixels.
        double down = 0;
    };

    void stand_after(std::size_t at) {
        state_ = {.vx = seen_speed(footage_.across, at)};
        motion::settle(spec_, state_, motion::stance::ground);
        motion::set(state_, motion::flag::jump_held,
                    motion::holds(footage_.across.moments[at].buttons, button::jump));
        stretch_ = {.first = at + 1};
    }

    void step(std::size_t at) {
        const Moment& across = footage_.across.moments[at];
        const Moment& vertical = footage_.vertical.moments[at];
        constexpr int middle = max_cell_pixels * 3 / 2;
        state_.x = middle - spec_.width / 2;
        state_.y = middle + spec_.height / 2;
        const auto position = [&] {
            return std::pair{state_.x + pixels_of(state_.x_fraction),
                             state_.y + pixels_of(state_.y_fraction)};
        };
        const auto [x, y] = position();
        body_.step(state_, across.buttons, 0);
        const double rightwards = position().first - x;
        const double downwards = position().second - y;
        const double across_error = follow(footage_.across, at, rightwards, stretch_.across, state_.vx);
        const double down_error = follow(footage_.vertical, at, downwards, stretch_.down, state_.vy);
        if (vertical.event.ending != Ending::free) state_.y_fraction = 0;
        if (is_on_floor(vertical)) motion::settle(spec_, state_, motion::stance::ground);
        // A slope may carry the feet away from a body that has not left it.
        const bool walks = stretch_.is_run && downwards >= 0;
        if (walks && is_still(across.travel) && rightwards == 0) return;
        const double error = std::hypot(across_error, walks ? 0 : down_error);
        ++stretch_.ticks;
        stretch_.squares += error * error;
        stretch_.worst = std::max(stretch_.worst, error);
    }

    /// Adds the body's `travel` along one axis, stops it if the recorded one was stopped, and returns its
    /// error.
    double follow(const Track& track, std::size_t at, double travel, double& beyond, Fixed& speed) {
        beyond += travel - track.moments[at].travel;
        const Ending ending = track.moments[at].event.ending;
        if (ending == Ending::free) return beyond;
        stretch_.shoved = stretch_.shoved || ending == Ending::shoved;
        speed = speed_after_ending(track, at);
        return miss_of_surface(std::exchange(beyond, 0) * (ending == Ending::blocked_low ? -1 : 1), travel);
    }

    void end_stretch(std::size_t end) {
        const OpenStretch done = std::exchange(stretch_, {.first = end});
        if (done.ticks == 0) return;
        const Footage::Origin& first = footage_.origins[done.first];
        Stretch lines{first.recording->file, first.line, footage_.origins[end - 1].line};
        if (done.shoved) return accuracy_.unexplained.push_back(std::move(lines));
        Errors& errors = done.is_run ? accuracy_.runs : accuracy_.jumps;
        errors.ticks += done.ticks;
        errors.rms += done.squares;  // Until run() takes its root.
        if (errors.stretches++ == 0 || done.worst > errors.worst) {
            errors.worst = done.worst;
            errors.worst_stretch = std::move(lines);
        }
    }

    const Footage& footage_;
    const BodySpec& spec_;
    Body body_;
    BodyState state_;
    OpenStretch stretch_;
    Accuracy accuracy_;
};

}  // namespace

Accuracy accuracy_of(const Footage& footage, const BodySpec& spec) {
    return Replayer(footage, spec).run();
}

}  // namespace foothold::fit
