#include "cli/commands/commands.hpp"
#include "cli/print/terminal.hpp"
#include "platformer/platformer.hpp"
#include "viewer/viewer.hpp"

namespace foothold::cli {

Status run(const ViewCommand& command) {
    const auto read = [&] {
        return platformer::read_levels({command.file, command.body, command.legend, command.level_name})
            .map([&](std::vector<session::LevelText> levels) {
                viewer::Content content{.levels = std::move(levels), .watched = {command.file}};
                std::error_code ignored;
                for (const std::string& name : {command.body, command.legend.value_or("")}) {
                    if (std::filesystem::exists(name, ignored)) content.watched.emplace_back(name);
                }
                return content;
            });
    };
    const formats::Result<void> shown = read().and_then([&](viewer::Content content) {
        return viewer::play(
            platformer::show(),
            {.content = std::move(content), .file = command.file, .reload = read, .is_direct = true});
    });
    return shown ? Status::all_well : refuse(shown.error(), false);
}

}  // namespace foothold::cli
