#pragma once
#include <algorithm>
#include <bit>
#include <cstdlib>
#include <vector>

#include "runner/rules/state.hpp"

/// What makes two states the same to a search, and what makes one seem new.
namespace foothold::runner {

/// Folds small numbers into a hash. Each may be negative, and counts by its low 16 bits.
[[nodiscard]] constexpr std::uint64_t mix(std::uint64_t hash, int a, int b = 0, int c = 0, int d = 0) {
    const auto bits = [](int part) -> std::uint64_t { return static_cast<std::uint16_t>(part); };
    hash = (hash ^ (bits(a) | bits(b) << 16U | bits(c) << 32U | bits(d) << 48U)) * golden_ratio;
    return hash ^ hash >> 29U;
}

template <class S>
[[nodiscard]] std::uint64_t hash_of_gold(const S& state) {
    std::uint64_t hash = 0;
    for (const Marks& marks : state.cells) hash = (std::rotl(hash, 23) ^ marks.gold) * golden_ratio;
    return scramble(hash);
}

/// States that differ only by a few ticks on a timer, or by a guard's stride, have the same one.
template <class S>
[[nodiscard]] std::uint64_t likeness_of(const S& state, std::uint64_t gold_hash) {
    constexpr int timer_grain = 16;
    constexpr int offset_grain = 12;
    const Runner& runner = state.runners[0];
    std::uint64_t hash = mix(gold_hash, runner.x, runner.y, runner.dx);
    for (const Guard& guard : state.guards) {
        const int waited = guard.is_waiting() ? 1 + (state.tick - guard.since) / timer_grain : 0;
        hash = mix(hash, guard.x, guard.y, guard.dx / offset_grain * 8 + guard.dy / offset_grain,
                   waited * 64 + guard.carry);
    }
    for (const Hole& hole : state.holes)
        hash = mix(hash, hole.x, hole.y, (state.tick - hole.opened) / timer_grain);
    return scramble(hash);
}

/// Counts how often a search has seen each of a few features of a state, so that it can favour the rare.
class Novelty {
public:
    /// Each feature includes the runner's cell. Each number grows by 4 as its count doubles.
    struct Staleness {
        int holes = 0;   ///< Of the holes near him.
        int scene = 0;   ///< Of those holes together with the guards near him.
        int guards = 0;  ///< Of the guard, near or far, whose cell is the rarest.
    };

    void clear() { counts_.assign(std::size_t{1} << table_bits, 0); }

    /// States are counted apart if they differ in `context`.
    template <class S>
    [[nodiscard]] Staleness note(const S& state, std::uint64_t context) {
        constexpr int near_hole = 4;
        constexpr int near_guard = 3;
        const Runner& runner = state.runners[0];
        const auto gap = [&](const auto& other) {
            return std::max(std::abs(other.x - runner.x), std::abs(other.y - runner.y));
        };
        // Sums, so that the order of holes and guards does not matter.
        const std::uint64_t place = mix(context, runner.x, runner.y);
        std::uint64_t holes = place;
        for (const Hole& hole : state.holes)
            holes += gap(hole) <= near_hole ? mix(place, hole.x, hole.y, -1) : 0;
        std::uint64_t scene = holes + 1;
        int rarest = state.guards.empty() ? 0 : INT16_MAX;
        for (const Guard& guard : state.guards) {
            const std::uint64_t pair = mix(place, guard.x, guard.y, guard.is_waiting(), guard.carry > 0);
            scene += gap(guard) <= near_guard ? pair : 0;
            rarest = std::min(rarest, count(pair));
        }
        return {count(holes), count(scene), rarest};
    }

private:
    /// Features may share a count, which only makes one of them seem less new.
    static constexpr unsigned table_bits = 19;

    int count(std::uint64_t feature) {
        std::uint16_t& seen = counts_[feature * golden_ratio >> (64 - table_bits)];
        if (seen < UINT16_MAX) ++seen;
        const int doublings = static_cast<int>(std::bit_width(seen)) - 1;
        return 4 * doublings + (seen * 4 >> doublings) - 4;
    }

    std::vector<std::uint16_t> counts_;
};

}  // namespace foothold::runner
