#include <foothold/check.hpp>

#include "body/bytes.hpp"
#include "check/faults.hpp"
#include "check/subject.hpp"

namespace foothold {

Referee::Referee(const BodySpec& body, const Level& level) : fault_(fault_in(body, level)) {
    if (fault_) return;
    const AnyController controller(body_.emplace(body, level));
    fault_ = fault_in(controller, level.course);
    if (fault_) return;
    const std::optional<Start> start = Start::find(controller, level.course);
    if (!start) {
        fault_ = "the body fits nowhere near the start";
        return;
    }
    start_ = body_state(start->state.data());
    goals_ = std::make_shared<const Targets>(level.course.goals, controller.world());
}

bool Referee::is_finish(const Pose& pose) const {
    return goals_->is_reached(pose);
}

}  // namespace foothold
