#include "mind/objectives/rivals.hpp"

namespace foothold::mind {

void allow_for_rivals(std::span<Candidate> candidates, std::span<const Trip> own, const Situation& now,
                      std::int32_t wariness, const ManagerOptions& options) {
    for (std::size_t rival = 0; rival < now.rivals.size(); ++rival) {
        if (!is_in_view(now.self, now.rivals[rival].at, options)) continue;
        for (std::size_t i = 0; i < candidates.size(); ++i) {
            const auto trip = trip_of(now.rivals[rival], candidates[i].objective.at, options);
            if (trip && trip->cost < own[i].cost)
                candidates[i].chance = candidates[i].chance * (100 - wariness * 9 / 10) / 100;
        }
    }
}

}  // namespace foothold::mind
