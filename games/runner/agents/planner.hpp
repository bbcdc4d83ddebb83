#pragma once
#include "runner/agents/seats.hpp"
#include "runner/search/search.hpp"

namespace foothold::runner {

struct PlannerOptions {
    Work budget = 100'000;  ///< For each tick of play.
    /// After this many rounds of thought in a row with no plan, he gives up and stands still.
    int most_rounds = 30;
};

/// The runner's bot. He searches for a whole win on guessed draws, and plays it for as long as it still wins.
/// While he has none he thinks in ever longer rounds: he finds a way to stay safe for the round, and searches
/// from where that will leave him.
[[nodiscard]] std::unique_ptr<session::Agent> make_planner(const Match& match, std::uint64_t seed,
                                                           PlannerOptions options = {});

}  // namespace foothold::runner
