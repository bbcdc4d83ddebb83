#include <gtest/gtest.h>

#include <map>

#include "runner/rules/yard.hpp"

namespace foothold::runner {
namespace {

/// The chase and the survey a cell at a time, straight from the rules. It shares only the marks with the
/// engine.
class PlainGuard {
public:
    PlainGuard(const Layout& layout, const World<const State>& world, const Guard& guard)
        : layout_(layout), world_(world), guard_(guard), runner_(world.state().runners[0]) {}

    [[nodiscard]] bool chases() const {
        if (guard_.y != runner_.y || runner_.action == Action::falling) return false;
        for (int x = guard_.x; x != runner_.x; x += x < runner_.x ? 1 : -1) {
            const int y = guard_.y;
            if (!is_bottom(y) && !is(x, y, "H-") && !is(x, y + 1, "#@H-$") &&
                !world_.shows_guard(world_.spot(x, y + 1)))
                return false;
        }
        return true;
    }

    [[nodiscard]] int end_of_span(int side) const {
        const int y = guard_.y;
        for (int x = guard_.x + side;; x += side) {
            if (x < 0 || x == layout_.width || world_.shows_wall(world_.spot(x, y))) return x - side;
            const bool shows_hold = is(x, y, "H-") && !world_.is_occupied(world_.spot(x, y));
            if (!shows_hold && !is_bottom(y) && !is(x, y + 1, "#@H")) return x;
        }
    }

    [[nodiscard]] std::vector<Probe> probes() const {
        std::vector<Probe> probes;
        for (int x = end_of_span(-1); x <= end_of_span(1); ++x) {
            if (int y = guard_.y; !is_floored(x, y)) {
                while (!is_floored(x, y) && !(y >= runner_.y && has_side_exit(x, y) && !is(x, y, ".S"))) ++y;
                probes.push_back({x, Way::down, y, rate(x, y)});
            }
            if (is(x, guard_.y, "H")) {
                int y = std::max(guard_.y - 1, 0);
                while (y > 0 && is(x, y, "H") && !(y <= runner_.y && has_side_exit(x, y))) --y;
                probes.push_back({x, Way::up, y, rate(x, y)});
            }
        }
        return probes;
    }

    [[nodiscard]] Way surveyed() const {
        std::map<std::pair<Rating, int>, Way> ranked;
        for (const Probe& probe : probes()) {
            if (probe.column == guard_.x) ranked[{probe.rating, probe.way == Way::down ? 0 : 1}] = probe.way;
            if (probe.column < guard_.x) ranked[{probe.rating, 2}] = Way::left;
            if (probe.column > guard_.x) ranked[{probe.rating, 3}] = Way::right;
        }
        return ranked.empty() ? Way::stay : ranked.begin()->second;
    }

private:
    [[nodiscard]] bool is(int x, int y, std::string_view symbols) const {
        if (x < 0 || x >= layout_.width || y >= layout_.height) return false;
        char symbol = tile_symbols[static_cast<std::size_t>(layout_.at(x, y))];
        if (symbol == '$' || symbol == '0' || symbol == '&') symbol = '.';
        if (symbol == 'S' && world_.state().gold_left == 0) symbol = 'H';
        if (world_.has_gold(world_.spot(x, y))) symbol = '$';
        return symbols.find(symbol) != std::string_view::npos;
    }
    [[nodiscard]] bool is_bottom(int y) const { return y == layout_.height - 1; }
    [[nodiscard]] bool is_floored(int x, int y) const { return is_bottom(y) || is(x, y + 1, "#@"); }
    [[nodiscard]] bool has_side_exit(int x, int y) const {
        return is(x - 1, y, "-") || is(x + 1, y, "-") || is(x - 1, y + 1, "#@H") || is(x + 1, y + 1, "#@H");
    }
    [[nodiscard]] Rating rate(int x, int y) const {
        if (y == runner_.y) return {Band::runners_row, std::abs(x - guard_.x)};
        return {y < runner_.y ? Band::above_runner : Band::below_runner, std::abs(y - runner_.y)};
    }

    const Layout& layout_;
    const World<const State>& world_;
    const Guard& guard_;
    const Runner& runner_;
};

/// Gives what decided, so that the test can see that it met each.
Motive expect_plain_reasoning(const Layout& layout, const World<const State>& world, const Guard& guard) {
    const Pursuit pursuit(world, guard);
    const Reasoning reasoning = pursuit.decide();
    if (reasoning.motive != Motive::chase && reasoning.motive != Motive::survey) return reasoning.motive;
    const PlainGuard plain(layout, world, guard);
    EXPECT_EQ(reasoning.motive == Motive::chase, plain.chases());
    if (reasoning.motive == Motive::chase) return reasoning.motive;

    EXPECT_EQ(reasoning.span.left, plain.end_of_span(-1));
    EXPECT_EQ(reasoning.span.right, plain.end_of_span(1));
    EXPECT_EQ(reasoning.way, plain.surveyed());
    const std::vector<Probe> probes = plain.probes();
    EXPECT_TRUE(pursuit.probes(reasoning.span) == probes);
    EXPECT_EQ(std::ranges::count(probes, reasoning.best), probes.empty() ? 0 : 1);
    for (const Probe& probe : probes) EXPECT_FALSE(probe.rating < reasoning.best.rating);
    return reasoning.motive;
}

TEST(Pursuit, ReasonsAsThePlainRulesDoOnBoardsOfAnySize) {
    Random random(1);
    std::map<Motive, int> met;
    for (int round = 0; round < 60; ++round) {
        for (const int width : {1, 5, 28, 31, 32, 33, 64, 130}) {
            const Layout layout = random_layout(random, width, random.between(1, 12));
            auto [board, state] = load({"random", text_of(layout)}, round).value();
            for (int burst = 0; burst < 25 && state.outcome == Outcome::running; ++burst) {
                for (const Guard& guard : state.guards)
                    ++met[expect_plain_reasoning(layout, {board, state}, guard)];
                ASSERT_FALSE(HasFailure()) << "tick " << state.tick << " of\n" << text_of(layout);
                const auto key = static_cast<Key>(random.below(key_letters.size()));
                for (int i = 0; i < 9 && state.outcome == Outcome::running; ++i) step(board, state, key);
            }
        }
    }
    EXPECT_GT(met[Motive::chase], 500);
    EXPECT_GT(met[Motive::survey], 5000);
}

TEST(Pursuit, PrefersTheRunnersRowEvenOverAHundredColumnsAway) {
    const std::string floor(150, '.');
    const Yard yard("$." + floor + ". " + "H0" + floor + ". " + "@@" + std::string(150, '@') + "H " + "&." +
                    floor + "H");
    EXPECT_EQ(yard.points(0, Way::up), 100 + 3);
    EXPECT_EQ(yard.reasoning().best.rating, (Rating{Band::runners_row, 151}));
    EXPECT_EQ(yard.reasoning().way, Way::right);
}

TEST(Pursuit, NamesTheFirstGapThatStopsAChase) {
    const Yard yard(R"(
        0......&.....0$
        @@.@.@@@@@.@.@@
        ...............)");
    EXPECT_EQ(yard.reasoning(0).chase, Chase::gap);
    EXPECT_EQ(yard.reasoning(0).gap_column, 2);
    EXPECT_EQ(yard.reasoning(1).gap_column, 12);
}

}  // namespace
}  // namespace foothold::runner
