#include "check/verdict/by_moves.hpp"

#include <algorithm>

#include "check/guide/beeline.hpp"
#include "check/guide/trail.hpp"

namespace foothold {
namespace {

using Status = StateSearch::Status;

/// Landings tried in a spot where the body has not managed to stop.
constexpr int tries_a_spot = 8;
constexpr std::int64_t smoothing_steps_a_tick = 500;

/// Moves stop at every foothold. This looks for a way that follows the same route without stopping.
void smooth(Subject& subject, const Gait& gait, std::vector<Buttons>& proof) {
    const Replay played = replay(subject.controller, subject.course, proof);
    if (!played.finished || played.poses.size() == 1) return;
    proof.resize(played.poses.size() - 1);
    Trail trail(played.poses, gait);
    StateSearch search(subject.controller, subject.goals, trail, subject.search_options(gait));
    search.start(subject.start.state.data());
    if (subject.advance(search, std::min<std::int64_t>(smoothing_steps_a_tick * std::ssize(proof),
                                                       subject.steps_left())) != Status::found)
        return;
    if (std::vector<Buttons> smoother = search.way().inputs; smoother.size() < proof.size())
        proof = std::move(smoother);
}

/// Searches from every foothold at once, and hands each new landing to the survey.
Answer search_beyond_moves(Subject& subject, Survey& survey) {
    const MoveGraph& graph = survey.graph();
    KeyNumbers spots;
    std::vector<int> tries;
    StateSearch::Options options = subject.roaming_options(graph.gait());
    options.also_wanted = [&](const Pose& pose) {
        if (graph.nearest(pose)) return false;
        const Spot spot = spot_of(pose, graph.gait());
        const auto [number, added] = spots.number((static_cast<std::uint64_t>(spot.column) << 32U) +
                                                  static_cast<std::uint64_t>(spot.row));
        if (added) tries.push_back(0);
        return tries[number]++ < tries_a_spot;
    };
    Beeline beeline(subject.goals, graph.gait());
    StateSearch search(subject.controller, subject.goals, beeline, options);
    search.start(subject.start.state.data(), 0, no_foothold);

    for (FootholdId started = 0;;) {
        for (; started < graph.size(); ++started)
            search.start(graph.state(started), graph[started].tick, started);
        const Status status = subject.advance(search, subject.steps_left());
        if (status != Status::found) return Answer::of(status);
        StateSearch::Way way = search.way();
        if (subject.goals.is_reached(subject.controller.read(way.state.data()))) {
            std::vector<Buttons> inputs = survey.inputs_to(way.start);
            inputs.insert(inputs.end(), way.inputs.begin(), way.inputs.end());
            return {Answer::Kind::route, std::move(inputs)};
        }
        survey.adopt(way.state.data(), way.tick, way.start, std::move(way.inputs));
        if (auto inputs = survey.find_goal(subject.steps_left()))
            return {Answer::Kind::route, std::move(*inputs)};
    }
}

Answer first_answer(Subject& subject, Survey& survey) {
    if (auto inputs = survey.find_goal(subject.steps_left()))
        return {Answer::Kind::route, std::move(*inputs)};
    if (subject.is_out_of_bounds()) return {Answer::Kind::out_of_bounds};
    return subject.steps_left() > 0 ? search_beyond_moves(subject, survey) : Answer{};
}

}  // namespace

Answer answer_by_moves(Subject& subject, Survey& survey) {
    Answer answer = first_answer(subject, survey);
    if (answer.kind == Answer::Kind::route) smooth(subject, survey.graph().gait(), answer.inputs);
    return answer;
}

}  // namespace foothold
