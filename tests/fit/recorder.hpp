#pragma once
#include <cmath>
#include <foothold/body.hpp>
#include <numeric>

#include <foothold/random.hpp>
#include "formats/recording/recording_file.hpp"
#include "support/maps.hpp"

namespace foothold::test {

/// Steps, ledges, walls, a low ceiling and a long drop, with a way back to the top by respawning.
inline Map yard() {
    return map_of(R"(
        ........................................
        ........................................
        ........................................
        ........................................
        ........................................
        ..........................####..........
        ........................................
        ........................................
        ...................S....................
        ..............###############...........
        ..............###############...........
        ..........###################...####....
        ........................................
        ........................................
        ....####................................
        ........................................
        ........................................
        ........................................
        ........................................
        ........................................
        ........................................
        ..........#####.........................
        ........................................
        G...................##..............####
        ########################################
    )");
}

/// Buttons that are held for as long as a person holds them.
inline std::vector<Buttons> player_inputs(std::uint64_t seed, int ticks) {
    Random random(scramble(seed));
    std::vector<Buttons> inputs;
    for (int held = 0; std::ssize(inputs) < ticks; inputs.push_back(held)) {
        if (random.percent(4)) held = (held & button::jump) | random.below(3);
        if (random.percent((held & button::jump) != 0 ? 6 : 4)) held ^= button::jump;
    }
    return inputs;
}

/// How a game writes its log.
struct Logging {
    bool rounds = false;
    bool on_ground = false;
    bool before_step = false;
    bool y_up = false;
    double pixels_a_unit = 1;
};

/// The body starts again every few seconds, as after a death.
template <Controller C>
formats::Recording record(const C& controller, Point start, const std::vector<Buttons>& inputs,
                          Logging logging) {
    constexpr std::size_t life_ticks = 400;
    formats::Recording recording{.file = "play.csv"};
    typename C::State state;
    for (const Buttons buttons : inputs) {
        const std::size_t tick = recording.samples.size();
        if (tick % life_ticks == 0) state = controller.place(start).value();
        Pose pose = controller.read(state);
        controller.step(state, buttons, 0);
        if (!logging.before_step) pose = controller.read(state);
        const auto logged = [&](float pixels) {
            return (logging.rounds ? std::round(pixels) : pixels) / logging.pixels_a_unit;
        };
        const float y =
            logging.y_up ? controller.world().bounds.height - pose.box.bottom() : pose.box.bottom();
        recording.samples.push_back(
            {.x = logged(pose.box.feet().x),
             .y = logged(y),
             .buttons = buttons,
             .on_ground = logging.on_ground ? std::optional(pose.support == Support::ground) : std::nullopt,
             .after_gap = tick % life_ticks == 0,
             .line = static_cast<int>(tick) + 2});
    }
    return recording;
}

inline Map plain() {
    Map map(40, std::string(80, '.'));
    map[38][0] = 'G';
    map[38][40] = 'S';
    map.back().assign(80, '#');
    return map;
}

/// The RMS distance in pixels between two bodies that play the same fresh inputs from rest on a plain, for a
/// second at a time. It shares nothing with the fit's own measure.
template <Controller C>
double held_out_error(const C& truth, const BodySpec& fitted) {
    constexpr int plays = 40;
    constexpr int ticks = 60;
    const Level level = level_of(plain());
    const Body body(fitted, level);
    std::vector<double> errors;
    for (int play = 0; play < plays; ++play) {
        auto real = truth.place(level.course.start).value();
        BodyState model = body.place(level.course.start).value();
        const Point offset{truth.read(real).box.feet().x - body.read(model).box.feet().x, 0};
        const std::vector<Buttons> inputs = player_inputs(1'000'000 + play, 2 * ticks);
        double squares = 0;
        for (const Buttons buttons : std::span(inputs).last(ticks)) {
            truth.step(real, buttons, 0);
            body.step(model, buttons, 0);
            const Point a = truth.read(real).box.feet();
            const Point b = body.read(model).box.feet();
            squares += std::pow(a.x - b.x - offset.x, 2) + std::pow(a.y - b.y, 2);
        }
        errors.push_back(squares / ticks);
    }
    // A landing that is a tick apart can win or lose a whole jump, so the worst tenth is left out.
    std::ranges::sort(errors);
    errors.resize(plays * 9 / 10);
    return std::sqrt(std::accumulate(errors.begin(), errors.end(), 0.0) / static_cast<double>(errors.size()));
}

}  // namespace foothold::test
