#pragma once
#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <foothold/geometry.hpp>
#include <foothold/random.hpp>
#include <vector>

namespace foothold::bench {

/// The world of `scripts/bench script`: a square of cells with scattered walls, a player who roams it, and
/// monsters that pass through each other. The VM and both peers call these same functions.
class Arena {
public:
    static constexpr int side = 128;
    static constexpr int sight = 40;  ///< In cells each way, as on a screen that follows the player.

    Arena(int monsters, std::uint64_t seed);

    [[nodiscard]] std::uint32_t monsters() const { return static_cast<std::uint32_t>(bodies_.size()); }
    /// Moves the player.
    void begin_tick();

    // Each test gives what its instruction leaves in the register.
    [[nodiscard]] bool range(std::uint32_t monster) const {
        const Cell gap = gap_of(bodies_[monster]);
        return std::max(std::abs(gap.x), std::abs(gap.y)) > sight;
    }
    [[nodiscard]] bool search(std::uint32_t monster) const { return is_open(bodies_[monster], ahead); }
    [[nodiscard]] bool search_left(std::uint32_t monster) const { return is_open(bodies_[monster], left); }
    [[nodiscard]] bool search_right(std::uint32_t monster) const { return is_open(bodies_[monster], right); }
    [[nodiscard]] bool verify_l(std::uint32_t monster) const {
        return along(gap_of(bodies_[monster]), bodies_[monster].heading + left) <= 0;
    }
    [[nodiscard]] bool verify_f(std::uint32_t monster) const {
        return along(gap_of(bodies_[monster]), bodies_[monster].heading) <= 0;
    }
    [[nodiscard]] bool type(std::uint32_t monster) const {
        return along(gap_of(bodies_[monster]), player_.heading) >= 0;
    }

    void move(std::uint32_t monster) { step(bodies_[monster], ahead); }
    void step_left(std::uint32_t monster) { step(bodies_[monster], left); }
    void step_right(std::uint32_t monster) { step(bodies_[monster], right); }
    void turn_left(std::uint32_t monster) { turn(bodies_[monster], left); }
    void turn_right(std::uint32_t monster) { turn(bodies_[monster], right); }
    void fire(std::uint32_t monster) { ++shots_[monster]; }

    bool operator==(const Arena&) const = default;

private:
    // Headings and turns are in quarters, clockwise.
    static constexpr std::size_t ahead = 0;
    static constexpr std::size_t right = 1;
    static constexpr std::size_t left = 3;
    // Both go round twice, so that they take a heading plus a turn.
    static constexpr std::array<int, 8> strides{1, side, -1, -side, 1, side, -1, -side};
    static constexpr std::array<Cell, 8> ways{
        {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

    struct Body {
        std::uint16_t cell = 0;
        std::uint16_t heading = 0;

        bool operator==(const Body&) const = default;
    };

    /// From it to the player.
    [[nodiscard]] Cell gap_of(Body body) const {
        return {player_.cell % side - body.cell % side, player_.cell / side - body.cell / side};
    }
    [[nodiscard]] static int along(Cell gap, std::size_t heading) {
        return gap.x * ways[heading].x + gap.y * ways[heading].y;
    }
    [[nodiscard]] bool is_open(const Body& body, std::size_t quarters) const {
        return is_open_[body.cell + strides[body.heading + quarters]];
    }
    void step(Body& body, std::size_t quarters) const {
        body.cell += strides[body.heading + quarters] * static_cast<int>(is_open(body, quarters));
    }
    static void turn(Body& body, std::size_t quarters) { body.heading = (body.heading + quarters) % 4; }

    std::array<bool, std::size_t{side} * side> is_open_{};  ///< Row by row. The border is all wall.
    std::vector<Body> bodies_;
    std::vector<std::uint32_t> shots_;
    Body player_;
    Random random_;
};

}  // namespace foothold::bench
