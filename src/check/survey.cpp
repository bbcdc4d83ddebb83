#include "check/survey.hpp"

#include <algorithm>

#include "nav/footwork.hpp"
#include "nav/move_finder.hpp"

namespace foothold {
namespace {

/// Moves go from rest to rest, so they take about this many times as long as a run would.
constexpr float greed = 3;

std::vector<Watch> watches_of(const Subject& subject) {
    std::vector<Watch> watches(subject.goals.all().begin(), subject.goals.all().end());
    for (const Marker& item : subject.course.items) watches.push_back({item.box});
    return watches;
}

void centre(Rehearsal& body, const Gait& gait) {
    const float middle = middle_of(spot_of(body.pose(), gait).column, gait);
    const auto error = [&] { return std::abs(body.pose().box.feet().x - middle); };
    constexpr int max_tries = 3;
    for (int tries = 0; tries < max_tries && error() > gait.stride / 12; ++tries) {
        const int rest = body.ticks();
        const float before = error();
        if (!walk_to(body, gait, middle) || !(error() < before)) return body.rewind(rest);
    }
}

void append(std::vector<Buttons>& inputs, std::span<const Buttons> more) {
    inputs.insert(inputs.end(), more.begin(), more.end());
}

}  // namespace

Survey::Survey(Subject& subject) : subject_(subject), graph_(subject.controller, watches_of(subject)) {
    adopt(subject.start.state.data(), 0, no_foothold, {});
}

std::optional<std::size_t> Survey::item_of(const Touch& touch) const {
    const std::size_t goals = subject_.goals.all().size();
    return touch.watch < goals ? std::nullopt : std::optional(touch.watch - goals);
}

void Survey::spend() {
    subject_.spend(graph_.steps() - spent_);
    spent_ = graph_.steps();
}

/// Takes note of the footholds that the graph has just gained.
void Survey::enrol(Origin origin) {
    const Beeline beeline(subject_.goals, graph_.gait());
    for (auto id = static_cast<FootholdId>(origins_.size()); id < graph_.size(); ++id) {
        origins_.push_back(origin);
        queue_.emplace(static_cast<float>(graph_[id].tick) + greed * beeline.ticks_from(graph_[id].pose.box),
                       id);
    }
    spend();
}

void Survey::adopt(const std::byte* state, Tick tick, FootholdId from, std::vector<Buttons> inputs) {
    graph_.seed(state, tick);
    if (graph_.size() > origins_.size())
        leads_.push_back({std::move(inputs), {state, state + subject_.controller.state_size()}, tick});
    enrol({from, static_cast<std::uint32_t>(leads_.size() - 1)});
}

void Survey::adopt_route(std::span<const Buttons> proof) {
    std::vector<std::byte> state = subject_.start.state;
    Pose pose = subject_.controller.read(state.data());
    for (Tick tick = 0; tick < std::ssize(proof); ++tick) {
        const bool was_in_air = pose.support == Support::none;
        subject_.controller.play(state.data(), proof.subspan(tick, 1), tick, &pose);
        if (was_in_air && pose.support != Support::none && !graph_.at(pose))
            graph_.seed(state.data(), tick + 1);
    }
}

std::optional<std::vector<Buttons>> Survey::find_goal(std::int64_t max_steps) {
    for (const std::int64_t last = spent_ + max_steps; !queue_.empty() && spent_ < last;) {
        const FootholdId id = queue_.top().second;
        queue_.pop();
        const std::size_t known = graph_.touches().size();
        graph_.expand(id);
        enrol({id});
        if (std::ranges::all_of(graph_.touches().subspan(known),
                                [&](const Touch& touch) { return item_of(touch).has_value(); }))
            continue;

        std::vector<Buttons> inputs = inputs_to(id);
        if (subject_.goals.is_reached(graph_[id].pose)) return inputs;
        MoveFinder finder(subject_.controller, graph_.gait());
        Rehearsal& body = finder.body();
        body.start(graph_.state(id), graph_[id].tick);
        std::optional<std::vector<Buttons>> best;
        finder.try_all([&](bool at_rest) {
            if (at_rest) centre(body, graph_.gait());
            const auto arrival = std::ranges::find_if(
                body.poses(), [&](const Pose& pose) { return subject_.goals.is_reached(pose); });
            const auto ticks = static_cast<std::size_t>(arrival - body.poses().begin());
            if (ticks < body.poses().size() && (!best || ticks < best->size()))
                best.emplace(body.inputs().begin(), body.inputs().begin() + ticks);
        });
        if (!best) continue;
        append(inputs, *best);
        return inputs;
    }
    return std::nullopt;
}

bool Survey::finish(std::int64_t max_steps) {
    constexpr std::int64_t slice = 1 << 17;
    for (const std::int64_t last = spent_ + max_steps; spent_ < last;) {
        const bool done = graph_.explore(slice);
        spend();
        if (done) return true;
    }
    return false;
}

std::vector<Buttons> Survey::inputs_to(FootholdId id) {
    std::vector<FootholdId> chain;
    for (; id != no_foothold; id = origins_[id].from) chain.push_back(id);
    std::vector<Buttons> inputs;
    MoveFinder finder(subject_.controller, graph_.gait());
    Rehearsal& body = finder.body();
    for (auto at = chain.rbegin(); at != chain.rend(); ++at) {
        const Origin& origin = origins_[*at];
        if (origin.lead != by_move) {
            const Lead& lead = leads_[origin.lead];
            append(inputs, lead.inputs);
            if (graph_[*at].passing) continue;
            body.start(lead.state.data(), lead.tick);
            brake(body, graph_.gait());
            centre(body, graph_.gait());
            append(inputs, body.inputs());
            continue;
        }
        body.start(graph_.state(origin.from), graph_[origin.from].tick);
        bool found = false;
        finder.try_all([&](bool at_rest) {
            if (!at_rest || found) return;
            const int rest = body.ticks();
            centre(body, graph_.gait());
            found = body.now() == graph_[*at].tick &&
                    std::memcmp(body.state(), graph_.state(*at), subject_.controller.state_size()) == 0;
            if (found) append(inputs, body.inputs());
            body.rewind(rest);
        });
    }
    return inputs;
}

}  // namespace foothold
