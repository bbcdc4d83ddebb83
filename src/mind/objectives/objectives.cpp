#include <foothold/objectives.hpp>

namespace foothold::mind {

void Objectives::put(Objective objective) {
    remove(objective.id);
    objective.worth = std::clamp(objective.worth, 0, Objective::max_worth);
    if (objective.id >= by_id_.size()) by_id_.resize(std::size_t{objective.id} + 1);
    by_id_[objective.id] = objective;
    index_.add(objective.id, {objective.at, objective.at});
    by_kind_.emplace(objective.kind, objective.id);
}

void Objectives::remove(ObjectiveId id) {
    const Objective* old = find(id);
    if (old == nullptr) return;
    index_.remove(id, {old->at, old->at});
    by_kind_.erase({old->kind, id});
    by_id_[id].reset();
}

const Objective* Objectives::find(ObjectiveId id) const {
    return id < by_id_.size() && by_id_[id] ? &*by_id_[id] : nullptr;
}

std::vector<Objective> Objectives::within(const Bounds& bounds) const {
    std::vector<Objective> found;
    index_.for_each_near(bounds, [&](ObjectiveId id) {
        if (bounds.holds(by_id_[id]->at)) found.push_back(*by_id_[id]);
    });
    std::ranges::sort(found, {}, &Objective::id);
    return found;
}

std::vector<Objective> Objectives::of_kind(std::int32_t kind) const {
    std::vector<Objective> found;
    for (auto entry = by_kind_.lower_bound({kind, 0}); entry != by_kind_.end() && entry->first == kind;
         ++entry)
        found.push_back(*by_id_[entry->second]);
    return found;
}

}  // namespace foothold::mind
