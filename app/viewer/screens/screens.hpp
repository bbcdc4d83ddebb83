#pragma once
#include "viewer/app.hpp"
#include "viewer/model/run.hpp"

/// Each of these puts a screen on top of the App's stack.
namespace foothold::viewer {

enum class Purpose : std::uint8_t {
    game,       ///< With lives and records.
    test,       ///< Of the editor's level, to which it goes back.
    debugging,  ///< With no menus.
};

void open_title(App& app);
void open_levels(App& app);
/// Asks for Show::options first, if there are any.
void open_game(App& app, const session::LevelSet& set, int place);
[[nodiscard]] session::Result<void> open_play(App& app, session::LevelSet set, int place, Purpose purpose);

void open_settings(App& app);
void open_help(App& app);
void open_editor_help(App& app);

void open_replay_list(App& app);
void open_replay(App& app, std::unique_ptr<RecordedRun> run);
void open_replay(App& app, session::Replay replay);
void open_watch(App& app, WatchRequest request, bool keeps_files);
/// A bot plays the set from that level on.
void open_watch(App& app, const session::LevelSet& set, int place);

/// On PlayRequest::file or a new level, after offering any work that was left unsaved.
void open_editor(App& app);
void open_editor(App& app, const session::LevelText& copy);

/// A menu's line for one of the game's choices, which saves each change.
[[nodiscard]] Item item_for(App& app, const session::Choice& choice, session::Options& values);

}  // namespace foothold::viewer
