#include "catalogue.hpp"
#include "cli/commands/commands.hpp"
#include "cli/print/terminal.hpp"
#include "viewer/viewer.hpp"

namespace foothold::cli {
namespace {

using formats::Result;

/// Has the game try the options on one level, so that a bad script is reported before a window opens.
Result<void> try_options(const session::Game& game, const viewer::Content& content,
                         const std::string& script) {
    session::Setup setup{content.levels.empty() ? game.generate(0, {}) : content.levels.front()};
    if (!session::start(game, setup)) return {};  // The level's own fault, which the viewer reports.
    setup.options = content.options;
    return session::start(game, setup).map([](const auto&) {}).map_error([&](formats::Error error) {
        error.file = script;
        return error;
    });
}

Result<viewer::Content> read_content(const session::Game& game, const PlayCommand& command) {
    viewer::Content content;
    if (command.levels) {
        content.watched.emplace_back(*command.levels);
        std::error_code ignored;
        if (!command.edit || std::filesystem::exists(*command.levels, ignored)) {
            Result<std::vector<session::LevelText>> levels = game.read_levels(*command.levels);
            if (!levels) return tl::unexpected(levels.error());
            content.levels = std::move(*levels);
        }
    }
    if (!command.script) return content;
    Result<formats::Source> script = formats::read_source(*command.script);
    if (!script) return tl::unexpected(script.error());
    content.options["script"] = std::move(script->text);
    content.watched.emplace_back(*command.script);
    return try_options(game, content, *command.script).map([&] { return content; });
}

Result<void> play(const session::Show& show, const PlayCommand& command) {
    if (command.edit && !show.editing) {
        return tl::unexpected(formats::Error{.file = "foothold play",
                                             .what = std::string(show.game->name) + " has no editor",
                                             .remedy = "leave out --edit"});
    }
    const auto read = [&] { return read_content(*show.game, command); };
    return read().and_then([&](viewer::Content content) {
        return viewer::play(show, {.content = std::move(content),
                                   .file = command.levels.value_or(""),
                                   .reload = read,
                                   .is_direct = command.debug,
                                   .is_editing = command.edit});
    });
}

}  // namespace

Status run(const PlayCommand& command) {
    const Result<void> played =
        games::find(command.game).and_then([&](const session::Show* show) { return play(*show, command); });
    return played ? Status::all_well : refuse(played.error(), false);
}

}  // namespace foothold::cli
