#include "fit/events.hpp"

namespace foothold::fit {
namespace {

void guess_walls(Track& track) {
    std::vector<Moment>& moments = track.moments;
    for (std::size_t at = 1; at + 1 < moments.size(); ++at) {
        const int direction = motion::direction_of(moments[at].buttons);
        const Ending ending = direction < 0 ? Ending::blocked_low : Ending::blocked_high;
        const bool stopped = is_still(moments[at].travel) && is_still(moments[at + 1].travel);
        const bool came_this_way =
            moments[at - 1].travel * direction > track.grain || moments[at - 1].event.ending == ending;
        if (direction != 0 && stopped && came_this_way)
            moments[at - 1].event.ending = moments[at].event.ending = ending;
    }
}

void guess_floors_and_jumps(Track& track) {
    std::vector<Moment>& moments = track.moments;
    bool was_rising = false;
    for (std::size_t at = 1; at + 1 < moments.size(); ++at) {
        Moment& moment = moments[at];
        Moment& before = moments[at - 1];
        if (!is_still(moment.travel)) was_rising = moment.travel < 0;
        const bool rests = is_still(moment.travel) && !was_rising && moment.high_side != Surface::absent &&
                           (is_on_floor(before) || is_still(moments[at + 1].travel));
        if (rests) before.event.ending = Ending::blocked_high;
        if (rests || moment.begins_take || moment.high_side == Surface::certain) {
            moment.event.ending = Ending::blocked_high;
        } else if (moment.travel < std::min(before.travel, 0.0) - std::max(1.5 * track.grain, 0.5) &&
                   motion::holds(moment.buttons, button::jump)) {
            moment.event.launch =
                is_on_floor(before) || !is_fresh_press(track, at) ? Launch::jump : Launch::air_jump;
        }
    }
}

/// What each claim costs, in units of loss_of(). One that the positions do not call for is not made.
namespace price {
constexpr double jump = 1;
constexpr double jump_in_air = 3;
constexpr double unpressed_jump_in_air = 12;
constexpr double broken_rule = 15;
constexpr double other_pull = 0.5;
constexpr double shove = 40;
constexpr double floating = 2;  ///< For each tick that is not spent on a certain floor.
constexpr double slope = 2;     ///< For each tick spent following a known floor up or down.

/// For the first tick against a surface, and for each one.
constexpr std::pair<double, double> contact(Surface surface) {
    return surface == Surface::unknown  ? std::pair{7, 0}
           : surface == Surface::absent ? std::pair{20, 4}
                                        : std::pair{1, 0};
}
}  // namespace price

/// Unlike loss_of(), it can pass the price of a shove, so that no surface is made up to excuse one.
double strict_loss_of(double error) {
    return std::min(error * error, 2 * price::shove);
}

/// A beam search through the events of every tick.
class EventSearch {
public:
    EventSearch(Track& track, const BodySpec& spec, double usual_error, Trust trust)
        : track_(track),
          spec_(spec),
          usual_error_(usual_error),
          trust_(trust),
          history_(track.moments.size()) {}

    double run() {
        for (at_ = 0; at_ < track_.moments.size(); ++at_) {
            moment_ = &track_.moments[at_];
            ticks_since_jump_held_ =
                motion::holds(moment_->buttons, button::jump) ? 0 : ticks_since_jump_held_ + 1;
            const Beam before = std::exchange(beam_, {});
            for (int parent = 0; parent < (moment_->begins_take ? 1 : before.size); ++parent) {
                Story story = before.stories[parent];
                story.link.parent = static_cast<std::uint8_t>(parent);
                moment_->begins_take ? begin_take(story) : branch(story);
            }
            for (int kept = 0; kept < beam_.size; ++kept) history_[at_][kept] = beam_.stories[kept].link;
        }
        for (std::uint8_t kept = 0; at_-- > 0; kept = history_[at_][kept].parent)
            track_.moments[at_].event = history_[at_][kept].event;
        return beam_.stories.front().cost;
    }

private:
    static constexpr int beam_width = 10;
    /// The share of a position's error that is kept from tick to tick. Less than 1 forgets old mistakes.
    static constexpr double memory = 0.85;

    struct Link {
        Event event;
        std::uint8_t parent = 0;
    };
    struct Story {
        double cost = 0;
        double error = 0;  ///< How far its body is beyond the recorded one, in pixels.
        Fixed speed = 0;
        int late_ticks = 0;  ///< In which it may still make a jump from the ground.
        BodyState timers;    ///< For the jump rules.
        Link link;
    };
    struct Beam {
        std::array<Story, beam_width> stories;  ///< The cheapest first.
        int size = 0;
    };

    void begin_take(Story story) {
        story = {.cost = story.cost, .speed = seen_speed(track_, at_)};
        if (track_.axis == Axis::across) return branch(story);
        motion::set(story.timers, motion::flag::jump_held, motion::holds(moment_->buttons, button::jump));
        stand(story);
        offer(story, Ending::blocked_high, 0);
    }

    void stand(Story& story) const {
        story.speed = 0;
        story.late_ticks = grace_ticks;
        motion::settle(spec_, story.timers, motion::stance::ground);
    }

