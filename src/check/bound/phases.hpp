#pragma once
#include <cstdint>
#include <foothold/body.hpp>
#include <span>
#include <vector>

#include <foothold/search/flat_index.hpp>

namespace foothold {

/// The built-in body's vertical motion through empty air, as a graph. A phase is a state without its place
/// and sideways speed. The graph is found by running the body's own rules, a phase at a time as it is asked
/// for.
class Phases {
public:
    using Id = std::uint32_t;

    /// One tick.
    struct Edge {
        Id next = 0;    ///< If nothing is in the way.
        Id bumped = 0;  ///< If a ceiling is.
        int dy = 0;     ///< Whole pixels that the feet move down.
        bool rises = false;
        bool fatal = false;     ///< Landing in this tick kills.
        bool may_drop = false;  ///< Down may be held.
        bool leaps = false;     ///< A jump starts.
    };

    struct Phase {
        BodyState state;
        bool is_junction = false;  ///< Many flights lead here, at the same heights.
        bool is_terminal = false;  ///< Falling at full speed.
        std::uint32_t first_edge = 0;
        std::uint32_t edge_count = 0;

        [[nodiscard]] bool is_between() const { return state.y_fraction != 0; }
    };

    static constexpr Id standing = 0;
    static constexpr Id holding = 1;
    static constexpr Id let_go = 2;  ///< At rest in mid-air, with every jump in hand.

    explicit Phases(const BodySpec& spec);

    [[nodiscard]] Id phase_of(BodyState state);
    [[nodiscard]] Id thrown_at(Fixed speed);
    /// The start of a jump that is faster than the body's own, before gravity.
    [[nodiscard]] Id leaping_at(Fixed speed);

    /// Both are valid until the next call of a function that is not const.
    [[nodiscard]] const Phase& operator[](Id id) const { return phases_[id]; }
    [[nodiscard]] std::span<const Edge> edges(Id id) {
        if (phases_[id].edge_count == 0) find_edges(id);
        return {edges_.data() + phases_[id].first_edge, phases_[id].edge_count};
    }

private:
    void find_edges(Id id);
    Id junction(const BodyState& state);

    const BodySpec& spec_;
    FlatIndex index_;
    std::vector<Phase> phases_;
    std::vector<Edge> edges_;
};

}  // namespace foothold
