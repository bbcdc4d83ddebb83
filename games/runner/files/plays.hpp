#pragma once
#include "runner/rules/draws.hpp"

/// The plays format: a level's name, the runner's keys, the draws, and what came of them. See
/// docs/runner-files.md.
namespace foothold::runner {

inline constexpr Tick max_play_ticks = 10'000'000;  ///< Five days at normal speed.

/// One key, for one tick or more.
struct Press {
    Key key = Key::none;
    Tick ticks = 0;

    bool operator==(const Press&) const = default;
};

struct Ending {
    Outcome outcome = Outcome::running;
    Tick ticks = 0;
    std::int32_t score = 0;

    bool operator==(const Ending&) const = default;
};

struct Play {
    std::string name;
    std::string level;
    Ending result;  ///< As it claims.
    std::vector<Press> keys;
    Draws draws;

    bool operator==(const Play&) const = default;
};

/// From a key for each tick.
[[nodiscard]] std::vector<Press> presses_of(std::span<const Key> keys);
/// As plays and traces spell it: "run", "won" or "dead".
[[nodiscard]] std::string_view word_for(Outcome outcome);

/// At least one. It checks their form, and not that they are true.
[[nodiscard]] formats::Result<std::vector<Play>> parse_plays(const formats::Source& source);
[[nodiscard]] std::string plays_text_of(std::span<const Play> plays);

}  // namespace foothold::runner
