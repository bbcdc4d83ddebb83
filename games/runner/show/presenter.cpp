#include "runner/show/presenter.hpp"

#include "runner/show/art.hpp"
#include "runner/show/debug_layer.hpp"
#include "runner/show/props.hpp"
#include "runner/show/readouts.hpp"
#include "runner/show/scenery.hpp"
#include "runner/show/sounds.hpp"
#include "runner/show/status_bar.hpp"

namespace foothold::runner {
namespace {

class Presenter final : public session::Presenter {
public:
    explicit Presenter(const session::LevelText& level)
        : name_(level.name),
          layout_(layout_of(level).value()),
          sight_(
              Cells{0, 0, std::min(layout_.width, most_in_sight.x), std::min(layout_.height, most_in_sight.y)}
                  .box()),
          width_(std::max<float>(sight_.width, least_bar_width)),
          bar_scale_(std::max(std::round(width_ / (classic_width * cell_width)), 1.0F)) {
        sight_.x = (width_ - sight_.width) / 2;
    }

    void cut_to(const session::Match& match) override {
        recollection_ = Recollection(Match::of(match).state());
        keep_scenery_in_sight();
    }

    void follow(const session::Match& match, std::vector<const scene::Sound*>& sounds) override {
        recollection_.follow(Match::of(match).state());
        keep_scenery_in_sight();
        for (const Event& event : recollection_.events()) {
            if (event.tick == match.tick()) sounds.push_back(&sound_of(event.what));
        }
    }

    [[nodiscard]] scene::Scene draw(const session::Match& match,
                                    const session::Viewpoint& viewpoint) const override {
        const Moment moment = moment_of(match, viewpoint);
        std::optional<DebugLayer> debug;
        if (viewpoint.is_debugging) debug.emplace(moment, viewpoint);

        Stage stage = stage_around(moment.runner_position());
        scenery_.draw(stage);
        draw_props(stage, moment);
        if (debug) debug->draw_behind_actors(stage);
        draw_cast(stage, moment);
        draw_effects(stage, moment);
        if (debug) debug->draw_over_actors(stage);

        scene::Scene scene{static_cast<int>(width_), 0, ink::night};
        const auto next_bar = [&](int height) {
            return Box{0, scene.layers.back().clip.bottom(), width_, height * bar_scale_};
        };
        scene.layers.push_back({sight_, std::move(stage.figures)});
        scene.layers.push_back(
            status_bar(next_bar(status_bar_height), moment.state(), viewpoint.lives, name_));
        if (debug && debug->shows(Detail::sentence))
            scene.layers.push_back(debug->caption(next_bar(DebugLayer::caption_height)));
        scene.height = static_cast<int>(scene.layers.back().clip.bottom());
        return scene;
    }

    [[nodiscard]] session::Inspection inspect(const session::Match& match,
                                              const session::Viewpoint& viewpoint) const override {
        const Moment moment = moment_of(match, viewpoint);
        const Stage stage = stage_around(moment.runner_position());
        session::Inspection inspection{{},
                                       readouts_of(moment.world, chosen_guard(moment.state(), viewpoint))};
        for (int number = 0; number < std::ssize(moment.state().guards); ++number) {
            inspection.subjects.push_back(
                {"Guard " + std::to_string(number),
                 scene::centred_on(stage.at(moment.guard_position(number)), cell_width, cell_height)});
        }
        return inspection;
    }

private:
    [[nodiscard]] Moment moment_of(const session::Match& match, const session::Viewpoint& viewpoint) const {
        // Once it is over there is no next tick to move towards.
        const float share = match.outcome() == Outcome::running ? viewpoint.share : 1;
        return {Match::of(match).world(), recollection_, share, viewpoint.seconds};
    }

    [[nodiscard]] Stage stage_around(Point position) const {
        const Box board = Cells{0, 0, layout_.width, layout_.height}.box();
        const Box seen = scene::moved_into(board, scene::centred_on(position, sight_.width, sight_.height));
        return {{static_cast<int>(seen.x) / cell_width, static_cast<int>(seen.y) / cell_height,
                 (static_cast<int>(seen.right()) - 1) / cell_width + 1,
                 (static_cast<int>(seen.bottom()) - 1) / cell_height + 1},
                {sight_.x - seen.x, sight_.y - seen.y}};
    }

    /// A board that scrolls is painted a little beyond what is seen, and again when that runs out.
    void keep_scenery_in_sight() {
        const Cells seen = stage_around(recollection_.runner().to).cells;
        const auto with_margin = [&](int margin) {
            return Cells{std::max(seen.left - margin, 0), std::max(seen.top - margin, 0),
                         std::min(seen.right + margin, layout_.width),
                         std::min(seen.bottom + margin, layout_.height)};
        };
        if (!scenery_.cells().holds(with_margin(1))) scenery_ = Scenery(layout_, with_margin(12));
    }

    std::string name_;
    Layout layout_;
    Box sight_;  ///< The board's part of the scene.
    float width_;
    float bar_scale_;  ///< So that the bars of a wide board can still be read once it is fitted to a window.
    Scenery scenery_;
    Recollection recollection_;
};

}  // namespace

std::unique_ptr<session::Presenter> make_presenter(const session::Setup& setup) {
    return std::make_unique<Presenter>(setup.level);
}

}  // namespace foothold::runner
