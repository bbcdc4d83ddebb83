#include "maze/show/presenter.hpp"

#include <foothold/kit/level_file.hpp>

#include <fmt/format.h>

#include <numbers>
#include <utility>

#include "maze/match.hpp"
#include "maze/show/debugger.hpp"
#include "maze/show/sounds.hpp"

namespace foothold::maze {
namespace {

using scene::Figures;
using session::Viewpoint;

constexpr float bar_height = 44;
constexpr float least_width = 17 * cell_side;
constexpr int burst_ticks = 9;

/// Motes that fly apart where something has happened.
struct Burst {
    Vec2 at;
    Tick tick = 0;
    scene::Colour colour;
};

Point offset(Point point, Vec2 step, float length) {
    return {point.x + step.x * length, point.y + step.y * length};
}

const Monster& monster_of(const State& state, MonsterId id) {
    return state.packs[id.breed].monsters[id.index];
}

class Presenter final : public session::Presenter {
public:
    explicit Presenter(const session::Setup& setup)
        : ground_(ground_of(setup.level.text)),
          width_(std::max(least_width, ground_.part.width * pixel)),
          layout_{{(width_ - ground_.part.width * pixel) / 2, bar_height}} {}

    void cut_to(const session::Match& match) override {
        before_ = now_ = Match::of(match).state();
        before_beat_.reset();
        bursts_.clear();
    }

    void follow(const session::Match& match, std::vector<const scene::Sound*>& sounds) override {
        before_ = std::exchange(now_, Match::of(match).state());
        if (before_.tick % beat_ticks == 0) before_beat_ = before_;
        std::erase_if(bursts_, [&](const Burst& burst) { return now_.tick - burst.tick >= burst_ticks; });
        const auto hear = [&](bool has_happened, const scene::Sound& sound) {
            if (has_happened && std::ranges::count(sounds, &sound) == 0) sounds.push_back(&sound);
            return has_happened;
        };
        const auto burst = [&](Vec2 at, scene::Colour colour) { bursts_.push_back({at, now_.tick, colour}); };

        const Player& player = now_.player;
        if (hear(now_.gems.size() < before_.gems.size(), sound::gem))
            burst(player.cell() * cell_units, colour::gem);
        if (hear(now_.wounds > before_.wounds, sound::wound)) burst(player.at, colour::danger);
        hear(now_.hearts.size() < before_.hearts.size(), sound::heart);
        hear(player.cooldown > before_.player.cooldown, sound::spark);
        hear(now_.gems.empty() && !before_.gems.empty(), sound::gate);
        hear(now_.banished > before_.banished, sound::banish);
        hear(now_.outcome == Outcome::won, sound::won);
        hear(now_.outcome == Outcome::lost, sound::lost);
        for (const MonsterId id : monsters_in(now_)) {
            const Monster& monster = monster_of(now_, id);
            const Monster& was = monster_of(before_, id);
            if (monster.sleep > was.sleep) burst(was.at(before_.tick), colour::gold);
            if (before_.tick % beat_ticks != 0) continue;
            hear(monster.has_fired, sound::bolt);
            hear(monster.via != monster.cell && was.via == was.cell &&
                     Board::steps_in(monster.cell - player.cell()) < 6,
                 sound::charge);
            hear(learned_habit(now_, id) && !learned_habit(before_, id), sound::hoot);
        }
    }

    [[nodiscard]] scene::Scene draw(const session::Match& any_match, const Viewpoint& view) const override {
        const Match& match = Match::of(any_match);
        Figures figures{ground_.at(layout_.corner, pixel)};
        draw_items(figures, match.rules().board, view);
        for (const MonsterId id : monsters_in(now_)) draw_monster(figures, id, view);
        draw_player(figures, view);
        draw_shots_and_bursts(figures, view);
        draw_bar(figures, match.rules());
        if (const std::optional<MonsterId> id = chosen(view); id && view.is_debugging)
            debugger(match, *id).draw(figures, layout_, centre_of(*id, view), view.switches);

        scene::Scene scene{static_cast<int>(width_),
                           static_cast<int>(bar_height + ground_.part.height * pixel), colour::night};
        scene.layers.push_back({scene.bounds(), std::move(figures)});
        return scene;
    }

