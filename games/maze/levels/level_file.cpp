#include "maze/levels/level_file.hpp"

#include "maze/rules/board.hpp"

namespace foothold::maze {
namespace {

char symbol_for(char typed) {
    return typed == ' ' ? symbol::floor : session::upper_case(typed);
}

/// `tidy` is a copy of `source`, in which the symbols of the rows are put right so that they keep their
/// places.
formats::Result<void> check(const session::TypedLevel& level, const formats::Source& source,
                            formats::Source& tidy) {
    std::vector<std::string_view> rows;
    for (const std::string_view typed : level.rows) {
        char* const row = tidy.text.data() + (typed.data() - source.text.data());
        std::ranges::transform(typed, row, symbol_for);
        rows.emplace_back(row, typed.size());
    }
    return check_rows(tidy, rows).map_error([&](formats::Error error) {
        // Show the line as it was typed.
        error.source_line =
            source.error_in(formats::lines_of(source.text)[error.line - 1], {}, {}).source_line;
        return error;
    });
}

}  // namespace

formats::Result<std::vector<session::LevelText>> read_levels(const formats::Source& source) {
    formats::Result<std::vector<session::TypedLevel>> all = session::split_level_file(source);
    if (!all) return tl::unexpected(all.error());
    formats::Source tidy = source;
    std::vector<session::LevelText> levels;
    for (session::TypedLevel& typed : *all) {
        if (const formats::Result<void> sound = check(typed, source, tidy); !sound)
            return tl::unexpected(sound.error());
        session::LevelText& level = levels.emplace_back(std::move(typed.level));
        std::ranges::transform(level.text, level.text.begin(), symbol_for);
        if (level.name.empty()) level.name = std::filesystem::path(source.file).stem().string();
    }
    return levels;
}

}  // namespace foothold::maze
