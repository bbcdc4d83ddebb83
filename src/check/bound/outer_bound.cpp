#include "check/bound/outer_bound.hpp"

#include "body/bytes.hpp"

namespace foothold {

Flood::Outcome OuterBound::flood(Precision precision, const std::byte* start, const Targets& targets,
                                 std::int64_t budget, const Flood::Listener& listener) {
    if (rules_ == nullptr || !Flood::covers(*rules_)) return Flood::Outcome::gave_up;
    std::unique_ptr<Flood>& flood = floods_[static_cast<int>(precision)];
    if (!flood) {
        std::optional<Steering> steering =
            precision == Precision::loose ? Steering::loose(*rules_) : Steering::exact(*rules_);
        if (!steering) return Flood::Outcome::gave_up;
        flood = std::make_unique<Flood>(*rules_, std::move(*steering));
    }
    return flood->run(body_state(start), targets, listener, budget);
}

}  // namespace foothold
