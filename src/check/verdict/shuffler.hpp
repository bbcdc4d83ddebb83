#pragma once
#include <optional>
#include <queue>
#include <tuple>
#include <vector>

#include "check/subject.hpp"
#include "check/survey.hpp"
#include "nav/move_finder.hpp"

namespace foothold {

/// Tries each foothold's moves again after a shuffle to one side, nearest the goal first, and hands each
/// landing on new ground to the survey. A long jump with a pixel to spare depends on just where its run-up
/// began, which a search of single ticks seldom hits on. Near carriers it also waits, for a different
/// time in each round.
class Shuffler {
public:
    /// Both must outlive it.
    Shuffler(Subject& subject, Survey& survey);

    /// Inputs from the start to a goal, if it finds any.
    [[nodiscard]] std::optional<std::vector<Buttons>> advance(std::int64_t max_steps);
    [[nodiscard]] bool is_done() const { return queue_.empty() && queued_ == survey_.graph().size(); }

private:
    /// Priority, foothold and round.
    using Try = std::tuple<float, FootholdId, int>;

    [[nodiscard]] std::optional<std::vector<Buttons>> try_from(FootholdId id, int round);

    Subject& subject_;
    Survey& survey_;
    MoveFinder finder_;
    std::priority_queue<Try, std::vector<Try>, std::greater<>> queue_;
    FootholdId queued_ = 0;
};

}  // namespace foothold
