#include <fmt/format.h>

#include <array>
#include <foothold/check.hpp>

#include "harness.hpp"
#include "peers/plain_search.hpp"
#include "support/bodies.hpp"
#include "support/maps.hpp"

namespace foothold::bench {
namespace {

constexpr int maps_of_each_kind = 8;             ///< The peer takes over a second a map.
constexpr std::uint64_t first_seed = 1'000'000;  ///< Beyond those of the tests.
constexpr int rounds = 3;

/// The built-in body as a game's own controller would be: no key, no limits, and no word on which buttons
/// matter.
struct Undeclared {
    using State = BodyState;
    Body body;

    [[nodiscard]] World world() const { return {.bounds = body.world().bounds}; }
    [[nodiscard]] std::optional<State> place(Point feet) const { return body.place(feet); }
    void step(State& state, Buttons buttons, Tick tick) const { body.step(state, buttons, tick); }
    [[nodiscard]] Pose read(const State& state) const { return body.read(state); }
};

double mean_seconds_of(const Work& work) {
    return seconds_of([&] {
               for (int round = 0; round < rounds; ++round) work();
           }) /
           rounds;
}

}  // namespace

Rows check_rows() {
    const BodySpec body = test::reference_body();
    const std::string peer = "plain breadth-first search";
    const std::string all = fmt::format("{} maps of 40x32, half impossible", 2 * maps_of_each_kind);
    Row verdict{"check: verdict and proof", peer, 700, {}, all};
    Row whole{"check: with all findings", peer, 150, {}, all};
    Row own{"check: a game's own controller",
            peer,
            200,
            {},
            fmt::format("the {} that can be finished", maps_of_each_kind)};

    // The first of each kind that the generator gives, with nothing picked or left out.
    std::array<int, 2> wanted{maps_of_each_kind, maps_of_each_kind};
    for (std::uint64_t seed = first_seed; wanted[0] > 0 || wanted[1] > 0; ++seed) {
        const Level level = test::level_of(test::random_map(seed, 40, 32));
        const bool passes = check(body, level, {.findings = false}).verdict == Verdict::pass;
        if (wanted[static_cast<int>(passes)]-- <= 0) continue;

        const auto expect = [&](const Report& report, Verdict otherwise) {
            require_same_answers(report.verdict == (passes ? Verdict::pass : otherwise),
                                 fmt::format("the verdict on map {}", seed));
        };
        const double for_verdict =
            mean_seconds_of([&] { expect(check(body, level, {.findings = false}), Verdict::impossible); });
        const double for_whole = mean_seconds_of([&] { expect(check(body, level), Verdict::impossible); });
        const double for_own = mean_seconds_of([&] {
            const CheckOptions options{.max_steps = passes ? 0 : 200'000, .findings = false};
            expect(check(Undeclared{Body(body, level)}, level.course, options), Verdict::unknown);
        });
        // Last, since whatever allocates next pays for tidying up the peer's millions of freed nodes.
        const double for_peer = seconds_of([&] {
            require_same_answers(finishes_by_plain_search(body, level) == passes,
                                 fmt::format("the verdict on map {}", seed));
        });
        verdict.times += {for_verdict, for_peer};
        whole.times += {for_whole, for_peer};
        if (passes) own.times += {for_own, for_peer};
    }
    return {verdict, whole, own};
}

}  // namespace foothold::bench
