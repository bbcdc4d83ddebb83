#include "mind/objectives/rivals.hpp"

namespace foothold::mind {
namespace {

std::int64_t appeal_of(const Candidate& candidate, std::int32_t commitment) {
    // At the limits of worth, liking and commitment this is about 2^63 / 14.
    constexpr std::int64_t precision = 64;
    const std::int64_t loyalty = 100 + (candidate.was_chosen ? commitment : 0);
    return candidate.benefit * candidate.chance * loyalty * precision / candidate.cost;
}

void sort_by_appeal(std::vector<Candidate>& candidates) {
    std::ranges::sort(candidates, [](const Candidate& a, const Candidate& b) {
        return a.appeal != b.appeal ? a.appeal > b.appeal : a.objective.id < b.objective.id;
    });
}

bool is_wanted(const Objective& objective, const Situation& now) {
    return std::ranges::find(now.unwanted_kinds, objective.kind) == now.unwanted_kinds.end();
}

}  // namespace

void Candidate::transfer(Archive& archive) {
    archive("objective", objective, "benefit", benefit, "distance", distance, "factor", factor, "cost", cost,
            "chance", chance, "rival", rival, "was_chosen", was_chosen, "appeal", appeal);
}

Manager::Manager(Personality personality, ManagerOptions options)
    : personality_(std::move(personality)), options_(options) {
    const auto hold = [](std::int32_t& value, std::int32_t least, std::int32_t most) {
        value = std::clamp(value, least, most);
    };
    for (std::int32_t& liking : personality_.liking) hold(liking, 0, Personality::max_percent);
    for (Override& need : personality_.overrides) hold(need.threshold, 0, INT32_MAX / 2);
    hold(personality_.commitment, 0, Personality::max_percent);
    hold(personality_.wariness, 0, 100);
    for (std::int32_t* count :
         {&options_.period, &options_.glance, &options_.managers, &options_.most_candidates})
        hold(*count, 1, INT32_MAX);
    for (std::int32_t* span : {&options_.view.x, &options_.view.y, &options_.starting_loss,
                               &options_.turning_loss, &options_.braking_loss})
        hold(*span, 0, WaypointPlan::max_side);
}

bool Manager::update(const Objectives& objectives, const Situation& now) {
    const std::int32_t pressing = pressing_override(now.gauges);
    const bool has_new_need = std::exchange(override_, pressing) != pressing;
    bool has_lost_choice = false;
    if (choice() != nullptr) {
        const Objective* still = objectives.find(choice()->id);
        has_lost_choice =
            still == nullptr || still->kind != choice()->kind || (override_ < 0 && !is_wanted(*still, now));
        if (!has_lost_choice) candidates_[0].objective = *still;
    }
    if (has_new_need || has_lost_choice) candidates_.clear();

    const std::int64_t stagger = std::int64_t{options_.period} * options_.turn / options_.managers;
    const auto is_due = [&](std::int32_t period) { return (now.tick - stagger) % period == 0; };
    const bool is_losing = choice() != nullptr && override_ < 0 && personality_.wariness > 0 &&
                           is_due(options_.glance) && is_outrun(choice()->at, now, options_);
    if (has_looked_ && !is_due(options_.period) && !has_new_need && !has_lost_choice && !is_losing)
        return false;
    look(objectives, now);
    return true;
}

std::int32_t Manager::pressing_override(std::span<const std::int32_t> gauges) const {
    const auto count = static_cast<std::int32_t>(std::min(gauges.size(), personality_.overrides.size()));
    for (std::int32_t need = 0; need < count; ++need) {
        if (gauges[need] <= personality_.overrides[need].threshold * (need == override_ ? 2 : 1)) return need;
    }
    return -1;
}

std::vector<Candidate> Manager::shortlist(const Objectives& objectives, const Situation& now) const {
    const bool is_pressed = override_ >= 0;
    std::vector<Candidate> list;
    const auto add = [&](const Objective& objective, bool was_chosen) {
        const auto kind = static_cast<std::size_t>(objective.kind);
        const std::int64_t liking = kind < personality_.liking.size() ? personality_.liking[kind] : 100;
        // Under an override any will do, so they differ only in cost.
        Candidate candidate{.objective = objective,
                            .benefit = is_pressed ? 100 : objective.worth * liking,
                            .cost = length(objective.at - now.self.at) + 1,
                            .was_chosen = was_chosen};
        candidate.appeal = was_chosen ? INT64_MAX : appeal_of(candidate, 0);
        if (candidate.benefit > 0) list.push_back(candidate);
    };
    if (choice() != nullptr) add(*choice(), true);
    for (const Objective& objective : is_pressed
                                          ? objectives.of_kind(personality_.overrides[override_].kind)
                                          : objectives.within(Bounds::around(now.self.at, options_.view))) {
        if (choice() != nullptr && choice()->id == objective.id) continue;
        if (is_pressed || (is_wanted(objective, now) && is_in_view(now.self, objective.at, options_)))
            add(objective, false);
    }
    sort_by_appeal(list);
    list.resize(std::min<std::size_t>(list.size(), options_.most_candidates));
    return list;
}

void Manager::look(const Objectives& objectives, const Situation& now) {
    has_looked_ = true;
    const std::vector<Candidate> list = shortlist(objectives, now);
    candidates_.clear();
    for (Candidate candidate : list) {
        const std::optional<Trip> trip = trip_of(now.self, candidate.objective.at, options_);
        if (!trip) continue;
        candidate.distance = trip->distance;
        candidate.factor = trip->factor;
        candidate.cost = trip->cost;
        candidates_.push_back(candidate);
    }
    if (override_ < 0) allow_for_rivals(candidates_, now, personality_.wariness, options_);
    for (Candidate& candidate : candidates_) candidate.appeal = appeal_of(candidate, personality_.commitment);
    sort_by_appeal(candidates_);
}

std::optional<int> Manager::overridden_by() const {
    return override_ < 0 ? std::nullopt : std::optional(override_);
}

void Manager::transfer(Archive& archive) {
    archive("has_looked", has_looked_, "override", override_, "candidates", candidates_);
    if (override_ < static_cast<std::int32_t>(personality_.overrides.size())) return;
    override_ = -1;
    archive.fail();
}

}  // namespace foothold::mind
