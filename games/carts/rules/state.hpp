#pragma once
#include <foothold/random.hpp>

#include "carts/rules/discs.hpp"

namespace foothold::carts {

/// A command is a set of these.
namespace button {
inline constexpr Command throttle = 1;
inline constexpr Command brake = 2;  ///< At rest, it reverses.
inline constexpr Command left = 4;
inline constexpr Command right = 8;
inline constexpr Command use = 16;
inline constexpr int commands = 32;
}  // namespace button

inline constexpr Tick countdown = 3 * second;

// Fuel burns by the tick.
inline constexpr std::int32_t idle_burn = 3;
inline constexpr std::int32_t driving_burn = 4;
inline constexpr std::int32_t full_tank = 60 * second * driving_burn;
inline constexpr std::int32_t low_fuel = full_tank / 4;

inline constexpr Tick boost_ticks = 100;
inline constexpr Tick spin_ticks = 54;
inline constexpr Tick fuse_ticks = 45;
inline constexpr Tick peel_ticks = 10 * second;
inline constexpr Tick longest_restock = 8 * second;

enum class Fate : std::uint8_t { shopping, checked_out, stranded };

struct Cart : Disc {
    Angle heading = 0;
    std::int32_t swing = 0;  ///< How far it turned in the last tick.
    std::int32_t fuel = full_tank;
    std::int32_t haul = 0;  ///< In dollars.
    std::int32_t items = 0;
    Ware held = Ware::none;
    Tick boost = 0;  ///< Ticks left, as is `spin`.
    Tick spin = 0;
    Fate fate = Fate::shopping;
    Tick finished = 0;
    std::int32_t jolt = 0;  ///< The speed of the last tick's hardest knock.
    std::uint8_t rammed =
        0;  ///< A bit for each cart that it ran into, or that ran into it, in the last tick.

    [[nodiscard]] bool is_shopping() const { return fate == Fate::shopping; }
    [[nodiscard]] std::int32_t score() const { return fate == Fate::checked_out ? haul : 0; }
    /// Below 0 in reverse.
    [[nodiscard]] std::int32_t forward_speed() const {
        return static_cast<std::int32_t>(dot(velocity, step_along(heading, tile)) / tile);
    }

    void transfer(Archive& archive) {
        archive("at", at, "velocity", velocity, "heading", heading, "swing", swing, "fuel", fuel, "haul",
                haul, "items", items, "held", held, "boost", boost, "spin", spin, "fate", fate, "finished",
                finished, "jolt", jolt, "rammed", rammed);
    }
};

/// One that has left its stack.
struct Can : Disc {
    std::int32_t height = 0;  ///< It and `rise` are only drawn: nothing else depends on them.
    std::int32_t rise = 0;
    Angle tumble = 0;  ///< 0 is upright.

    void transfer(Archive& archive) {
        archive("at", at, "velocity", velocity, "height", height, "rise", rise, "tumble", tumble);
    }
};

/// A bomb that has been dropped, or one of the peels that it bursts into.
struct Banana : Disc {
    Tick life = 0;  ///< Ticks left.
    bool is_bomb = false;

    void transfer(Archive& archive) {
        archive("at", at, "velocity", velocity, "life", life, "is_bomb", is_bomb);
    }
};

struct State {
    Tick tick = 0;
    Random random{0};
    std::vector<Cart> carts;             ///< By seat.
    std::vector<Ware> stock;             ///< By spot.
    std::vector<Tick> restock;           ///< By spot: the ticks until an empty one is filled.
    std::vector<std::uint8_t> standing;  ///< By stack: 1 while it lies dormant.
    std::vector<Can> cans;               ///< Those of each fallen stack, in the order in which they fell.
    std::vector<Banana> bananas;

    void transfer(Archive& archive) {
        archive("tick", tick, "random", random, "carts", carts, "stock", stock, "restock", restock,
                "standing", standing, "cans", cans, "bananas", bananas);
    }
};

/// What a race's setup fixes.
struct Race {
    Shop shop;
    std::vector<std::size_t> cast;  ///< By seat: a place in `characters`.

    [[nodiscard]] const Character& character(std::size_t seat) const { return characters[cast[seat]]; }
    [[nodiscard]] Build build(std::size_t seat) const { return {cart_radius, 35, character(seat).mass}; }
};

}  // namespace foothold::carts
