#include "mind/objectives/rivals.hpp"

namespace foothold::mind {
namespace {

/// In percent: how likely a rival is to go for something other than what it seems to want.
constexpr std::int64_t whim = 50;

/// The agent or a rival, in the race for the candidates.
struct Runner {
    std::int32_t rival = -1;
    std::vector<std::optional<std::int64_t>> costs;  ///< By candidate; nothing where it has no way.
    std::optional<std::size_t> aim;
};

std::vector<Runner> runners_of(std::span<const Candidate> candidates, const Situation& now,
                               const ManagerOptions& options) {
    std::vector<Runner> runners(1);
    for (const Candidate& candidate : candidates) runners[0].costs.emplace_back(candidate.cost);
    for (std::int32_t rival = 0; rival < std::ssize(now.rivals); ++rival) {
        if (!is_in_view(now.self, now.rivals[rival].at, options)) continue;
        runners.push_back({rival});
        for (const Candidate& candidate : candidates) {
            const std::optional<Trip> trip = trip_of(now.rivals[rival], candidate.objective.at, options);
            runners.back().costs.push_back(trip ? std::optional(trip->cost) : std::nullopt);
        }
    }
    return runners;
}

/// Shares the candidates out, one each, the best bargains first. Rivals' likings are unknown, so it goes by
/// worth; every manager that sees the same thus comes to the same shares.
void guess_aims(std::span<Runner> runners, std::span<const Candidate> candidates) {
    std::vector<bool> is_taken(candidates.size());
    for (;;) {
        Runner* taker = nullptr;
        std::size_t best = 0;
        for (Runner& runner : runners) {
            for (std::size_t i = 0; i < candidates.size() && !runner.aim; ++i) {
                if (is_taken[i] || !runner.costs[i]) continue;
                if (taker != nullptr && candidates[i].objective.worth * *taker->costs[best] <=
                                            candidates[best].objective.worth * *runner.costs[i])
                    continue;
                taker = &runner;
                best = i;
            }
        }
        if (taker == nullptr) return;
        taker->aim = best;
        is_taken[best] = true;
    }
}

/// In percent: how likely a rival is to win a race. Costs are estimates, so a close one could go either way.
std::int64_t odds_of(std::int64_t rival_cost, std::int64_t own_cost) {
    return std::clamp<std::int64_t>(50 + 800 * (own_cost - rival_cost) / (own_cost + rival_cost), 0, 100);
}

}  // namespace

void allow_for_rivals(std::span<Candidate> candidates, const Situation& now, std::int32_t wariness,
                      const ManagerOptions& options) {
    std::vector<Runner> runners = runners_of(candidates, now, options);
    guess_aims(runners, candidates);
    for (std::size_t i = 0; i < candidates.size(); ++i) {
        Candidate& candidate = candidates[i];
        std::int64_t worst = 0;
        for (const Runner& runner : std::span(runners).subspan(1)) {
            if (!runner.costs[i]) continue;
            const std::int64_t interest = runner.aim == i ? 100 : whim;
            const std::int64_t threat =
                odds_of(*runner.costs[i], candidate.cost) * interest * wariness / 10'000;
            // Never to 0, so that lost causes still have an order.
            candidate.chance =
                std::max(static_cast<std::int32_t>(candidate.chance * (100 - threat) / 100), 1);
            if (threat > worst) candidate.rival = runner.rival;
            worst = std::max(worst, threat);
        }
    }
}

bool is_outrun(Vec2 place, const Situation& now, const ManagerOptions& options) {
    if (now.rivals.empty()) return false;
    const std::optional<Trip> own = trip_of(now.self, place, options);
    return own && std::ranges::any_of(now.rivals, [&](const Mover& rival) {
               if (!is_in_view(now.self, rival.at, options) || length(place - rival.at) >= own->cost)
                   return false;
               const std::optional<Trip> trip = trip_of(rival, place, options);
               return trip && trip->cost < own->cost;
           });
}

}  // namespace foothold::mind
