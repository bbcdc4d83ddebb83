#pragma once
#include <foothold/assembler.hpp>

#include "maze/rules/state.hpp"

namespace foothold::maze {

/// All that a setup fixes.
struct Rules {
    /// The options are "script", the text of a behaviour for every monster; "peaceful", for no monsters; and
    /// "learning", which may be "off".
    [[nodiscard]] static formats::Result<Rules> of(const session::Setup& setup);

    [[nodiscard]] State first_state(std::uint64_t seed) const;
    void step(State& state, Order order) const;

    [[nodiscard]] std::int32_t score_of(const State& state) const;
    [[nodiscard]] std::optional<session::Trouble> broken_invariant(const State& state) const;

    Board board;
    std::size_t gems = 0;
    std::array<std::vector<Vec2>, breeds.size()> homes;  ///< By breed, as is `scripts`.
    std::array<std::shared_ptr<const mind::Assembly>, breeds.size()> scripts;
    bool learns = true;
};

void reseed(State& state, std::uint64_t seed);

/// The text of a breed's own script.
[[nodiscard]] std::string_view behaviour_of(const Breed& breed);

/// Such as "in a dead end".
[[nodiscard]] std::string place_of(const Board& board, Vec2 cell);

}  // namespace foothold::maze
