#pragma once
#include <array>
#include <cstdint>
#include <span>

#include "nav/map/graph.hpp"

namespace foothold::live {

/// A move that has gone wrong for one agent.
struct Setback {
    enum class Cause : std::uint8_t {
        missed,        ///< The body did not land where the rehearsal did.
        missed_tight,  ///< The same, for a leap that had too little slack to be worth another try.
        refused,       ///< It does not work in rehearsal, or the body makes no headway with it.
        no_touch,      ///< It cannot lean or jump into its destination from `from`. `to` is the same.
    };

    Place from;
    Place to;
    float radius = 0;  ///< It stands for all leaps whose ends are this near. With 0, for that move alone.
    Tick when = 0;
    std::uint8_t tries = 0;
    Cause cause = Cause::missed;

    [[nodiscard]] bool covers(const Node& start, const Node& end) const;
    /// A miss gets three tries. The other causes would only come out the same.
    [[nodiscard]] bool is_ban() const { return cause != Cause::missed || tries >= 3; }
    void transfer(Archive& archive) { archive(from, to, radius, when, tries, cause); }
};

/// An agent's memory of what has failed. It is bounded, so an agent cannot go on trying for ever.
class Setbacks {
public:
    /// True if that makes it a ban.
    bool add(const Node& from, const Node& to, Setback::Cause cause, float radius, Tick now);
    /// After a move has worked.
    void forgive(const Node& from, const Node& to);
    /// Each of these is true if it lifted a ban.
    bool forget_near(const Box& area);
    bool forget_before(Tick tick);
    void clear() { count_ = 0; }

    [[nodiscard]] bool is_empty() const { return count_ == 0; }
    [[nodiscard]] bool bans(const Node& from, const Node& to) const;
    /// A quick test: false if no move from or to this node is banned.
    [[nodiscard]] bool may_ban(const Node& node) const;
    /// The body is then not quite what is rehearsed, and no other tight leap is worth trying.
    [[nodiscard]] bool has_missed_a_tight_leap() const;
    [[nodiscard]] bool has_bans() const { return latest_ban() != nullptr; }
    /// Null if there is none.
    [[nodiscard]] const Setback* latest_ban() const;
    /// It has no room for another, and so gives up.
    [[nodiscard]] bool is_full_of_bans() const;

    void transfer(Archive& archive);

private:
    [[nodiscard]] std::span<const Setback> all() const { return std::span(setbacks_).first(count_); }
    template <class Test>
    bool forget_if(Test test);

    std::uint8_t count_ = 0;
    std::array<Setback, 12> setbacks_;  ///< Oldest first.
};

}  // namespace foothold::live
