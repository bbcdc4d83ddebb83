#include "maze/levels/level_file.hpp"

#include <fmt/format.h>

#include <utility>

#include "maze/rules/board.hpp"

namespace foothold::maze {
namespace {

constexpr int heading = -1;  ///< In Origin::comments.

/// A level as the file has it. The views are into its text.
struct Draft {
    std::string_view first_line;
    std::string_view name;
    std::string note;
    std::vector<std::string_view> rows;
    session::Origin origin;
};

char symbol_for(char typed) {
    if (typed == ' ') return symbol::floor;
    return typed >= 'a' && typed <= 'z' ? static_cast<char>(typed - 'a' + 'A') : typed;
}

/// `tidy` is a copy of `source`, in which the symbols of the rows are put right so that they keep their
/// places.
formats::Result<session::LevelText> level_of(const Draft& draft, const formats::Source& source,
                                             formats::Source& tidy) {
    if (draft.rows.empty())
        return tl::unexpected(
            source.error_in(draft.first_line, "this level has no rows", "draw it below this line"));
    session::LevelText level{std::string(draft.name), {}, draft.note, draft.origin};
    if (level.name.empty()) level.name = std::filesystem::path(source.file).stem().string();
    std::vector<std::string_view> rows;
    for (const std::string_view typed : draft.rows) {
        char* const row = tidy.text.data() + (typed.data() - source.text.data());
        std::ranges::transform(typed, row, symbol_for);
        level.text.append(rows.emplace_back(row, typed.size())).append("\n");
    }
    formats::Result<void> sound = check_rows(tidy, rows);
    if (sound) return level;
    // Show the line as it was typed.
    const std::string_view line = formats::lines_of(source.text)[sound.error().line - 1];
    sound.error().source_line = source.error_in(line, {}, {}).source_line;
    return tl::unexpected(sound.error());
}

std::string one_line(std::string text) {
    std::ranges::replace_if(
        text, [](char letter) { return letter == '\n' || letter == '\r'; }, ' ');
    return text;
}

}  // namespace

formats::Result<std::vector<session::LevelText>> read_levels(const formats::Source& source) {
    std::vector<Draft> drafts;
    std::string comments;  // Since the last line that was not one.
    const auto keep_comments = [&](int row) {
        if (!comments.empty()) drafts.back().origin.comments[row] += std::exchange(comments, {});
    };
    for (const std::string_view whole : formats::lines_of(source.text)) {
        const std::string_view line = formats::trimmed(whole);
        if (line.starts_with(';')) comments.append(line).append("\n");
        if (line.empty() || line.starts_with(';')) continue;
        const std::size_t colon = line.find(':');
        const std::string key = colon == std::string_view::npos ? "" : formats::folded(line.substr(0, colon));
        if (drafts.empty() || key == "name") drafts.push_back({line});
        Draft& draft = drafts.back();
        keep_comments(key == "name" ? heading : static_cast<int>(draft.rows.size()));
        if (key.empty()) {
            draft.rows.push_back(line);
        } else if (key == "name") {
            draft.name = formats::trimmed(line.substr(colon + 1));
        } else if (key == "note") {
            draft.note.append(draft.note.empty() ? "" : " ").append(formats::trimmed(line.substr(colon + 1)));
        } else {
            constexpr std::array<std::string_view, 2> keys{"name", "note"};
            return tl::unexpected(source.error_in(line, "unknown key", formats::suggest(key, keys, "keys")));
        }
    }
    if (drafts.empty())
        return tl::unexpected(formats::Error{
            .file = source.file, .what = "there is no level in it", .remedy = "draw one in rows of symbols"});

    keep_comments(static_cast<int>(drafts.back().rows.size()));

    formats::Source tidy = source;
    std::vector<session::LevelText> levels;
    for (const Draft& draft : drafts) {
        formats::Result<session::LevelText> level = level_of(draft, source, tidy);
        if (!level) return tl::unexpected(level.error());
        levels.push_back(std::move(*level));
    }
    return levels;
}

std::string write_levels(std::span<const session::LevelText> levels) {
    std::string text;
    for (const session::LevelText& level : levels) {
        const std::map<int, std::string>& comments = level.origin.comments;
        auto comment = comments.begin();
        const auto write_comments_before = [&](int row) {
            for (; comment != comments.end() && comment->first <= row; ++comment) text += comment->second;
        };
        if (!text.empty()) text += "\n";
        write_comments_before(heading);
        text += fmt::format("name: {}\n", one_line(level.name));
        if (!level.note.empty()) text += fmt::format("note: {}\n", one_line(level.note));
        int row = 0;
        for (const std::string_view cells : formats::lines_of(level.text)) {
            write_comments_before(row++);
            text.append(cells).append("\n");
        }
        write_comments_before(max_rows);
    }
    return text;
}

}  // namespace foothold::maze
