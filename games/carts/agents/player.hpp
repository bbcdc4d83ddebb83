#pragma once
#include <foothold/kit/show.hpp>

namespace foothold::carts {

/// Which of the optional arrows a player wants.
struct Arrows {
    bool to_rivals = true;
    bool to_items = false;
};

/// Turns a person's presses into a cart's buttons.
class Player final : public session::Agent {
public:
    [[nodiscard]] static std::vector<session::Control> controls();
    [[nodiscard]] static std::vector<session::Choice> preferences();

    Player(int seat, const session::Pad& pad, const session::Options& preferences);

    [[nodiscard]] session::Decision decide(const session::Match& match) override;
    [[nodiscard]] Arrows arrows() const { return {(arrows_ & 1U) == 0, (arrows_ & 2U) != 0}; }

private:
    int seat_;
    const session::Pad& pad_;
    bool points_;      ///< The four directions are ways to go, and not pedals and a wheel.
    unsigned arrows_;  ///< A place among that preference's values, which the arrows key steps through.
};

}  // namespace foothold::carts
