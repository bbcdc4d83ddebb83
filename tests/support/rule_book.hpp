#pragma once
#include <array>
#include <cstdint>
#include <foothold/controller.hpp>
#include <optional>
#include <string_view>
#include <vector>

#include "support/maps.hpp"

namespace foothold::test {

inline constexpr std::array<std::string_view, 9> variants{"base",   "tall",       "wide",    "heavy",  "weak",
                                                          "coyote", "fixed-jump", "no-drop", "fragile"};

/// The published rules of the reference body and its variants, a pixel at a time, on a map of `# = ^ . S G`.
/// It shares no code with the library, so it can judge it. It is also a Controller, as a game's own would be.
class RuleBook {
public:
    struct State {
        std::int16_t x = 0;  ///< The left side; in quarter pixels for `heavy`.
        std::int16_t y = 0;  ///< The top.
        std::int8_t vx = 0;
        std::int8_t vy = 0;
        std::int8_t grace = 0;  ///< Coyote ticks left.
        enum : std::uint8_t { airborne, standing, dead } status = airborne;
    };

    RuleBook(const Map& map, std::string_view variant);

    [[nodiscard]] World world() const;
    [[nodiscard]] std::optional<State> place(Point feet) const;
    void step(State& state, Buttons buttons, Tick tick) const;
    [[nodiscard]] Pose read(const State& state) const;

    /// The least number of ticks from `S` to standing on `G`, by breadth-first search of every state.
    [[nodiscard]] std::optional<int> least_ticks() const;
    /// Every place where the body can come to stand from `feet`, by the same search.
    [[nodiscard]] std::vector<Box> reachable_ground(Point feet) const;
    /// Whether `inputs` end on the goal, alive.
    [[nodiscard]] bool accepts(std::span<const Buttons> inputs) const;

private:
    enum Fact : std::uint8_t { blocked = 1, on_one_way = 2, deadly = 4, at_goal = 8 };

    [[nodiscard]] bool is(Fact fact, int x, int y) const;
    [[nodiscard]] bool has_won(const State& state) const;
    void mark(Fact fact, int left, int top, int right, int bottom);
    template <class Visit>
    void search(State start, Visit visit) const;

    int units_;  ///< Of x in a pixel.
    int width_;  ///< In units.
    int height_;
    int jump_;
    int coyote_;
    bool cuts_jumps_;
    bool drops_;
    bool fragile_;
    int map_width_;  ///< In units.
    int map_height_;
    Point start_;
    std::vector<std::uint8_t> facts_;  ///< For each place of the box's top left corner.
};

}  // namespace foothold::test