    [[nodiscard]] session::Inspection inspect(const session::Match& match,
                                              const Viewpoint& view) const override {
        session::Inspection inspection;
        for (const MonsterId id : monsters_in(now_)) {
            std::string name = fmt::format("{} {}", breeds[id.breed].name, id.index + 1);
            name[0] = session::upper_case(name[0]);
            inspection.subjects.push_back(
                {name, scene::centred_on(centre_of(id, view), cell_side, cell_side)});
        }
        const std::optional<MonsterId> id = chosen(view);
        inspection.readouts =
            id ? debugger(Match::of(match), *id).readouts()
               : std::vector<session::Readout>{{"Mind", "Choose a monster to see its script."}};
        return inspection;
    }

private:
    [[nodiscard]] std::optional<MonsterId> chosen(const Viewpoint& view) const {
        const std::vector<MonsterId> ids = monsters_in(now_);
        if (view.subject < 0 || view.subject >= std::ssize(ids)) return std::nullopt;
        return ids[view.subject];
    }

    [[nodiscard]] Debugger debugger(const Match& match, MonsterId id) const {
        return {match.rules(), now_, before_beat_ ? &*before_beat_ : nullptr, id};
    }

    /// On the way from the last tick's place, unless it got here by a leap.
    [[nodiscard]] Point between(Vec2 was, Vec2 at, const Viewpoint& view) const {
        return Board::steps_in(at - was) > cell_units ? layout_.of(at)
                                                      : offset(layout_.of(was), at - was, pixel * view.share);
    }

    [[nodiscard]] Point centre_of(MonsterId id, const Viewpoint& view) const {
        return between(monster_of(before_, id).at(before_.tick), monster_of(now_, id).at(now_.tick), view);
    }

    void draw_items(Figures& figures, const Board& board, const Viewpoint& view) const {
        const int blink = static_cast<int>(std::fmod(view.seconds, 3600) * 6);
        const scene::Frame& gate = art().frame(now_.gems.empty() ? "open_gate" : "shut_gate", blink / 2);
        figures.emplace_back(gate.around(layout_.of_cell(board.exit()), pixel));
        for (const Vec2 gem : now_.gems) {
            const int glint = (blink + gem.x + 3 * gem.y) % 16;
            figures.emplace_back(
                art().frame("gem", glint < 4 ? glint : 0).around(layout_.of_cell(gem), pixel));
        }
        for (const Vec2 heart : now_.hearts)
            figures.emplace_back(
                art().frame("heart").around(layout_.of(heart * cell_units - Vec2{0, blink / 3 % 2}), pixel));
    }

    void draw_monster(Figures& figures, MonsterId id, const Viewpoint& view) const {
        constexpr int stirring_beats = 4;
        const Monster& monster = monster_of(now_, id);
        const std::string_view name = breeds[id.breed].name;
        const Point at = centre_of(id, view);
        const int frame = monster.from == monster.cell ? 0 : now_.tick / 3;
        scene::Sprite body = art().frame(name, frame).around(at, pixel, monster.heading == Heading::left);
        if (monster.sleep > 0) {
            body.tint =
                body.tint.faded(monster.sleep <= stirring_beats && now_.tick / 3 % 2 == 0 ? 0.7F : 0.3F);
            figures.emplace_back(body);
            scene::write(figures, "z", {at.x + 12, at.y - 22 - now_.tick / 6 % 2 * pixel},
                         {.colour = colour::dim});
            return;
        }
        figures.emplace_back(body);
        if (const std::optional<Side> habit = learned_habit(now_, id);
            name == "owl" && habit && habit != Side::ahead)
            figures.emplace_back(art()
                                     .frame("owl_eyes", habit == Side::left ? 0 : 1)
                                     .at({at.x - 4 * pixel, at.y - 4 * pixel}, pixel));
        scene::Sprite arrow =
            art().frame("facing").around(offset(at, step_of(monster.heading), 7.5F * pixel), pixel);
        arrow.turn = static_cast<float>(monster.heading) * std::numbers::pi_v<float> / 2;
        arrow.tint = arrow.tint.faded(0.5F);
        figures.emplace_back(arrow);
    }

