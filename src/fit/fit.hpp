#pragma once
#include <cstdint>
#include <foothold/body.hpp>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/recording/recording_file.hpp"

/// Derives the built-in body's settings from recorded play; docs/fit.md says how.
namespace foothold::fit {

/// The point of the box that a recording follows.
enum class Anchor : std::uint8_t { feet, centre, top_left, bottom_left };

struct Options {
    int width = 0;  ///< Of the box, in pixels.
    int height = 0;
    int tick_rate = BodySpec{}.tick_rate;
    double scale = 1;  ///< Pixels in one of the recordings' units.
    /// The RMS error in pixels above which a fit is poor. The default is a quarter of the width.
    std::optional<double> tolerance;
    /// Where the recordings were made, if that is known. The last two matter only with it.
    const Level* level = nullptr;
    Anchor anchor = Anchor::feet;
    /// The level's pixel at the recordings' 0,0. The default is its top left corner, or bottom left if y is
    /// up.
    std::optional<Point> origin;
};

/// Lines of a recording.
struct Stretch {
    std::string file;
    int first_line = 0;
    int last_line = 0;
};

/// How far the fitted body strays from the recorded one, in pixels, when it starts each stretch in the same
/// place.
struct Errors {
    int stretches = 0;
    int ticks = 0;  ///< Without those in which both stand still.
    double rms = 0;
    double worst = 0;
    Stretch worst_stretch;
};

struct Accuracy {
    Errors jumps;  ///< Each from take-off to landing. Falls count too.
    Errors runs;   ///< Each up to a second on the ground.
    /// Left out, as the speed changed in a way that no button or surface explains.
    std::vector<Stretch> unexplained;
};

/// A setting that the recordings leave open.
struct Unshown {
    std::string_view key;     ///< As a body file spells it, such as "fall.max_speed".
    std::string_view advice;  ///< What to record.
};

struct Fit {
    BodySpec body;
    Accuracy accuracy;
    std::vector<std::string> assumptions;  ///< What was worked out about the recordings, a line each.
    std::vector<Unshown> unshown;
    std::string fault;  ///< Why the fit is poor; empty if it is good.
};

[[nodiscard]] formats::Result<Fit> fit_body(std::span<const formats::Recording> recordings,
                                            const Options& options);

/// For people: the errors, the assumptions and what was not shown, a line each.
[[nodiscard]] std::vector<std::string> report_of(const Fit& fit);

inline constexpr std::string_view body_text_opening = "# Fitted to recorded play by 'foothold fit'.\n";
/// An ordinary body file, which loads as exactly `fit.body`.
[[nodiscard]] std::string body_text(const Fit& fit);

}  // namespace foothold::fit
