#include "runner/show/explanation.hpp"

#include <fmt/format.h>

#include <array>
#include <tuple>

namespace foothold::runner {
namespace {

using View = World<const State>;

bool is_across(Way way) {
    return way == Way::left || way == Way::right;
}

/// Puts a decision into words. It decides nothing: it only looks for what would surprise a player.
class Narrator {
public:
    Narrator(const View& world, const Guard& guard, const Reasoning& reasoning, std::span<const Probe> probes)
        : world_(world),
          guard_(guard),
          runner_(world.state().policy.target(world.state(), guard)),
          reasoning_(reasoning),
          best_(reasoning.best),
          probes_(probes),
          way_(name_of(reasoning.way)) {}

    [[nodiscard]] std::string sentence() const {
        switch (reasoning_.motive) {
            case Motive::climbing_out:
                return "He is climbing out of a hole, and can only go up." + log_jam();
            case Motive::gravity:
                return "Nothing holds him up, so he falls.";
            case Motive::chase:
                return fmt::format("The runner is along his row with footing all the way, so he chases {}.",
                                   way_) +
                       unseen_by_chase() + log_jam();
            default:
                return why_no_chase() + survey();
        }
    }

private:
    [[nodiscard]] std::string unseen_by_chase() const {
        const int side = step_of(reasoning_.way).x;
        for (int x = guard_.x + side; (runner_.x - x) * side > 0; x += side) {
            const Spot spot = world_.spot(x, guard_.y);
            const Spot below = world_.below(spot);
            if (world_.shows_wall(spot) || world_.is(&Terrain::false_brick, spot))
                return " False wall: a chase looks only at the footing, so he does not see the wall between "
                       "them.";
            if (world_.is(&Terrain::brick, below) && !world_.is_blocked(below))
                return " A hole still counts as brick, so he does not see the one ahead.";
        }
        return {};
    }

    [[nodiscard]] std::string why_no_chase() const {
        if (reasoning_.chase == Chase::runner_falling) return "A falling runner is not chased. ";
        return reasoning_.chase == Chase::gap ? "A gap in the footing stops the chase. " : "";
    }

    [[nodiscard]] std::string survey() const {
        if (best_.way == Way::stay) return "No way leads up or down from his floor, so he stays.";
        const int columns = std::abs(best_.column - guard_.x);
        const std::string trip = columns == 0 ? fmt::format("Going {} from here", way_)
                                              : fmt::format("The {} {} to his {}", kind_of(best_),
                                                            counted(columns, "column"), way_);
        return fmt::format("{} ends {} and rates {}, {}.", trip, end_of(best_), best_.rating.points(),
                           probes_.size() == 1 ? "his only way" : "the best") +
               tie() + fleeing() + ladder_loop() + false_exit() + log_jam();
    }

    [[nodiscard]] std::string_view kind_of(const Probe& probe) const {
        const Spot top = world_.spot(probe.column, guard_.y);
        return probe.way == Way::up || world_.is(&Terrain::ladder, world_.below(top)) ? "ladder" : "drop";
    }

    [[nodiscard]] int side_of(int column) const {
        return (column > guard_.x ? 1 : 0) - (column < guard_.x ? 1 : 0);
    }

    /// The best, and then the nearest, of the probes that pass a test; null if none does.
    [[nodiscard]] const Probe* best_of(auto passes) const {
        const auto rank = [&](const Probe& probe) {
            return std::tuple(probe.rating.band, probe.rating.distance, std::abs(probe.column - guard_.x));
        };
        const Probe* best = nullptr;
        for (const Probe& probe : probes_) {
            if (passes(probe) && (best == nullptr || rank(probe) < rank(*best))) best = &probe;
        }
        return best;
    }

    /// Only a tie with a probe that would send him another way decides anything.
    [[nodiscard]] std::string tie() const {
        const Probe* rival = best_of([&](const Probe& probe) {
            return probe.rating == best_.rating && probe != best_ &&
                   (probe.column == guard_.x || side_of(probe.column) != side_of(best_.column));
        });
        if (rival == nullptr) return {};
        int tied = 0;
        bool is_one_kind = true;
        for (const Probe& probe : probes_) {
            if (probe.rating != best_.rating) continue;
            ++tied;
            is_one_kind = is_one_kind && kind_of(probe) == kind_of(best_);
        }
        const std::string equals = fmt::format(
            "{} rate {}", counted(tied, is_one_kind ? kind_of(best_) : "way"), best_.rating.points());
        if (rival->column == guard_.x) return fmt::format(" {}; down wins a tie with up.", equals);
        if (best_.column == guard_.x) return fmt::format(" {}; his own column wins a tie.", equals);
        const bool is_nearer = rival->column - guard_.x < guard_.x - best_.column;
        return fmt::format(" Left first: {}, and left wins a tie{}.", equals,
                           is_nearer ? " though one on the right is nearer" : "");
    }

