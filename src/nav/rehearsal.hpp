#pragma once
#include <array>
#include <cstddef>
#include <cstdint>
#include <foothold/controller.hpp>
#include <span>
#include <vector>

namespace foothold {

/// The button for a direction of -1, 0 or 1.
[[nodiscard]] constexpr Buttons towards(int direction) {
    return direction < 0 ? button::left : direction > 0 ? button::right : Buttons{0};
}

[[nodiscard]] constexpr int sign_of(float value) {
    return static_cast<int>(value > 0) - static_cast<int>(value < 0);
}

/// No button, and then each of the game's extras by itself.
[[nodiscard]] std::span<const Buttons> extras_or_none(const World& world);

/// The least box that holds them all. There is at least one.
[[nodiscard]] Box covered_by(std::span<const Pose> poses);

/// One line of play on a copy of the body, which can be wound back to any of its ticks and played on
/// differently. That is how programs share their prefixes. It stops allocating once it has seen its longest.
class Rehearsal {
public:
    explicit Rehearsal(const AnyController& controller);

    void start(const std::byte* state, Tick tick);
    /// False, and nothing changes, if the body does not fit there unhurt.
    [[nodiscard]] bool start(Point feet, Tick tick = 0, Layer layer = 0);

    /// Holds `buttons` for `ticks`, or until the body is lost.
    void hold(Buttons buttons, int ticks) { play(buttons, ticks, AnyController::Until::done); }
    /// The same, but stops as soon as it is supported.
    void fly(Buttons buttons, int ticks) { play(buttons, ticks, AnyController::Until::supported); }
    /// Holds each of `inputs` in turn, until the body is lost.
    void play(std::span<const Buttons> inputs);
    /// As fly() for a body in the air, with `down` added to its speed before each tick. The controller must
    /// be able to nudge. There is no rewinding into these ticks.
    void fly_nudged(Buttons buttons, int ticks, float down) {
        play(buttons, ticks, AnyController::Until::supported, down);
    }
    /// Forgets all after the first `ticks`.
    void rewind(int ticks);
    /// The pose that two ticks of other buttons would give after the first `ticks`. Forgets nothing.
    [[nodiscard]] Pose peek(int ticks, std::array<Buttons, 2> buttons);

    [[nodiscard]] int ticks() const { return ticks_; }
    [[nodiscard]] Tick now() const { return start_tick_ + ticks_; }
    [[nodiscard]] const std::byte* state() const { return &states_[ticks_ * state_size_]; }
    /// After the first `ticks`. Forgets nothing.
    [[nodiscard]] const std::byte* state_after(int ticks) {
        restore(ticks);
        return slot(ticks);
    }
    [[nodiscard]] const Pose& pose() const { return poses_[ticks_]; }
    /// The pose, with its box measured from the top left corner of a carrier; of the level for 0.
    [[nodiscard]] Pose pose_on(int carrier) const {
        Pose local = pose();
        if (carrier == 0 || carrier > world().carriers) return local;
        const Box frame = controller_.carrier(carrier, now()).box;
        local.box.x -= frame.x;
        local.box.y -= frame.y;
        return local;
    }
    /// The same for whatever carries it now.
    [[nodiscard]] Pose local_pose() const { return pose_on(pose().carrier); }
    /// At the start and after each tick. Valid until the next tick is played.
    [[nodiscard]] std::span<const Pose> poses() const { return std::span(poses_).first(ticks_ + 1); }
    [[nodiscard]] std::span<const Buttons> inputs() const { return std::span(inputs_).first(ticks_); }

    /// Hurt, far outside the world, or not at a number at all.
    [[nodiscard]] bool is_lost() const { return pose().hurt || !pose().box.overlaps(limits_); }
    [[nodiscard]] bool is_supported() const { return pose().support != Support::none && !is_lost(); }
    [[nodiscard]] bool is_airborne() const { return pose().support == Support::none && !is_lost(); }

    [[nodiscard]] const World& world() const { return controller_.world(); }
    [[nodiscard]] const AnyController& controller() const { return controller_; }
    void reread_world() { controller_.reread_world(); }
    /// Makes room for a line of play this long.
    void reserve(int ticks);
    /// Controller steps taken since construction.
    [[nodiscard]] std::int64_t steps() const { return steps_; }

private:
    void play(Buttons buttons, int ticks, AnyController::Until until, float down = 0);
    void run(int ticks, AnyController::Until until, float down);
    std::byte* slot(int ticks) { return &states_[ticks * state_size_]; }
    void restore(int ticks);

    AnyController controller_;
    std::size_t state_size_;
    Box limits_;
    Tick start_tick_ = 0;
    int ticks_ = 0;
    std::int64_t steps_ = 0;
    std::vector<Buttons> inputs_;
    std::vector<Pose> poses_;
    std::vector<std::byte> states_;  ///< A slot for each tick, filled only where a batch ended.
    std::vector<int> last_filled_;   ///< For each tick, the latest at or before it whose slot is filled.
    std::vector<std::byte> scratch_;
};

}  // namespace foothold
