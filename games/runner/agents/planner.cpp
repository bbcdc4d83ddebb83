#include "runner/agents/planner.hpp"

#include <deque>

namespace foothold::runner {
namespace {

constexpr Tick first_round_ticks = 4;
constexpr int most_doublings = 4;
constexpr Tick longest_round = first_round_ticks << most_doublings;
/// He must be safe for this long after a round, which is time for any hole that he is in to close.
constexpr Tick safety_margin = ClassicPolicy::hole_ticks + dig_ticks;

/// In all but the generator.
bool look_alike(const State& a, const State& b) {
    return a.tick == b.tick && a.runners == b.runners && a.guards == b.guards && a.holes == b.holes &&
           a.cells == b.cells;
}

class Planner final : public RunnerAgent {
public:
    Planner(const Match& match, std::uint64_t seed, PlannerOptions options)
        : board_(match.board()), options_(options), random_(seed) {
        imagined_.random = Random(random_.next());
    }

    void attend(const Match& match) override {
        const bool is_set_back = match.tick() != imagined_.tick;
        const bool is_surprised = !look_alike(match.state(), imagined_);
        const Random guesses = imagined_.random;
        imagined_ = match.state();
        imagined_.random = guesses;

        if (is_set_back) rounds_ = 0;
        if (is_surprised && !(has_plan_ && foresee().outcome == Outcome::won)) keys_.clear();
        if (keys_.empty()) {
            begin_round();
        } else if (!has_plan_) {
            think();
        }

        key_ = keys_.empty() ? Key::none : keys_.front();
        if (!keys_.empty()) keys_.pop_front();
        if (imagined_.outcome == Outcome::running) step(board_, imagined_, key_);
    }

    Key choose(const Match& /*match*/) override { return key_; }

    /// The search itself is not saved: whoever carries on does the round's work so far again.
    void transfer(Archive& archive) override {
        RunnerAgent::transfer(archive);
        archive("random", random_, "imagined", imagined_, "keys", keys_, "has_plan", has_plan_);
        archive("rounds", rounds_, "round_seed", round_seed_, "ticks_thought", ticks_thought_);
        if (!archive.is_loading()) return;
        is_search_under_way_ = false;
        const bool are_keys = std::ranges::all_of(keys_, [](Key key) { return key <= Key::dig_right; });
        if (are_keys && rounds_ >= 0 && rounds_ <= options_.most_rounds && ticks_thought_ >= 0 &&
            ticks_thought_ <= longest_round)
            return;
        archive.fail();
        keys_.clear();
        rounds_ = 0;
    }

private:
    /// Where the keys lead, if his guesses are right.
    [[nodiscard]] State foresee() const {
        State state = imagined_;
        for (const Key key : keys_) {
            if (state.outcome == Outcome::running) step(board_, state, key);
        }
        return state;
    }

    /// Half of this tick's budget may well find a plan from here. The other half is for safety.
    void begin_round() {
        has_plan_ = is_search_under_way_ = false;
        if (rounds_ >= options_.most_rounds) return;
        search_->start(imagined_, {.seed = random_.next(), .first_attempt = rounds_});
        if (search_->advance(options_.budget / 2) == SearchStatus::found) return adopt_plan();

        const Tick ticks = first_round_ticks << std::min(rounds_, most_doublings);
        search_->start(imagined_, {.seed = random_.next(), .ticks_to_last = ticks + safety_margin});
        const bool is_safe = search_->advance(options_.budget / 2) == SearchStatus::found;
        const std::vector<Key> keys = search_->keys();
        keys_.assign(keys.begin(), keys.end());
        keys_.resize(is_safe ? ticks : first_round_ticks, Key::none);
        round_seed_ = random_.next();
        ticks_thought_ = 0;
        ++rounds_;
    }

    void think() {
        if (!is_search_under_way_) {
            search_->start(foresee(), {.seed = round_seed_, .first_attempt = rounds_ - 1});
            search_->advance(ticks_thought_ * options_.budget);
            is_search_under_way_ = true;
        }
        ++ticks_thought_;
        if (search_->advance(options_.budget) == SearchStatus::found) adopt_plan();
    }

    void adopt_plan() {
        const std::vector<Key> plan = search_->keys();
        keys_.insert(keys_.end(), plan.begin(), plan.end());
        has_plan_ = true;
        rounds_ = 0;
    }

    Board board_;
    PlannerOptions options_;
    std::unique_ptr<Search> search_ = Search::on(board_);
    bool is_search_under_way_ = false;
    Key key_ = Key::none;  ///< For this tick.

    Random random_;
    /// The match with a generator of his own. Between ticks, it is what he expects to see next.
    State imagined_;
    std::deque<Key> keys_;   ///< One for each tick to come.
    bool has_plan_ = false;  ///< The keys win. Otherwise they keep him safe to the end of the round.
    std::int32_t rounds_ = 0;
    std::uint64_t round_seed_ = 0;
    Tick ticks_thought_ = 0;  ///< In this round.
};

}  // namespace

std::unique_ptr<session::Agent> make_planner(const Match& match, std::uint64_t seed, PlannerOptions options) {
    return std::make_unique<Planner>(match, seed, options);
}

}  // namespace foothold::runner
