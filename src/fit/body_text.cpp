#include <fmt/format.h>

#include "core/words.hpp"
#include "fit/fit.hpp"
#include "fit/track.hpp"
#include "formats/input/unicode.hpp"

namespace foothold::fit {
namespace {

constexpr std::size_t most_stretches_named = 5;

std::string text_of(const Stretch& stretch) {
    return fmt::format("{}:{}-{}", stretch.file, stretch.first_line, stretch.last_line);
}

std::string text_of(const Errors& errors, const std::string& noun) {
    if (errors.stretches == 0) return fmt::format("No {} was recorded.", noun);
    return fmt::format("Error over {}: {:.2f} px RMS, {:.2f} px at worst, in {}",
                       counted(errors.stretches, noun), errors.rms, errors.worst,
                       text_of(errors.worst_stretch));
}

/// With the fewest decimals that read back as the same.
std::string figure_of(Fixed amount) {
    double shift = 1;
    while (fixed_of(std::round(pixels_of(amount) * shift) / shift) != amount) shift *= 10;
    return fmt::format("{:.{}f}", pixels_of(amount), std::lround(std::log10(shift)));
}

class BodyWriter {
public:
    explicit BodyWriter(const BodySpec& body) : body_(body) {}

    std::string write() && {
        constexpr std::array orders{"gravity_first", "move_first", "halves"};
        text_ = fmt::format(
            "time_unit = \"tick\"\ntick_rate = {}\nintegration = \"{}\"\nwidth = {}\nheight = {}\n",
            body_.tick_rate, orders[static_cast<int>(body_.integration)], body_.width, body_.height);
        const BodySpec::Run& run = body_.run;
        text_ += "\n[run]\n";
        speed("speed", run.speed);
        acceleration("acceleration", run.acceleration);
        acceleration("braking", run.braking);
        acceleration("air_acceleration", run.air_acceleration);
        acceleration("air_braking", run.air_braking);

        text_ += "\n[fall]\n";
        acceleration("gravity", body_.fall.gravity);
        acceleration("falling_gravity", body_.fall.falling_gravity);
        if (body_.fall.max_speed != max_speed) speed("max_speed", body_.fall.max_speed);

        const BodySpec::Jump& jump = body_.jump;
        text_ += "\n[jump]\n";
        speed("speed", jump.speed);
        if (jump.release_speed != max_speed) speed("release_speed", jump.release_speed);
        text_ += fmt::format("needs_fresh_press = {}\n", jump.needs_fresh_press);
        if (jump.coyote_ticks > 0) text_ += fmt::format("coyote_time = {}\n", jump.coyote_ticks);
        if (jump.buffer_ticks > 0) text_ += fmt::format("buffer_time = {}\n", jump.buffer_ticks);
        if (body_.air_jump.count > 0) {
            text_ += fmt::format("\n[air_jump]\ncount = {}\n", body_.air_jump.count);
            speed("speed", body_.air_jump.speed);
        }
        return std::move(text_);
    }

private:
    void speed(std::string_view key, Fixed amount) { rate(key, amount, body_.tick_rate, "px/s"); }
    void acceleration(std::string_view key, Fixed amount) {
        rate(key, amount, body_.tick_rate * body_.tick_rate, "px/s²");
    }
    void rate(std::string_view key, Fixed amount, int per_second, std::string_view unit) {
        text_ += fmt::format(
            "{:<28}# {}\n", fmt::format("{} = {} ", key, figure_of(amount)),
            amount == max_speed ? "instant" : fmt::format("{:.0f} {}", pixels_of(amount) * per_second, unit));
    }

    const BodySpec& body_;
    std::string text_;
};

}  // namespace

std::vector<std::string> report_of(const Fit& fit) {
    const auto& [jumps, runs, unexplained] = fit.accuracy;
    std::vector<std::string> lines{
        fit.fault.empty() ? "The fit is good." : "The fit is poor: " + fit.fault + ".",
        text_of(jumps, "jump"), text_of(runs, "run")};
    if (!unexplained.empty())
        lines.emplace_back("Left out, as no button or surface explains a change of speed:");
    for (std::size_t i = 0; i < std::min(unexplained.size(), most_stretches_named); ++i)
        lines.push_back("  " + text_of(unexplained[i]));
    if (unexplained.size() > most_stretches_named)
        lines.push_back(fmt::format("  and {} more", unexplained.size() - most_stretches_named));
    lines.emplace_back("Assumed:");
    for (const std::string& assumption : fit.assumptions) lines.push_back("  " + assumption);
    if (!fit.unshown.empty()) lines.emplace_back("Not shown in full. To show them, record more:");
    for (const Unshown& setting : fit.unshown)
        lines.push_back(fmt::format("  {}: {}", setting.key, setting.advice));
    lines.emplace_back(
        "Never fitted: ladders, drops through floors, fall damage, wall jumps, dashes, water and ice.");
    return lines;
}

std::string body_text(const Fit& fit) {
    std::string text(body_text_opening);
    for (std::string& line : report_of(fit)) {
        // A file's name may hold what a comment may not.
        for (std::size_t bad = 0; (bad = formats::find_non_text(line)) != std::string::npos;) line[bad] = '?';
        std::ranges::replace_if(line, formats::is_control, '?');
        text += "# " + line + "\n";
    }
    return text + "\n" + BodyWriter(fit.body).write();
}

}  // namespace foothold::fit
