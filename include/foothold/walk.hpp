#pragma once
#include <cstdint>
#include <foothold/body.hpp>
#include <foothold/level.hpp>
#include <foothold/nav.hpp>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace foothold {

enum class WalkOutcome : std::uint8_t {
    arrived,  ///< The true body reached a goal unhurt, by the rule of replay().
    refused,  ///< The agent will not go, and the body is safely at rest; or the walk could not begin.
    stuck,    ///< It went on trying for a long time without getting anywhere new.
    died,
};

[[nodiscard]] std::string_view name_of(WalkOutcome outcome);

struct WalkOptions {
    int lag = 0;  ///< Ticks for which buttons are held back, up to max_lag_ticks. The agent is not told.
    Temperament temperament;
    NavigatorOptions navigator;
    /// Finishes the map before the first tick, as a loading screen would. Otherwise the agent waits for it.
    bool prepares = true;
    /// Called in each tick, once the agent has chosen its buttons. May be empty.
    std::function<void(const Navigator&, Tick)> watch;
};

/// A jump or a fall that the agent meant to make.
struct Leap {
    Tick tick = 0;  ///< Of the take-off.
    Point from;     ///< The feet.
    Point heading;  ///< Where the agent said that they would end.
    /// They came to the floor of that place before the agent changed its mind.
    bool landed = false;
};

struct Walk {
    WalkOutcome outcome = WalkOutcome::refused;
    std::string reason;            ///< One line for people; never empty.
    std::vector<Buttons> inputs;   ///< What the true body got in each tick. After `arrived`, a proof for it.
    std::vector<Status> statuses;  ///< The agent's, in each tick.
    std::vector<Pose> route;       ///< At the start and after each tick. Empty if it could not begin.
    std::vector<Leap> leaps;
    std::int64_t work = 0;  ///< The navigator's, in all ticks, in the units of its budget.
};

/// Sends one live agent from the course's start to any of its goals. It plans with `planned`, and its buttons
/// go to `truth`. The two have the same type of state, and may be one. The same inputs always give the same
/// walk.
[[nodiscard]] Walk walk(const AnyController& planned, const AnyController& truth, const Course& course,
                        const WalkOptions& options = {});

/// The same for built-in bodies.
[[nodiscard]] Walk walk(const BodySpec& planned, const BodySpec& truth, const Level& level,
                        const WalkOptions& options = {});

}  // namespace foothold
