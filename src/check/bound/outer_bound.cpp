#include "check/bound/outer_bound.hpp"

#include "body/bytes.hpp"

namespace foothold {

Flood::Outcome OuterBound::flood(Precision precision, const std::byte* start, const Targets& targets,
                                 std::int64_t budget, const Flood::Listener& listener) {
    Flood* found = get(precision);
    return found != nullptr ? found->run(body_state(start), targets, listener, budget)
                            : Flood::Outcome::gave_up;
}

Flood* OuterBound::get(Precision precision) {
    if (rules_ == nullptr || !Flood::covers(*rules_)) return nullptr;
    std::unique_ptr<Flood>& made = floods_[static_cast<int>(precision)];
    if (made) return made.get();
    std::optional<SteeringTable> steering =
        precision == Precision::loose ? SteeringTable::loose(*rules_) : SteeringTable::exact(*rules_);
    if (steering) made = std::make_unique<Flood>(*rules_, std::move(*steering));
    return made.get();
}

}  // namespace foothold
