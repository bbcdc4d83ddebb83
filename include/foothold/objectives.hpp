#pragma once
#include <foothold/spatial_index.hpp>
#include <foothold/waypoints.hpp>
#include <set>
#include <span>
#include <utility>

/// Choosing what to go for. Lengths are in the units of the agent's Ways. docs/objectives.md is the guide.
namespace foothold::mind {

/// Small, since it is a place in a table.
using ObjectiveId = std::uint32_t;

/// Something that an agent can want, and gets by arriving.
struct Objective {
    static constexpr std::int32_t max_worth = 1'000'000;

    ObjectiveId id = 0;
    std::int32_t kind = 0;  ///< The game's own number for its type, from 0.
    Vec2 at;
    std::int32_t worth = 0;  ///< Such as a price. With 0, only an override leads to it.

    void transfer(Archive& archive) { archive("id", id, "kind", kind, "at", at, "worth", worth); }
};

/// All that there is to want, indexed by place and by kind. Any number of managers can share it.
class Objectives {
public:
    /// For a world from 0,0 to `size`.
    Objectives(Vec2 size, std::size_t expected) : index_(size, expected) {}

    /// Replaces any with the same id. Its worth is held between 0 and Objective::max_worth.
    void put(Objective objective);
    void remove(ObjectiveId id);

    /// Null if there is none. Valid until the next change.
    [[nodiscard]] const Objective* find(ObjectiveId id) const;
    /// These give them in the order of their ids.
    [[nodiscard]] std::vector<Objective> within(const Bounds& bounds) const;
    [[nodiscard]] std::vector<Objective> of_kind(std::int32_t kind) const;

private:
    SpatialIndex index_;
    std::vector<std::optional<Objective>> by_id_;
    std::set<std::pair<std::int32_t, ObjectiveId>> by_kind_;
};

/// A need that comes before any benefit, such as fuel. It begins when its gauge falls to the threshold, and
/// ends when the gauge is over twice that. Meanwhile the agent makes for the cheapest objective of one kind,
/// in view or not.
struct Override {
    std::int32_t kind = 0;
    std::int32_t threshold = 0;  ///< From 0.
};

/// What sets one character's choices apart. <foothold/kit/personality.hpp> reads it from a file.
struct Personality {
    static constexpr std::int32_t max_percent = 10'000;

    /// By kind: its benefit as a percentage of its worth. Kinds past the end have 100.
    std::vector<std::int32_t> liking;
    std::vector<Override> overrides;  ///< The first that holds is obeyed.
    std::int32_t commitment = 25;     ///< Another objective must be this many percent better than the chosen.
    std::int32_t wariness = 100;      ///< From 0 to 100: how much a rival's lead counts.
};

/// The agent or a rival, as it is now.
struct Mover {
    Vec2 at;
    Angle heading = 0;
    std::int32_t pace = 0;       ///< Its speed along the heading, as a percentage of its top speed.
    const Ways* ways = nullptr;  ///< Null for one that goes in straight lines.
};

struct Situation {
    std::int32_t tick = 0;
    Mover self;
    std::span<const Mover> rivals;         ///< Those out of view are ignored.
    std::span<const std::int32_t> gauges;  ///< One for each override. An override with none never holds.
    std::span<const std::int32_t> unwanted_kinds;  ///< Of no use just now, as to one whose hands are full.
};

struct ManagerOptions {
    std::int32_t period = 60;  ///< Ticks from one look to the next.
    /// The same for checking whether a rival will get to its choice sooner, in which case it looks again.
    std::int32_t glance = 10;
    /// Of `managers` that share a period, this one has that turn, so that their looks are spread evenly.
    std::int32_t turn = 0;
    std::int32_t managers = 1;

    Vec2 view{240, 135};  ///< Half of what a player would see, about the agent.
    std::int32_t view_angle =
        half_turn;  ///< To either side of the heading, for a player who sees only ahead.
    /// The budget of a look: it asks each mover's Ways about this many at most, the best by straight line.
    std::int32_t most_candidates = 16;

    // The ground that the agent loses against one already at top speed the right way.
    std::int32_t starting_loss = 0;  ///< By starting from rest.
    std::int32_t turning_loss = 0;   ///< By turning right round on the spot.
    std::int32_t braking_loss = 0;   ///< Besides, by doing so from top speed.
};

/// How one objective was weighed.
struct Candidate {
    Objective objective;
    std::int64_t benefit = 0;   ///< Worth times liking, so in hundredths.
    std::int32_t distance = 0;  ///< By path.
    std::int32_t factor = 100;  ///< For speed and heading, in percent.
    std::int64_t cost = 0;      ///< Distance times factor.
    std::int32_t chance = 100;  ///< In percent: what is left of the benefit after allowing for rivals.
    std::int32_t rival = -1;    ///< The place in Situation::rivals of the one that took the most off; or -1.
    bool was_chosen = false;    ///< Before this look, so that commitment counts for it.
    std::int64_t appeal = 0;    ///< Benefit times chance and commitment, over cost. Only the order matters.

    void transfer(Archive& archive);
};

/// Picks the objective with the best benefit over cost.
class Manager {
public:
    /// Values out of range count as the nearest that is in it.
    explicit Manager(Personality personality, ManagerOptions options = {});

    /// Call it every tick. It looks on its turn, and sooner if its choice has gone or is being lost to a
    /// rival, or if an override has begun or ended. It is true if it looked.
    bool update(const Objectives& objectives, const Situation& now);

    /// Null if nothing is worth going for. It is kept even when it passes out of view.
    [[nodiscard]] const Objective* choice() const {
        return candidates_.empty() ? nullptr : &candidates_[0].objective;
    }
    /// All that the last look weighed and found a way to, the best first.
    [[nodiscard]] std::span<const Candidate> candidates() const { return candidates_; }
    /// The place in Personality::overrides of the one that it obeys.
    [[nodiscard]] std::optional<int> overridden_by() const;

    [[nodiscard]] const Personality& personality() const { return personality_; }
    [[nodiscard]] const ManagerOptions& options() const { return options_; }

    /// For one with the same personality and options. Any bytes are safe.
    void transfer(Archive& archive);

private:
    [[nodiscard]] std::int32_t pressing_override(std::span<const std::int32_t> gauges) const;
    [[nodiscard]] std::vector<Candidate> shortlist(const Objectives& objectives, const Situation& now) const;
    void look(const Objectives& objectives, const Situation& now);

    Personality personality_;
    ManagerOptions options_;
    bool has_looked_ = false;
    std::int32_t override_ = -1;
    std::vector<Candidate> candidates_;
};

}  // namespace foothold::mind
