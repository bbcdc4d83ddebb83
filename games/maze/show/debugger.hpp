#pragma once
#include <foothold/kit/show.hpp>

#include "maze/rules/rules.hpp"
#include "maze/show/pictures.hpp"

namespace foothold::maze {

struct MonsterId {
    std::size_t breed = 0;
    mind::Monster index = 0;
};

/// In the order of Inspection::subjects.
[[nodiscard]] std::vector<MonsterId> monsters_in(const State& state);

/// The habit that a monster has rewritten its script to count on, if it has.
[[nodiscard]] std::optional<Side> learned_habit(const State& state, MonsterId id);

[[nodiscard]] std::vector<session::Switch> debug_switches();

/// What goes on in one monster's mind.
class Debugger {
public:
    /// `before_beat` is the state in which the scripts last ran, if that is known. The monster's turn is
    /// played again in a copy of it, so the rules keep no trace.
    Debugger(const Rules& rules, const State& state, const State* before_beat, MonsterId id);

    [[nodiscard]] std::vector<session::Readout> readouts() const;
    /// `at` is where the monster is drawn.
    void draw(scene::Figures& figures, const Layout& layout, Point at, std::uint32_t switches) const;

private:
    [[nodiscard]] session::Readout summary() const;
    [[nodiscard]] session::Readout listing() const;
    [[nodiscard]] session::Readout senses() const;
    [[nodiscard]] std::string text_at(mind::Line line) const;

    const Rules& rules_;
    const State& state_;
    MonsterId id_;
    const Monster& monster_;
    const mind::Troop& troop_;
    const mind::Assembly& script_;
    std::vector<mind::Step> trace_;
};

}  // namespace foothold::maze
