#pragma once
#include <foothold/kit/show.hpp>

/// Any platform level, played with any built-in body. `foothold view` opens it.
namespace foothold::platformer {

[[nodiscard]] const session::Game& game();
[[nodiscard]] const session::Show& show();

/// Where levels come from. A body or a legend is a built-in name or a path.
struct Files {
    std::filesystem::path levels;
    std::string body = "reference";
    std::optional<std::string> legend;
    std::optional<std::string> level_name;  ///< Of several in the file, only this one.
};

/// Each with its body inside it. A level that cannot be played is an error only if no other can; the notes of
/// the rest mention it.
[[nodiscard]] session::Result<std::vector<session::LevelText>> read_levels(const Files& files);

}  // namespace foothold::platformer
