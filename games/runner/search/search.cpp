#include "runner/search/search.hpp"

#include <foothold/search/flat_index.hpp>
#include <foothold/search/open_list.hpp>

#include "runner/search/guide.hpp"
#include "runner/search/moves.hpp"
#include "runner/search/novelty.hpp"
#include "runner/search/reach.hpp"

namespace foothold::runner {
namespace {

/// How one attempt ranks states. The first attempt's is for a tidy play, and later ones care only for a win.
struct Temper {
    int distance = 8;
    Novelty::Staleness staleness{5, 3, 3};
    bool is_tidy = true;            ///< Time and digs count against a state.
    bool tells_gold_apart = false;  ///< Novelty is counted for each set of gold, and not just each amount.
    bool trusts_map = true;         ///< It drops a state that has put more out of reach.

    [[nodiscard]] int weigh(Novelty::Staleness stale) const {
        return staleness.holes * stale.holes + staleness.scene * stale.scene +
               staleness.guards * stale.guards;
    }

    static Temper drawn(Random& random) {
        return {.distance = random.between(3, 12),
                .staleness = {random.between(3, 8), random.between(1, 5), random.between(3, 8)},
                .is_tidy = false,
                .tells_gold_apart = random.percent(50),
                .trusts_map = random.percent(85)};
    }
};

/// A move from a state that has been expanded. Its own state is played again if its turn comes, so that the
/// many which never have a turn take little memory.
struct Lead {
    std::uint32_t parent = 0;
    Move move;
    std::uint16_t ado = 0;  ///< The digs on the way from the root; in lasting, the steps too.
};

/// The leads that have the same amount of gold left.
struct Tier {
    OpenList<Lead> leads;
    std::int64_t turns = 0;
};

template <class S>
class BestFirst final : public Search {
public:
    explicit BestFirst(const Board& board) : board_(board), guide_(board) {}

    void start(const State& root, const SearchOptions& options) override {
        if constexpr (std::is_same_v<S, State>) {
            root_ = root;
        } else {
            root_ = *compact(board_, root);
        }
        options_ = options;
        random_ = Random(options.seed);
        attempt_ = options.first_attempt;
        work_ = granted_ = 0;
        out_of_reach_ = guide_.outlook(World(board_, root_)).out_of_reach;
        cut_off_ = cut_off_in(root_);
        begin_attempt(attempt_ == 0 || is_lasting() ? Temper{} : Temper::drawn(random_));
        if (root_.outcome != Outcome::running)
            status_ = root_.outcome == Outcome::won ? SearchStatus::found : SearchStatus::exhausted;
    }

    SearchStatus advance(Work budget) override {
        granted_ += budget;
        while (status_ == SearchStatus::searching && work_ < granted_) {
            if (nodes_.size() >= most_nodes_) {
                ++attempt_;
                begin_attempt(Temper::drawn(random_));
            } else if (nodes_.empty()) {
                expand({});
            } else if (Tier* tier = next_tier()) {
                ++tier->turns;
                expand(tier->leads.pop().second);
            } else if (temper_.trusts_map) {
                temper_.trusts_map = false;
                begin_attempt(temper_);
            } else {
                status_ = SearchStatus::exhausted;
            }
        }
        return status_;
    }

    [[nodiscard]] std::vector<Key> keys() const override {
        std::vector<Move> moves{best_.move};
        for (std::uint32_t node = best_.parent; node != 0; node = nodes_[node].lead.parent)
            moves.push_back(nodes_[node].lead.move);
        std::vector<Key> keys;
        S state = root_;
        moves.emplace_back();
        for (; !moves.empty(); moves.pop_back())
            play_move(board_, state, moves.back(), [&](Key key) { keys.push_back(key); });
        return keys;
    }

    [[nodiscard]] Work work() const override { return work_; }

private:
    struct Node {
        S state;
        Lead lead;
    };

    [[nodiscard]] bool is_lasting() const { return options_.ticks_to_last > 0; }

    /// It costs too much to ask of every lead, so it is asked of those that have a turn.
    [[nodiscard]] int cut_off_in(S& state) const {
        if constexpr (std::is_same_v<S, ClassicState>) return count_cut_off(World(board_, state));
        return 0;
    }

    void begin_attempt(Temper temper) {
        constexpr std::size_t first_nodes = 4000;
        const std::size_t node_bytes =
            sizeof(Node) + (std::is_same_v<S, State> ? board_.words() * sizeof(Marks) : 0);
        const std::size_t room = std::max<std::size_t>(options_.most_bytes / node_bytes, 2);
        most_nodes_ = is_lasting() ? room : std::min(room, first_nodes << std::clamp(attempt_, 0, 16));
        temper_ = temper;
        nodes_.clear();
        nodes_.reserve(room);
        tiers_.clear();
        seen_ = {};
        novelty_.clear();
        best_ = {};
        best_merit_ = 0;
        turns_left_ = 0;
        status_ = SearchStatus::searching;
    }

