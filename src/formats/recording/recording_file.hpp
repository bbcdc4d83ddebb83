#pragma once
#include <foothold/controller.hpp>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <foothold/kit/input.hpp>

/// A recording is a CSV file with a header and a row for each tick; docs/fit.md lists the columns.
namespace foothold::formats {

inline constexpr std::size_t max_recorded_ticks = 1'000'000;

/// One row.
struct Sample {
    double x = 0;  ///< In the game's own units and directions.
    double y = 0;
    Buttons buttons = 0;  ///< Only left, right and jump.
    std::optional<bool> on_ground;
    bool after_gap = false;  ///< The row before it is not of the tick before.
    int line = 0;
};

struct Recording {
    std::string file;
    std::vector<Sample> samples;
};

/// Each of `renames` is "ROLE=HEADING", such as "jump=Btn A", for a column whose heading is not obvious.
[[nodiscard]] Result<Recording> parse_recording(const Source& source,
                                                std::span<const std::string> renames = {});

}  // namespace foothold::formats