    void branch(Story story) {
        if (track_.axis == Axis::across) return move(story, {}, 0);
        const motion::Leap leap =
            motion::try_jump(spec_, motion::air_of(spec_), story.timers, moment_->buttons, false);
        const Launch by_rule = leap == motion::Leap::none           ? Launch::none
                               : leap == motion::Leap::from_support ? Launch::jump
                                                                    : Launch::air_jump;
        const auto launch = [&](Launch kind, double cost) {
            if (trust_ == Trust::jump_rules) cost = kind == by_rule ? 0 : cost + price::broken_rule;
            pull(story, kind, cost);
        };
        launch(Launch::none, 0);
        if (story.link.event.ending == Ending::blocked_high) {
            if (ticks_since_jump_held_ <= grace_ticks) launch(Launch::jump, price::jump);
        } else if (ticks_since_jump_held_ == 0) {
            const bool pressed = is_fresh_press(track_, at_);
            if (story.late_ticks > 0)
                launch(Launch::jump, pressed ? price::jump_in_air : price::unpressed_jump_in_air);
            if (pressed) launch(Launch::air_jump, price::jump_in_air + 1);
        }
    }

    void pull(const Story& story, Launch launch, double cost) {
        if (trust_ != Trust::speeds) return move(story, {launch}, cost);
        const bool is_cut = !motion::holds(moment_->buttons, button::jump);
        const Fixed speed = is_cut ? std::max(story.speed, -spec_.jump.release_speed) : story.speed;
        const bool rises = launch != Launch::none || speed < 0;
        move(story, {.launch = launch, .pull = rises ? Pull::rising : Pull::falling}, cost);
        if (launch == Launch::none && story.link.event.ending == Ending::free &&
            std::abs(speed) <= spec_.fall.gravity)
            move(story, {.pull = rises ? Pull::falling : Pull::rising}, cost + price::other_pull);
    }

    void move(Story story, Event event, double cost) {
        const bool launches = event.launch != Launch::none;
        const Ending before = launches ? Ending::free : story.link.event.ending;
        const double travel = advance(spec_, track_.axis, *moment_, event, story.speed);
        const double overshoot = travel - moment_->travel;
        story.cost += cost;
        story.error = memory * story.error + overshoot;
        // The built-in body starts a jump in mid-air up to a pixel lower.
        if (event.launch == Launch::air_jump) story.error += std::clamp(-overshoot, 0.0, 1.0);
        story.late_ticks = launches ? 0 : std::max(story.late_ticks - 1, 0);
        story.link.event = event;
        story.timers.stance = motion::stance::air;

        const bool is_vertical = track_.axis == Axis::vertical;
        const bool floats = is_vertical && moment_->high_side == Surface::certain;
        offer(story, Ending::free, loss_of(story.error / usual_error_) + (floats ? price::floating : 0));
        if (travel != 0 || is_vertical) block(story, travel, before);
        const double jolt = at_ > 0 ? moment_->travel - moment_[-1].travel : 0;
        if (std::min(std::abs(overshoot), std::abs(jolt)) > 1 + track_.grain) {
            story.speed = seen_speed(track_, at_ + 1);
            offer(story, Ending::shoved, price::shove);
        }
    }

    void block(Story story, double travel, Ending before) {
        const Ending ending = travel < 0 ? Ending::blocked_low : Ending::blocked_high;
        const double side = travel < 0 ? -1 : 1;
        const Surface surface = side < 0 ? moment_->low_side : moment_->high_side;
        const bool is_floor = track_.axis == Axis::vertical && side > 0;
        const auto [first, each] = price::contact(surface);
        double cost = each;
        if (before != ending) {
            // It must have reached the surface in this tick, and not be recorded going the other way.
            const double miss =
                std::max(miss_of_surface(side * story.error, travel), -side * moment_->travel);
            cost += first + strict_loss_of(miss / usual_error_);
        } else {
            const double stray = strict_loss_of(moment_->travel / std::min(usual_error_, 0.25));
            const bool may_slope = is_floor && (surface == Surface::near || surface == Surface::certain);
            cost += may_slope ? std::min(stray, price::slope) : stray;
        }
        story.speed = 0;
        if (is_floor) stand(story);
        offer(story, ending, cost);
    }

    void offer(Story story, Ending ending, double cost) {
        story.cost += cost;
        story.link.event.ending = ending;
        if (ending != Ending::free) story.error = 0;
        Story* const first = beam_.stories.data();
        if (beam_.size == beam_width && story.cost >= first[beam_width - 1].cost) return;

        // Stories with the same future need only their cheapest.
        Story* slot = std::find_if(first, first + beam_.size, [&](const Story& other) {
            return other.speed == story.speed && other.link.event.ending == ending &&
                   other.timers.coyote_ticks == story.timers.coyote_ticks &&
                   std::abs(other.error - story.error) < usual_error_;
        });
        if (slot != first + beam_.size) {
            if (slot->cost <= story.cost) return;
        } else {
            beam_.size = std::min(beam_.size + 1, beam_width);
            slot = first + beam_.size - 1;
        }
        for (; slot != first && slot[-1].cost > story.cost; --slot) *slot = slot[-1];
        *slot = story;
    }

    Track& track_;
    const BodySpec& spec_;
    double usual_error_;
    Trust trust_;
    std::vector<std::array<Link, beam_width>> history_;
    Beam beam_;
    std::size_t at_ = 0;
    const Moment* moment_ = nullptr;
    int ticks_since_jump_held_ = grace_ticks;
};

}  // namespace

void guess_events(Track& track) {
    track.axis == Axis::across ? guess_walls(track) : guess_floors_and_jumps(track);
}

double infer_events(Track& track, const BodySpec& spec, double usual_error, Trust trust) {
    return EventSearch(track, spec, usual_error, trust).run();
}

}  // namespace foothold::fit
