#include <foothold/kit/art.hpp>

#include "platformer/match.hpp"
#include "platformer/platformer.hpp"
#include "platformer/presenter.hpp"

namespace foothold::platformer {
namespace {

constexpr int sample_levels = 8;

/// The controls are in the order of the buttons' bits. A tap that ends between two ticks counts for one.
class Player final : public session::Agent {
public:
    explicit Player(const session::Pad& pad) : pad_(pad) {}

    session::Decision decide(const session::Match& /*match*/) override {
        session::Command buttons = 0;
        for (const std::vector<int>* controls : {&pad_.held, &pad_.pressed}) {
            for (const int control : *controls) buttons |= 1U << control;
        }
        return {buttons, mind::Will::chosen, "steering"};
    }

private:
    const session::Pad& pad_;
};

std::vector<session::LevelSet> level_sets() {
    session::LevelSet samples{"Sample courses"};
    for (int seed = 1; seed <= sample_levels; ++seed) samples.levels.push_back(generate(seed));
    return {samples};
}

scene::Scene draw_title(double /*seconds*/) {
    static const scene::Scene title = [] {
        const std::unique_ptr<session::Match> match = std::move(Match::start({generate(1)}).value());
        const std::unique_ptr<session::Presenter> presenter = make_presenter();
        presenter->cut_to(*match);
        scene::Scene scene = presenter->draw(*match, {});
        scene::Figures over{scene::Rectangle{scene.bounds(), scene.background.faded(0.8F)}};
        scene::write(over, "Platformer", {scene.width / 2.0F, 110},
                     {.scale = 10, .align = scene::Align::centre});
        scene.layers.back().figures = std::move(over);
        return scene;
    }();
    return title;
}

}  // namespace

const session::Show& show() {
    static const session::Show platformer{
        .game = &game(),
        .title = "Platformer",
        .aim = "Reach the flag. Your companion plans its own jumps, with the same body as yours.",
        .draw_title = draw_title,
        .speeds = {15, 30, 60},
        .controls = {{"left", "Left", {"Left", "A"}, {"dpleft", "-leftx"}},
                     {"right", "Right", {"Right", "D"}, {"dpright", "+leftx"}},
                     {"up", "Up", {"Up", "W"}, {"dpup", "-lefty"}},
                     {"down", "Down", {"Down", "S"}, {"dpdown", "+lefty"}},
                     {"jump", "Jump", {"Space", "Z"}, {"a"}},
                     {"dash", "Dash", {"X", "Left Shift"}, {"x"}}},
        .switches =
            {{"Verdict and findings"}, {"Moves"}, {"Routes"}, {"Cells and rooms", false}, {"Budget", false}},
        .level_sets = level_sets,
        .make_player = [](int /*seat*/, const session::Pad& pad,
                          const session::Options&) { return std::make_unique<Player>(pad); },
        .make_presenter = [](const session::Setup&) { return make_presenter(); },
    };
    return platformer;
}

}  // namespace foothold::platformer
