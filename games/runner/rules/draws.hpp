#pragma once
#include <vector>

#include "runner/rules/world.hpp"

namespace foothold::runner {

/// The random draws of a recorded play, each kind in the order of use.
struct Draws {
    std::vector<int> carry;
    std::vector<Cell> birth;

    bool operator==(const Draws&) const = default;
};

/// How far a play has got through its draws.
struct DrawsUsed {
    std::uint32_t carry = 0;
    std::uint32_t birth = 0;

    void transfer(Archive& archive) { archive("carry", carry, "birth", birth); }
};

/// Feeds a step its draws. Where they have run out or one cannot be used, the state's own generator stands
/// in.
template <class S>
class Dealer : public Witness {
public:
    /// All three must outlive it. `state` is the one that is stepped.
    Dealer(const Board& board, const S& state, const Draws& draws, DrawsUsed used = {})
        : board_(board), state_(state), draws_(draws), used_(used) {}

    int draw_carry(int drawn) override {
        const std::size_t index = used_.carry++;
        return deal(draws_.carry, index, drawn,
                    [](int carry) { return carry >= least_carry && carry <= most_carry; });
    }

    Cell draw_birth(Cell drawn) override {
        const std::size_t index = used_.birth++;
        return deal(draws_.birth, index, drawn, [&](Cell cell) {
            const World world(board_, state_);
            return board_.holds(cell.x, cell.y) && world.is_free(world.spot(cell));
        });
    }

    /// It counts on past the end of the draws.
    [[nodiscard]] DrawsUsed used() const { return used_; }
    /// Whether the generator has ever stood in.
    [[nodiscard]] bool has_misdealt() const { return has_misdealt_; }

private:
    template <class Draw>
    Draw deal(const std::vector<Draw>& draws, std::size_t index, Draw drawn, auto is_usable) {
        if (index < draws.size() && is_usable(draws[index])) return draws[index];
        has_misdealt_ = true;
        return drawn;
    }

    const Board& board_;
    const S& state_;
    const Draws& draws_;
    DrawsUsed used_;
    bool has_misdealt_ = false;
};

/// As the options "carry" and "birth" of a setup, which hold numbers with spaces between them.
[[nodiscard]] session::Options options_of(const Draws& draws);
[[nodiscard]] formats::Result<Draws> draws_of(const session::Options& options);

}  // namespace foothold::runner
