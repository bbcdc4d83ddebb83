#include "viewer/screens/stage.hpp"

#include "viewer/screens/screens.hpp"
#include "viewer/screens/wording.hpp"

namespace foothold::viewer {
namespace {

using session::Tick;

struct Pace {
    double factor;
    std::string_view label;
};

constexpr std::array<Pace, 10> paces{{{0.125, "⅛ ×"},
                                      {0.25, "¼ ×"},
                                      {0.5, "½ ×"},
                                      {1, "1 ×"},
                                      {2, "2 ×"},
                                      {4, "4 ×"},
                                      {8, "8 ×"},
                                      {16, "16 ×"},
                                      {64, "64 ×"},
                                      {10000, "Max"}}};
constexpr int turbo_pace = 6;
constexpr double most_audible_pace = 2;
/// Ticks that do not fit in this much of a frame are put off, so that the window always answers.
constexpr double seconds_for_ticks = 0.03;

}  // namespace

void Stage::show(std::unique_ptr<Run> run) {
    run_ = std::move(run);
    was_steered_ = was_inspected_ = is_dragging_ = false;
    if (kind_ == Kind::player) {
        is_frozen_ = false;
        pace_ = normal_pace;
    }
    rest();
    app_.redraw_in(0);
}

double Stage::pace() const {
    return paces[pace_].factor;
}

void Stage::rest() {
    pacer_.rest();
    last_time_.reset();
}

void Stage::update(bool is_held) {
    take_tool_keys();
    if (kind_ != Kind::player) take_spectator_keys();
    if (is_held || is_frozen_ || is_dragging_ || run_->is_over()) return rest();

    const double start = now();
    const double rate = pace() * app_.settings().speed * run_->tick_rate() / app_.show().game->tick_rate;
    int due = pacer_.ticks_in(start - last_time_.value_or(start), rate);
    last_time_ = start;
    was_steered_ = was_steered_ || pace_ != normal_pace;
    for (; due > 0 && !run_->is_over() && now() - start < seconds_for_ticks; --due) tick();
    app_.redraw_in(0);
}

void Stage::tick() {
    was_inspected_ = was_inspected_ || app_.debugging().is_layer_on || app_.debugging().is_panel_open;
    Sounds sounds;
    run_->advance(sounds);
    if (pace() <= most_audible_pace) {
        for (const scene::Sound* sound : sounds) app_.play(*sound);
    }
    if (on_tick) on_tick();
}

void Stage::step(int ticks) {
    is_frozen_ = was_steered_ = true;
    if (ticks == 1) {
        tick();
    } else {
        seek(run_->match().tick() + ticks);
    }
}

void Stage::seek(Tick tick) {
    was_steered_ = true;
    is_frozen_ = is_frozen_ || kind_ == Kind::player;
    run_->seek(tick);
    rest();
}

void Stage::toggle_frozen() {
    if (kind_ == Kind::replay && run_->is_over()) {
        is_frozen_ = false;
        return seek(0);
    }
    is_frozen_ = !is_frozen_;
}

void Stage::change_pace(int steps) {
    pace_ = std::clamp(pace_ + steps, 0, static_cast<int>(paces.size()) - 1);
}

void Stage::take_tool_keys() {
    Ui& ui = app_.ui();
    Debugging& debugging = app_.debugging();
    if (ui.takes({"F2"})) debugging.is_layer_on = !debugging.is_layer_on;
    if (ui.takes({"F3"})) debugging.is_panel_open = !debugging.is_panel_open;
    if (ui.takes({"F5", "P"})) toggle_frozen();
    if (ui.takes_repeating({"F6", ","})) step(-1);
    if (ui.takes_repeating({"F7", "."})) step(1);
    if (ui.takes_repeating({"Shift+F6", "Shift+,"})) step(-run_->tick_rate());
    if (ui.takes({"F8"})) pace_ = pace_ == normal_pace ? turbo_pace : normal_pace;
    if (ui.takes({"F9", "-", "Keypad -"})) change_pace(-1);
    if (ui.takes({"F10", "=", "+", "Shift+=", "Keypad +"})) change_pace(1);
    if (debugging.is_layer_on || debugging.is_panel_open) {
        const int count = std::max(subjects_, 1);
        if (ui.takes({"F4", "Tab"})) debugging.subject = (debugging.subject + 1) % count;
        if (ui.takes({"Shift+F4", "Shift+Tab"})) debugging.subject = (debugging.subject + count - 1) % count;
        for (std::size_t i = 0; i < app_.show().switches.size(); ++i) {
            if (ui.takes({std::to_string(i + 1)})) debugging.switches ^= 1U << i;
        }
    }
}

void Stage::take_spectator_keys() {
    Ui& ui = app_.ui();
    const Tick leap = 5 * run_->tick_rate();
    const Cell way = ui.takes_direction();
    if (way.x != 0) step(way.x);
    change_pace(-way.y);
    if (ui.takes({"Space", "a"})) toggle_frozen();
    if (ui.takes({"y"})) app_.debugging().is_layer_on = !app_.debugging().is_layer_on;
    if (ui.takes_repeating({"PageUp", "leftshoulder"})) seek(run_->match().tick() - leap);
    if (ui.takes_repeating({"PageDown", "rightshoulder"})) seek(run_->match().tick() + leap);
    if (ui.takes({"Home"})) seek(0);
    if (ui.takes({"End"})) seek(run_->length());
}

bool Stage::draw(const Caption& caption, bool is_on_top) {
    Ui& ui = app_.ui();
    const Debugging& debugging = app_.debugging();
    Box room = ui.window();
    const Box panel = cut_right(room, debugging.is_panel_open ? ui.units(theme::panel_width) : 0);
    const bool is_leaving = draw_caption(caption, room);
    if (kind_ != Kind::player || debugging.is_panel_open || is_frozen_ || pace_ != normal_pace)
        draw_timeline(cut_bottom(room, ui.units(54)));

    draw_board(room, panel, caption.lives, is_on_top);
    return is_leaving;
}

void Stage::draw_board(const Box& room, const Box& panel, int lives, bool is_on_top) {
    Ui& ui = app_.ui();
    Debugging& debugging = app_.debugging();
    const session::Viewpoint viewpoint{.share = run_->is_over() ? 1 : pacer_.share(),
                                       .seconds = now(),
                                       .lives = lives,
                                       .is_debugging = debugging.is_layer_on,
                                       .switches = debugging.switches,
                                       .subject = debugging.subject,
                                       .agents = run_->agents()};
    const scene::View view = ui.canvas().draw(run_->presenter().draw(run_->match(), viewpoint), room);
    if (!debugging.is_layer_on && !debugging.is_panel_open) return;

    const session::Inspection inspection = run_->presenter().inspect(run_->match(), viewpoint);
    subjects_ = static_cast<int>(inspection.subjects.size());
    for (int subject = 0; subject < subjects_; ++subject) {
        const Box target = scene::at_least(view.of(inspection.subjects[subject].box), ui.units(28));
        if (ui.takes_click(target)) debugging.subject = subject;
    }
    // ImGui's windows would lie over any menu.
    if (debugging.is_panel_open && is_on_top) draw_debug_panel(app_, *run_, inspection, panel);
}

bool Stage::draw_caption(const Caption& caption, Box& room) {
    Ui& ui = app_.ui();
    const float side = ui.units(16);
    const theme::Style note_style = theme::small.in(theme::ink);
    const std::vector<std::string> note =
        ui.wrap(on_one_line(run_->replay().setup.level.note), note_style, room.width - 2 * side, 5);
    const float note_height = note.empty() ? 0 : ui.line_height(note_style) * note.size() + ui.units(8);
    Box strip = cut_bottom(room, ui.units(40) + note_height);
    ui.fill(strip, theme::panel);
    strip = strip.grown(-side, 0);

    Box line = cut_top(strip, ui.units(40));
    const Box way_out = cut_right(line, ui.width_of(caption.way_out, theme::small) + ui.units(24));
    cut_right(line, side);
    const auto write = [&](const std::string& text, theme::Style style, float most) {
        if (!text.empty())
            ui.text(text, cut_left(line, std::min(ui.width_of(text, style) + side, most)), style);
    };
    write(caption.name, theme::strong, line.width * (caption.status.empty() ? 0.6F : 0.4F));
    write(caption.status, theme::small.in(theme::accent), line.width);
    if (ui.width_of(caption.hints, theme::small) <= line.width)
        ui.text(caption.hints, line, theme::small, Align::right);
    ui.lines(note, strip, note_style);
    return ui.button(caption.way_out, way_out.grown(0, -ui.units(5)));
}

void Stage::draw_timeline(Box room) {
    Ui& ui = app_.ui();
    ui.fill(room, theme::panel);
    room = room.grown(-ui.units(16), 0);
    cut_top(room, ui.units(12));
    cut_bottom(room, ui.units(4));
    const auto button = [&](std::string_view label) {
        const bool is_clicked = ui.button(label, cut_left(room, ui.units(42)));
        cut_left(room, ui.units(5));
        return is_clicked;
    };
    if (button("❙◀")) step(-1);
    if (button(is_frozen_ || run_->is_over() ? "▶" : "❚❚")) toggle_frozen();
    if (button("▶❙")) step(1);
    cut_left(room, ui.units(8));
    if (button("−")) change_pace(-1);
    ui.text(paces[pace_].label, cut_left(room, ui.units(52)), theme::small.in(theme::ink), Align::centre);
    cut_left(room, ui.units(5));
    if (button("+")) change_pace(1);

    const Tick length = run_->length();
    const Tick tick = run_->match().tick();
    const Box counter = cut_right(room, ui.width_of("00000 / 00000", theme::small));
    ui.text(fmt::format("{} / {}", tick, length), counter, theme::small, Align::right);

    const Mouse& mouse = ui.input().mouse;
    is_dragging_ = ui.takes_click(room) || (is_dragging_ && mouse.is_down);
    const Box track = room.grown(-ui.units(16), ui.units(4) - room.height / 2);
    if (is_dragging_)
        seek(static_cast<Tick>(
            std::lround(std::clamp((mouse.at.x - track.x) / track.width, 0.0F, 1.0F) * length)));
    const float done = track.width * static_cast<float>(tick) / static_cast<float>(std::max(length, 1));
    ui.fill(track, theme::edge, 4);
    ui.fill({track.x, track.y, done, track.height}, theme::accent, 4);
    ui.fill(scene::centred_on({track.x + done, scene::centre_of(track).y}, ui.units(20), ui.units(20)),
            theme::ink, 10);
}

}  // namespace foothold::viewer
