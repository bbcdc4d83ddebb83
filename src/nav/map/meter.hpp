#pragma once
#include <cstddef>
#include <cstdint>
#include <foothold/agent.hpp>
#include <vector>

#include <foothold/archive.hpp>
#include "nav/map/budget.hpp"
#include "nav/map/sweep.hpp"

namespace foothold::live {

/// Stands between a planner and the game's controller. It charges each call to a budget, notes the cells that
/// are swept, and watches for faults.
///
/// When the budget runs out, the task is *cut*: every step from then on seems to hurt, so whatever loops it
/// is in unwind at once, and its results must be thrown away. A task that is a pure function of the
/// controller's answers can still be finished in slices of any size: the meter keeps those answers on a tape,
/// and gives them again for nothing when the task starts over.
class Meter {
public:
    /// `buttons` stand for the world's. They and `sweep` must outlive the meter. With a null `sweep` it keeps
    /// no tape.
    Meter(const AnyController& controller, const Buttons& buttons, Sweep* sweep);
    Meter(const Meter&) = delete;
    Meter& operator=(const Meter&) = delete;
    ~Meter() = default;

    /// For the planner to use. It cannot branch, and has no key.
    [[nodiscard]] AnyController controller() const { return {this, calls_}; }

    /// Runs `task`, which is the same as last time if that was cut. False if it is cut.
    template <class Task>
    [[nodiscard]] bool run(Budget& budget, Task task) {
        begin(budget);
        task();
        return end();
    }
    [[nodiscard]] bool is_cut() const { return is_cut_; }
    [[nodiscard]] std::int64_t work_left() const { return budget_->left; }
    /// For work of the task's own. It may cut the task.
    void charge(std::int64_t work) { is_cut_ = is_cut_ || !budget_->take(work); }

    /// Reason::none, not_finite or not_deterministic.
    [[nodiscard]] Reason fault() const { return fault_; }

    void transfer(Archive& archive);

private:
    void begin(Budget& budget);
    bool end();
    bool place(Place at, std::byte* state);
    /// How a batch is played. With `down` not 0, it is nudged.
    struct Manner {
        AnyController::Until until;
        float down = 0;
    };
    int play(std::byte* state, std::span<const Buttons> inputs, Tick tick, Pose* poses, Manner manner);
    int play_afresh(std::byte* state, std::span<const Buttons> inputs, Tick tick, Pose* poses, Manner manner);
    void audit(std::span<const Buttons> inputs, Tick tick, const Pose& end);
    void check_finite(Pose& pose);

    [[nodiscard]] bool is_replaying() const { return answers_given_ < tape_.counts.size(); }
    /// One answer: a count, that many poses, and a state.
    void record(int count, const Pose* poses, const std::byte* state);
    int replay(Pose* poses, std::byte* state);

    struct Tape {
        std::vector<std::int32_t> counts;
        std::vector<Pose> poses;
        std::vector<std::byte> states;
    };

    AnyController inner_;
    AnyController::Calls calls_;
    const Buttons& buttons_;
    Sweep* sweep_;
    Budget* budget_ = nullptr;
    bool is_cut_ = false;
    bool is_recording_ = false;
    Tape tape_;
    std::size_t answers_given_ = 0;
    std::size_t poses_given_ = 0;
    std::int64_t steps_in_task_ = 0;  ///< Those from the tape too.
    std::uint32_t batches_ = 0;
    std::vector<std::byte> audited_state_;
    std::vector<Pose> audited_poses_;
    Reason fault_ = Reason::none;
};

}  // namespace foothold::live

namespace foothold {

void transfer(Archive& archive, Pose& pose);

}  // namespace foothold