    /// The tier that has had the least of its share. The more gold is taken, the larger the share.
    Tier* next_tier() {
        constexpr int turns_in_a_row = 8;
        if (turns_left_-- > 0 && !tiers_[tier_].leads.empty()) return &tiers_[tier_];
        std::int64_t least = INT64_MAX;
        std::int64_t rank = 0;
        for (std::size_t i = tiers_.size(); i-- > 0;) {
            if (tiers_[i].leads.empty()) continue;
            ++rank;
            const std::int64_t used = (tiers_[i].turns + 2 * turns_in_a_row) * rank * rank;
            if (used >= least) continue;
            least = used;
            tier_ = i;
        }
        turns_left_ = turns_in_a_row;
        return rank == 0 ? nullptr : &tiers_[tier_];
    }

    void play(S& state, Move move) {
        // On a large board, copying and judging a state outweigh its ticks.
        constexpr int words_for_a_tick = 8;
        work_ += board_.words() / words_for_a_tick + 1;
        play_move(board_, state, move, [&](Key) { ++work_; });
    }

    void expand(Lead lead) {
        const auto parent = static_cast<std::uint32_t>(nodes_.size());
        nodes_.push_back({parent == 0 ? root_ : nodes_[lead.parent].state, lead});
        S& state = nodes_.back().state;
        play(state, lead.move);
        if (temper_.trusts_map && cut_off_in(state) > cut_off_) return;
        for (Move move : all_moves) {
            if ((is_dig(move.key) && !options_.may_dig) || !is_worth_trying(World(board_, state), move.key))
                continue;
            if (move.key != Key::none && move.key != lead.move.key) move.wait_ticks = options_.hesitation;
            child_ = state;
            play(child_, move);
            const bool is_ado = is_lasting() ? move.key != Key::none : is_dig(move.key);
            consider(child_, {parent, move, static_cast<std::uint16_t>(lead.ado + (is_ado ? 1 : 0))});
            if (status_ == SearchStatus::found) return;
        }
    }

    void consider(const S& state, Lead lead) {
        const World world(board_, state);
        if (state.outcome == Outcome::won) return finish(lead);
        if (state.outcome == Outcome::lost || is_walled_in(world)) return;

        const Tick elapsed = state.tick - root_.tick;
        const std::uint64_t gold = hash_of_gold(state);
        // To one who would last, the same scene at a later time is progress.
        const std::uint64_t likeness = likeness_of(state, is_lasting() ? mix(gold, elapsed / 16) : gold);
        if (!seen_.number(likeness).second) return;
        const Outlook outlook = guide_.outlook(world);
        if (temper_.trusts_map && outlook.out_of_reach > out_of_reach_) return;
        if (is_lasting() && elapsed >= options_.ticks_to_last) return finish(lead);

        const int taken = root_.gold_left - state.gold_left;
        const int merit = is_lasting() ? elapsed : taken;
        if (merit > best_merit_) {
            best_merit_ = merit;
            best_ = lead;
        }
        const Novelty::Staleness stale =
            novelty_.note(state, temper_.tells_gold_apart ? gold : mix(0, taken));
        const std::size_t tier = is_lasting() ? 0 : taken;
        if (tier >= tiers_.size()) {
            tiers_.resize(tier + 1);
            turns_left_ = 0;
        }
        tiers_[tier].leads.push(temper_.weigh(stale) + cost_of(lead, elapsed, outlook), lead);
    }

    /// Its priority, novelty apart. One who would last does best to stand still.
    [[nodiscard]] int cost_of(Lead lead, Tick elapsed, Outlook outlook) const {
        if (is_lasting()) return 2 * (options_.ticks_to_last - elapsed) + 16 * lead.ado;
        return temper_.distance * outlook.distance + (temper_.is_tidy ? 6 * lead.ado + elapsed / 16 : 0);
    }

    void finish(Lead lead) {
        best_ = lead;
        status_ = SearchStatus::found;
    }

    const Board& board_;
    Guide guide_;

    S root_;
    SearchOptions options_;
    Random random_{0};
    int out_of_reach_ = 0;  ///< From the root, as is the next.
    int cut_off_ = 0;
    Work work_ = 0;
    Work granted_ = 0;
    SearchStatus status_ = SearchStatus::exhausted;

    // The attempt in progress.
    int attempt_ = 0;
    Temper temper_;
    std::size_t most_nodes_ = 0;
    std::vector<Node> nodes_;  ///< The first is the root, once the runner has a choice.
    std::vector<Tier> tiers_;  ///< By the gold taken since the root.
    std::size_t tier_ = 0;
    int turns_left_ = 0;  ///< For that tier.
    KeyNumbers seen_;
    Novelty novelty_;
    Lead best_;
    int best_merit_ = 0;
    S child_;  ///< Kept, so that a roomy one is allocated once.
};

}  // namespace

std::unique_ptr<Search> Search::on(const Board& board) {
    if (fits_compact(board)) return std::make_unique<BestFirst<ClassicState>>(board);
    return std::make_unique<BestFirst<State>>(board);
}

}  // namespace foothold::runner