    [[nodiscard]] std::string fleeing() const {
        const int towards = side_of(runner_.x);
        if (towards == 0 || side_of(best_.column) != -towards || best_.rating.band != Band::above_runner)
            return {};
        const Probe* rival = best_of([&](const Probe& probe) { return side_of(probe.column) == towards; });
        if (rival == nullptr || rival->rating.band != Band::below_runner) return {};
        return fmt::format(
            " Fleeing: the way towards the runner ends below him and rates {}, and any row above beats any "
            "below.",
            rival->rating.points());
    }

    /// Asks what he would decide from the next cell.
    [[nodiscard]] std::string ladder_loop() const {
        if (is_across(reasoning_.way)) return {};
        Guard later = guard_;
        later.y = static_cast<std::int16_t>(guard_.y + step_of(reasoning_.way).y);
        later.dy = 0;
        if (!world_.board().holds(later.x, later.y) || world_.shows_wall(world_.spot(later))) return {};
        const Reasoning next = Pursuit(world_, later).decide();
        if (next.motive != Motive::survey || next.way != (reasoning_.way == Way::up ? Way::down : Way::up))
            return {};
        return fmt::format(" Ladder loop: one row on, going {} rates best ({}), so he will turn back.",
                           name_of(next.way), next.best.rating.points());
    }

    /// A probe that stopped part of the way along a ladder, where he could not step off.
    [[nodiscard]] std::string false_exit() const {
        const Spot end = world_.spot(best_.column, best_.end_row);
        if (!world_.is(&Terrain::ladder, end) || !world_.is(&Terrain::side_exit, end)) return {};
        if (best_.way == Way::down ? world_.is(&Terrain::floored, end) : best_.end_row == 0) return {};
        for (const int side : {-1, 1}) {
            const Spot next = world_.spot(best_.column + side, best_.end_row);
            if (!world_.shows_wall(next) &&
                (world_.is(&Terrain::firm_below, next) || world_.is(&Terrain::rope, next)))
                return {};
        }
        return " False wall: he takes the face of the wall there for a way off the ladder.";
    }

    [[nodiscard]] std::string log_jam() const {
        const Cell step = step_of(reasoning_.way);
        return world_.shows_guard(world_.spot(guard_.x + step.x, guard_.y + step.y))
                   ? " Log jam: another guard is in his way, and he looks for no other."
                   : "";
    }

    const View& world_;
    const Guard& guard_;
    const Runner& runner_;
    const Reasoning& reasoning_;
    const Probe& best_;
    std::span<const Probe> probes_;
    std::string_view way_;
};

}  // namespace

Explanation explain(const View& world, const Guard& guard) {
    if (guard.is_waiting()) {
        const std::string wait = counted(ticks_to_wait(world.state(), guard), "tick");
        return {.sentence = guard.action == Action::held
                                ? fmt::format("He is held in a hole, and starts to climb in {}.", wait)
                                : fmt::format("He is being reborn, and is harmless for {}.", wait)};
    }
    const Pursuit pursuit(world, guard);
    const Reasoning reasoning = pursuit.decide();
    std::vector<Probe> probes =
        reasoning.motive == Motive::survey ? pursuit.probes(reasoning.span) : std::vector<Probe>{};
    std::string sentence = Narrator(world, guard, reasoning, probes).sentence();
    return {reasoning, std::move(probes), std::move(sentence)};
}

std::string_view name_of(Way way) {
    constexpr std::array<std::string_view, 6> names{"stay", "left", "right", "up", "down", "fall"};
    return names[static_cast<std::size_t>(way)];
}

Tick ticks_to_wait(const State& state, const Guard& guard) {
    return guard.since + (guard.action == Action::held ? state.policy.held_ticks : rebirth_ticks) -
           state.tick;
}

Tick ticks_to_close(const State& state, const Hole& hole) {
    return hole.opened + state.policy.hole_ticks - state.tick;
}

Cell step_of(Way way) {
    constexpr std::array<Cell, 6> steps{{{0, 0}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}, {0, 1}}};
    return steps[static_cast<std::size_t>(way)];
}

std::string counted(int count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string end_of(const Probe& probe) {
    if (probe.rating.band == Band::runners_row) return "in the runner's row";
    return fmt::format("{} {} the runner", counted(probe.rating.distance, "row"),
                       probe.rating.band == Band::above_runner ? "above" : "below");
}

}  // namespace foothold::runner
