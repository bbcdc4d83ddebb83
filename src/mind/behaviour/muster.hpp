#pragma once
#include <array>
#include <foothold/behaviour.hpp>

namespace foothold::mind {

/// Sorts a slice of a troop by the line at which each monster resumes. Programs have few such lines, so it
/// makes a pass for each, on many monsters at a time. That is several times faster than a counting sort,
/// whose counters wait on each other.
class Muster {
public:
    /// More would spread the decoding of an instruction further, but leave the cache.
    static constexpr std::size_t max_monsters = 4096;
    /// Lines that are a multiple of this apart share a bin, which bounds the passes.
    static constexpr std::size_t bins = 128;

    /// `minds` are those of the monsters from `first` on, and may change afterwards.
    Muster(std::span<const Mind> minds, Monster first);

    /// The monsters of the next bin in rising order, without the paused; empty after the last. Valid until
    /// the next call.
    [[nodiscard]] std::span<Monster> next_bin();

private:
    Monster first_;
    std::size_t count_;  ///< Rounded up to whole blocks.
    std::uint8_t bin_;
    std::array<std::uint8_t, max_monsters> keys_;  ///< Each monster's bin, or more than any if it is paused.
    std::array<Monster, max_monsters> monsters_;
};

}  // namespace foothold::mind
