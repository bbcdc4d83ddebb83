#include <fmt/format.h>

#include <algorithm>
#include <foothold/check.hpp>
#include <foothold/walk.hpp>

#include "harness.hpp"
#include "support/bodies.hpp"
#include "support/maps.hpp"
#include "support/rule_book.hpp"

namespace foothold::bench {
namespace {

constexpr int maps_for_each_body = 200;
constexpr std::uint64_t first_seed = 700'000;  // Far from those of the tests.

struct Tally {
    int walks = 0;
    int arrivals = 0;
    int refusals = 0;
    int leaps = 0;
    int landings = 0;

    void add(const Walk& walked) {
        ++walks;
        arrivals += static_cast<int>(walked.outcome == WalkOutcome::arrived);
        refusals += static_cast<int>(walked.outcome == WalkOutcome::refused);
        leaps += static_cast<int>(walked.leaps.size());
        landings += static_cast<int>(std::ranges::count(walked.leaps, true, &Leap::landed));
    }
    [[nodiscard]] std::string outcomes() const {
        return fmt::format("{} maps: {} arrived, {} refused, {} stuck or dead", walks, arrivals, refusals,
                           walks - arrivals - refusals);
    }
};

Row share_row(std::string name, std::string of, int part, int whole, double target, const std::string& work) {
    return {.name = std::move(name),
            .peer = std::move(of),
            .target = target,
            .work = fmt::format("{:.2f}% of {}; {}", 100.0 * part / whole, whole, work),
            .untimed_ratio = static_cast<double>(part) / whole};
}

}  // namespace

Rows walk_rows() {
    Rows rows;
    Tally exact;
    Tally lagging;
    Tally heavier;
    Tally lighter;
    std::uint64_t seed = first_seed;
    for (const std::string_view variant : test::variants) {
        const BodySpec body = test::reference_body(variant);
        Tally own;
        while (own.walks < maps_for_each_body) {
            const Level level = test::level_of(test::random_map(seed++, 40, 32));
            // A pass has a replay, and the check agrees with exhaustive search on these maps.
            if (check(body, level, {.findings = false}).verdict != Verdict::pass) continue;
            const Walk walked = walk(body, body, level);
            own.add(walked);
            exact.add(walked);
            // Each map has one of the three disturbances.
            const int turn = own.walks % 3;
            const BodySpec truth = test::with_gravity(body, turn == 0 ? 1 : turn == 1 ? 1.03 : 0.97);
            (turn == 0   ? lagging
             : turn == 1 ? heavier
                         : lighter)
                .add(walk(body, truth, level, {.lag = turn == 0 ? 1 : 0}));
        }
        rows.push_back(share_row(fmt::format("arrives: {}", variant), "maps that can be finished",
                                 own.arrivals, own.walks, 0, own.outcomes()));
    }
    rows.push_back(share_row("arrives", "maps that can be finished", exact.arrivals, exact.walks, 0.95,
                             exact.outcomes()));
    rows.push_back(share_row("arrives or refuses", "maps that can be finished",
                             exact.arrivals + exact.refusals, exact.walks, 1, exact.outcomes()));
    const auto add_landings = [&](std::string_view when, const Tally& tally, double target) {
        rows.push_back(share_row(fmt::format("lands: {}", when), "leaps taken", tally.landings, tally.leaps,
                                 target, tally.outcomes()));
    };
    add_landings("true body", exact, 1);
    add_landings("one tick of lag", lagging, 0.99);
    add_landings("gravity 3% more", heavier, 0.99);
    add_landings("gravity 3% less", lighter, 0.99);
    return rows;
}

}  // namespace foothold::bench
