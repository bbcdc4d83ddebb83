#pragma once
#include <foothold/behaviour.hpp>
#include <foothold/random.hpp>

#include "maze/rules/board.hpp"

namespace foothold::maze {

using session::Outcome;
using session::Tick;

inline constexpr int tick_rate = 24;
inline constexpr Tick last_tick = tick_rate * 60 * 60 * 24;  ///< A play that lasts a day is lost.

/// A cell's side in units. A place in units is that of a thing's middle, and that of cell c is c *
/// cell_units.
inline constexpr int cell_units = 12;
inline constexpr int player_speed = 3;  ///< In units a tick.
inline constexpr int player_step_ticks = cell_units / player_speed;
/// Scripts run once in a beat, and a monster's steps are spread over it.
inline constexpr int beat_ticks = 6;

inline constexpr int most_hearts = 3;
inline constexpr int most_sparks = 3;
inline constexpr int recharge_ticks = 3 * tick_rate;
inline constexpr int grace_ticks = 2 * tick_rate;
inline constexpr int banished_beats = 20;

[[nodiscard]] constexpr Vec2 nearest_cell(Vec2 at) {
    return (at + Vec2{cell_units, cell_units} * 3 / 2) / cell_units - Vec2{1, 1};
}

/// Which way the player took at a fork. WATCH leaves these numbers in the register.
enum class Choice : std::uint8_t { leftmost, rightmost, none };

struct Player {
    Vec2 at;  ///< In units.
    Heading heading = Heading::down;
    std::uint8_t hearts = most_hearts;
    std::uint8_t sparks = most_sparks;
    std::uint8_t recharge = 0;  ///< Ticks towards the next spark.
    std::uint8_t cooldown = 0;  ///< Ticks until he can throw again.
    std::uint8_t grace = 0;     ///< Ticks for which nothing can hurt him.

    [[nodiscard]] Vec2 cell() const { return nearest_cell(at); }
    [[nodiscard]] bool is_on_cell() const { return at == cell() * cell_units; }
    /// The cell that he is on, or else the one that he is walking into.
    [[nodiscard]] Vec2 next_cell() const {
        const Vec2 near = cell();
        return dot(at - near * cell_units, step_of(heading)) > 0 ? near + step_of(heading) : near;
    }

    void transfer(Archive& archive) {
        archive("at", at, "heading", heading, "hearts", hearts, "sparks", sparks, "recharge", recharge,
                "cooldown", cooldown, "grace", grace);
    }
};

struct Monster {
    /// Its cells as the beat began, after one step, and after two. Its script sees it at the last.
    Vec2 from;
    Vec2 via;
    Vec2 cell;
    Heading heading = Heading::down;
    std::uint8_t sleep = 0;  ///< Beats until it wakes. Until then it is at home, and harmless.
    bool has_fired = false;  ///< In this beat.
    Choice noticed = Choice::none;
    Random random{0};  ///< Its own, so that no monster's turn depends on another's.

    /// In units.
    [[nodiscard]] Vec2 at(Tick tick) const {
        const int way = ((tick + beat_ticks - 1) % beat_ticks + 1) * cell_units / beat_ticks;
        if (via == cell) return from * cell_units + (via - from) * way;
        const int first_way = std::min(2 * way, cell_units);
        return from * cell_units + (via - from) * first_way + (cell - via) * (2 * way - first_way);
    }

    void transfer(Archive& archive) {
        archive("from", from, "via", via, "cell", cell, "heading", heading, "sleep", sleep, "has_fired",
                has_fired, "noticed", noticed, "random", random);
    }
};

/// The monsters of one breed, with their minds in the same order.
struct Pack {
    std::vector<Monster> monsters;
    mind::Troop troop;

    void transfer(Archive& archive) { archive("monsters", monsters, "troop", troop); }
};

struct Shot {
    static constexpr std::uint8_t players = breeds.size();

    Vec2 at;  ///< In units.
    Heading heading = Heading::up;
    std::uint8_t owner = players;  ///< A breed, or `players`.

    /// In units a tick.
    [[nodiscard]] int speed() const { return owner == players ? 8 : 6; }

    void transfer(Archive& archive) { archive("at", at, "heading", heading, "owner", owner); }
};

/// What last hurt the player.
struct Wound {
    std::uint8_t breed = 0;
    bool is_shot = false;

    void transfer(Archive& archive) { archive("breed", breed, "is_shot", is_shot); }
};

struct State {
    Tick tick = 0;
    Outcome outcome = Outcome::running;
    std::int32_t banished = 0;  ///< Monsters hit by a spark.
    std::int32_t wounds = 0;
    Wound last_wound;
    Player player;
    std::vector<Vec2> gems;  ///< The cells of those that are left, as with `hearts`.
    std::vector<Vec2> hearts;
    std::vector<Shot> shots;
    std::array<Pack, breeds.size()> packs;

    void transfer(Archive& archive) {
        archive("tick", tick, "outcome", outcome, "banished", banished, "wounds", wounds, "last_wound",
                last_wound, "player", player, "gems", gems, "hearts", hearts, "shots", shots, "packs", packs);
    }
};

/// What the player does in a tick.
struct Order {
    static constexpr int commands = 10;

    std::optional<Heading> heading;  ///< With none he walks on to the next cell, and stops.
    bool throws = false;

    /// 0 is no heading and 1 to 4 are up, right, down and left; 5 more throws a spark.
    [[nodiscard]] static Order of(session::Command command) {
        return {command % 5 == 0 ? std::nullopt : std::optional(headings[command % 5 - 1]), command >= 5};
    }
    [[nodiscard]] session::Command command() const {
        return static_cast<session::Command>((heading ? static_cast<int>(*heading) + 1 : 0) +
                                             (throws ? 5 : 0));
    }
};

}  // namespace foothold::maze
