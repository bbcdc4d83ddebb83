#include <algorithm>
#include <foothold/check.hpp>

#include "check/faults.hpp"
#include "check/subject.hpp"

namespace foothold {

Replay replay(const AnyController& controller, const Course& course, std::span<const Buttons> inputs) {
    if (fault_in(controller, course)) return {};
    std::optional<Start> start = Start::find(controller, course);
    if (!start) return {};
    Replay played{.poses = std::vector<Pose>(inputs.size() + 1)};
    played.poses[0] = controller.read(start->state.data());
    const int ticks =
        played.poses[0].hurt ? 0 : controller.play(start->state.data(), inputs, 0, played.poses.data() + 1);
    played.poses.resize(ticks + 1);

    const Targets goals(course.goals, controller.world());
    const auto arrival =
        std::ranges::find_if(played.poses, [&](const Pose& pose) { return goals.is_reached(pose); });
    played.finished = arrival != played.poses.end();
    if (played.finished) played.poses.erase(arrival + 1, played.poses.end());
    return played;
}

}  // namespace foothold
