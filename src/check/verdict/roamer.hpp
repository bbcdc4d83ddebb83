#pragma once
#include <vector>

#include "check/guide/beeline.hpp"
#include "check/subject.hpp"
#include "check/survey.hpp"
#include "check/verdict/answer.hpp"

namespace foothold {

/// Searches the body's states from every foothold at once, and hands each landing on new ground to the
/// survey. It finds moves of any shape, and in the end it tries every state.
class Roamer {
public:
    /// Both must outlive it.
    Roamer(Subject& subject, Survey& survey);
    Roamer(const Roamer&) = delete;
    Roamer& operator=(const Roamer&) = delete;
    ~Roamer() = default;

    /// After `out_of_steps` it can go on.
    [[nodiscard]] Answer advance(std::int64_t max_steps);

private:
    [[nodiscard]] StateSearch::Options options();
    [[nodiscard]] bool is_new_ground(const Pose& pose, Tick tick);

    Subject& subject_;
    Survey& survey_;
    Beeline beeline_;
    KeyNumbers spots_;
    std::vector<int> landings_;  ///< For each spot.
    StateSearch search_;
    FootholdId started_ = 0;
};

}  // namespace foothold
