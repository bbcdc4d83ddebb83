#pragma once
#include "viewer/app.hpp"
#include "viewer/model/pacer.hpp"
#include "viewer/model/run.hpp"

namespace foothold::viewer {

/// What a screen has to say in the strip under the board.
struct Caption {
    std::string name;
    std::string status;  ///< Stands out, after the name.
    std::string hints;
    std::string way_out;  ///< The label of a button.
    int lives = -1;
};

/// A run in the window: its picture, sound and pace, and the debug tools. The play, replay and bot screens
/// each have one.
class Stage {
public:
    /// All but a player's always have the timeline, and work it with the arrows too.
    enum class Kind : std::uint8_t { player, replay, bots };

    Stage(App& app, Kind kind) : app_(app), kind_(kind) {}

    void show(std::unique_ptr<Run> run);
    [[nodiscard]] bool has_run() const { return run_ != nullptr; }
    [[nodiscard]] Run& run() const { return *run_; }

    /// Acts on the tools' keys, and then plays the ticks that are due, unless `is_held`.
    void update(bool is_held);
    /// The time until the next update is not made up for.
    void rest();
    /// True if the way out was clicked.
    [[nodiscard]] bool draw(const Caption& caption, bool is_on_top);

    [[nodiscard]] bool is_frozen() const { return is_frozen_; }
    /// As a multiple of the speed in the settings.
    [[nodiscard]] double pace() const;
    /// Whether this run has been stepped, set back or played at another pace.
    [[nodiscard]] bool was_steered() const { return was_steered_; }
    /// Whether any of it has been played under the debug layer or beside the panel.
    [[nodiscard]] bool was_inspected() const { return was_inspected_; }

    /// Called after each tick that is played.
    std::function<void()> on_tick;

private:
    void take_tool_keys();
    void take_spectator_keys();
    void tick();
    void step(int ticks);
    void seek(session::Tick tick);
    void toggle_frozen();
    void change_pace(int steps);
    bool draw_caption(const Caption& caption, Box& room);
    void draw_board(const Box& room, const Box& panel, int lives, bool is_on_top);
    void draw_timeline(Box room);

    static constexpr int normal_pace = 3;

    App& app_;
    Kind kind_;
    std::unique_ptr<Run> run_;
    Pacer pacer_;
    std::optional<double> last_time_;
    int pace_ = normal_pace;  ///< A place in the table of them.
    int subjects_ = 0;
    bool is_frozen_ = false;
    bool is_dragging_ = false;
    bool was_steered_ = false;
    bool was_inspected_ = false;
};

/// In ImGui's window of its own, which fills `box`.
void draw_debug_panel(App& app, const Run& run, const session::Inspection& inspection, const Box& box);

}  // namespace foothold::viewer
