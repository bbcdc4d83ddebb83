#pragma once
#include <cstdint>
#include <foothold/kit/game.hpp>

namespace foothold::runner {

using session::Outcome;
using session::Tick;

/// In the units of an actor's offset.
inline constexpr int cell_width = 40;
inline constexpr int cell_height = 44;
inline constexpr int stride_across = 8;
inline constexpr int stride_down = 9;

inline constexpr Tick dig_ticks = 11;
inline constexpr Tick rebirth_ticks = 8;
/// A guard who takes gold keeps it for this many cells.
inline constexpr int least_carry = 12;
inline constexpr int most_carry = 37;

/// A seat's command. A guard given `none` decides by the rules, and one told to dig stands still.
enum class Key : session::Command { none, left, right, up, down, dig_left, dig_right };
/// In the order of Key, as plays and traces spell them.
inline constexpr std::string_view key_letters = "NLRUDZX";

enum class Way : std::uint8_t { stay, left, right, up, down, fall };

/// What an actor last did. Each is its letter in a trace.
enum class Action : char {
    standing = 'S',
    left = 'L',
    right = 'R',
    up = 'U',
    down = 'D',
    falling = 'F',
    grabbed_rope = 'G',
    digging_left = 'Z',  ///< Only for the start of the dig; see Runner::dig_side.
    digging_right = 'X',
    held = 'H',      ///< A guard, in a hole.
    climbing = 'C',  ///< Out of it.
    reborn = 'B',
};

struct Actor {
    std::int16_t x = 0;  ///< His cell.
    std::int16_t y = 0;
    std::int16_t dx = 0;  ///< From its centre, by up to half a cell.
    std::int16_t dy = 0;
    Action action = Action::standing;

    [[nodiscard]] Cell cell() const { return {x, y}; }
    void transfer(Archive& archive) { archive("x", x, "y", y, "dx", dx, "dy", dy, "action", action); }
    bool operator==(const Actor&) const = default;
};

enum class Fate : std::uint8_t { alive, caught, buried };

struct Runner : Actor {
    Fate fate = Fate::alive;
    std::int16_t dig_side = 0;  ///< -1 or 1 while he digs, and else 0.
    Tick dig_began = 0;         ///< 0 unless he is digging.

    [[nodiscard]] bool is_alive() const { return fate == Fate::alive; }
    [[nodiscard]] Cell dig_target() const { return {x + dig_side, y + 1}; }
    void transfer(Archive& archive) {
        Actor::transfer(archive);
        archive("fate", fate, "dig_side", dig_side, "dig_began", dig_began);
    }
    bool operator==(const Runner&) const = default;
};

struct Guard : Actor {
    /// Above 0, he has gold and keeps it for that many more cells. At -1 he has just dropped it.
    std::int16_t carry = 0;
    std::int16_t hole_x = 0;  ///< The hole that he is climbing out of; 0 at other times.
    std::int16_t hole_y = 0;
    Tick since = 0;  ///< When he became held or reborn; 0 at other times.

    /// He is held or being reborn, and lets his turns pass.
    [[nodiscard]] bool is_waiting() const { return action == Action::held || action == Action::reborn; }
    /// He is still in the row of his hole, and can only go up.
    [[nodiscard]] bool is_climbing_out() const { return action == Action::climbing && y == hole_y; }
    void transfer(Archive& archive) {
        Actor::transfer(archive);
        archive("carry", carry, "hole_x", hole_x, "hole_y", hole_y, "since", since);
    }
    bool operator==(const Guard&) const = default;
};

struct Hole {
    std::int16_t x = 0;
    std::int16_t y = 0;
    Tick opened = 0;

    void transfer(Archive& archive) { archive("x", x, "y", y, "opened", opened); }
    bool operator==(const Hole&) const = default;
};

}  // namespace foothold::runner
