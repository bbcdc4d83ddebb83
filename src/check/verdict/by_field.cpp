#include "check/verdict/by_field.hpp"

#include <cmath>

#include "body/bytes.hpp"
#include "check/guide/distance_field.hpp"

namespace foothold {
namespace {

using Status = StateSearch::Status;

/// A search that takes longer than this may be chasing a jump that needs more speed than can be had.
constexpr std::int64_t steps_before_exact_flood = 30'000;

/// A try for a proof that is shorter by some share.
struct Shortening {
    float worthwhile;  ///< Only for proofs this many times the field's lower bound.
    float share;       ///< Of the ticks that it may keep.
    float penalty;
    std::int64_t max_steps;
    int max_ticks;  ///< Of the proof. In a longer one, good and bad luck even out.
};

/// A quick try for a little less, and then a thorough one, which nearly always shows that no proof is a fifth
/// shorter.
constexpr std::array<Shortening, 2> shortenings{
    {{1.15F, 0.93F, 2, 100'000, 5000}, {1.24F, 1 / 1.24F, 1, 12'000'000, 250}}};

Gait gait_of(const BodySpec& spec) {
    return {.width = static_cast<float>(spec.width),
            .run_speed = static_cast<float>(spec.run.speed) / pixel,
            .jump_speed = static_cast<float>(spec.jump.speed) / pixel};
}

void shorten(Subject& subject, DistanceField& field, std::vector<Buttons>& proof) {
    const float least = field.least_ticks(body_state(subject.start.state.data()));
    StateSearch::Options options = subject.search_options(gait_of(subject.rules->spec));
    options.greed = 1.3F;
    options.scale.velocity.x /= 2;
    for (const Shortening& shortening : shortenings) {
        while (std::ssize(proof) <= shortening.max_ticks &&
               static_cast<float>(proof.size()) > shortening.worthwhile * least) {
            options.penalty = shortening.penalty;
            options.last_tick =
                static_cast<Tick>(std::ceil(static_cast<float>(proof.size()) * shortening.share)) - 1;
            StateSearch search(subject.controller, subject.goals, field, options);
            search.start(subject.start.state.data());
            if (subject.advance(search, std::min(shortening.max_steps, subject.steps_left())) !=
                Status::found)
                break;
            proof = search.way().inputs;
        }
    }
}

Answer first_answer(Subject& subject, DistanceField& field) {
    const std::byte* start = subject.start.state.data();
    StateSearch search(subject.controller, subject.goals, field,
                       subject.search_options(gait_of(subject.rules->spec)));
    search.start(start);
    Status status = subject.advance(search, std::min(steps_before_exact_flood, subject.steps_left()));
    if (status == Status::searching) {
        if (subject.is_out_of_bounds()) return {Answer::Kind::out_of_bounds};
        status = subject.advance(search, subject.steps_left());
    }
    return status == Status::found ? Answer{Answer::Kind::route, search.way().inputs} : Answer::of(status);
}

}  // namespace

std::optional<Answer> answer_by_field(Subject& subject) {
    if (subject.rules == nullptr) return std::nullopt;
    const std::unique_ptr<TickTable> table =
        TickTable::make(*subject.rules, body_state(subject.start.state.data()));
    if (!table) return std::nullopt;
    DistanceField field(*table, subject.goals);
    Answer answer = first_answer(subject, field);
    if (answer.kind == Answer::Kind::route) shorten(subject, field, answer.inputs);
    return answer;
}

}  // namespace foothold