    void draw_player(Figures& figures, const Viewpoint& view) const {
        const Player& player = now_.player;
        const Point at = between(before_.player.at, player.at, view);
        for (const float side : {3.2F * cell_side, 2 * cell_side})
            figures.emplace_back(
                scene::RoundedBox{scene::centred_on(at, side, side), side / 2, colour::gold.faded(0.06F)});
        const char* const name = player.heading == Heading::up     ? "player_up"
                                 : player.heading == Heading::down ? "player_down"
                                                                   : "player_side";
        const int frame = player.at == before_.player.at ? 0 : 1 + now_.tick / 3 % 2;
        scene::Sprite body = art().frame(name, frame).around(at, pixel, player.heading == Heading::left);
        if (player.grace / 2 % 2 == 1 || now_.outcome == Outcome::lost) body.tint = {255, 120, 120, 150};
        if (now_.outcome == Outcome::lost) body.turn = std::numbers::pi_v<float> / 2;
        figures.emplace_back(body);
    }

    void draw_shots_and_bursts(Figures& figures, const Viewpoint& view) const {
        for (const Shot& shot : now_.shots) {
            const Point at = between(shot.at - step_of(shot.heading) * shot.speed(), shot.at, view);
            figures.emplace_back(
                art().frame(shot.owner == Shot::players ? "spark" : "bolt", now_.tick / 2).around(at, pixel));
        }
        constexpr std::array<Vec2, 8> ways{
            {{7, 0}, {5, 5}, {0, 7}, {-5, 5}, {-7, 0}, {-5, -5}, {0, -7}, {5, -5}}};
        for (const Burst& burst : bursts_) {
            const float age = (now_.tick - burst.tick + view.share) / burst_ticks;
            for (const Vec2 way : ways) {
                const Point mote = offset(layout_.of(burst.at), way, 1 + 4 * age);
                figures.emplace_back(
                    scene::Rectangle{scene::centred_on(mote, 5, 5), burst.colour.faded(1 - age)});
            }
        }
    }

    void draw_bar(Figures& figures, const Rules& rules) const {
        constexpr float middle = bar_height / 2;
        constexpr float top = middle - scene::letter_height * pixel / 2;
        const auto icon = [&](std::string_view name, float x, float light) {
            scene::Sprite sprite = art().frame(name).around({x, middle}, pixel);
            sprite.tint = sprite.tint.faded(0.15F + 0.85F * light);
            figures.emplace_back(sprite);
        };
        const Player& player = now_.player;
        for (int i = 0; i < most_hearts; ++i) icon("heart", 24 + 28.0F * i, i < player.hearts ? 1 : 0);
        for (int i = 0; i < most_sparks; ++i)
            icon("spark", 128 + 28.0F * i,
                 i < player.sparks    ? 1
                 : i == player.sparks ? 0.5F * player.recharge / recharge_ticks
                                      : 0);
        if (now_.gems.empty()) {
            scene::write(figures, "To the gate", {width_ / 2 + 20, top},
                         {pixel, colour::gold, scene::Align::centre});
        } else {
            icon("gem", width_ / 2 - 30, 1);
            scene::write(figures, fmt::format("{}/{}", rules.gems - now_.gems.size(), rules.gems),
                         {width_ / 2 - 10, top}, {pixel, colour::gem});
        }
        scene::write(figures, fmt::format("{:05}", rules.score_of(now_)), {width_ - 14, top},
                     {pixel, colour::text, scene::Align::right});
    }

    scene::Frame ground_;
    float width_;
    Layout layout_;
    State before_;
    State now_;
    std::optional<State> before_beat_;
    std::vector<Burst> bursts_;
};

}  // namespace

std::unique_ptr<session::Presenter> make_presenter(const session::Setup& setup) {
    return std::make_unique<Presenter>(setup);
}

}  // namespace foothold::maze
