#include <fmt/format.h>

#include <array>
#include <foothold/kit/level_file.hpp>
#include <limits>
#include <utility>

namespace foothold::session {
namespace {

constexpr int heading = -1;  ///< In Origin::comments.

std::string one_line(std::string_view text) {
    return fmt::format("{}", fmt::join(formats::lines_of(text), " "));
}

}  // namespace

Result<std::vector<TypedLevel>> split_level_file(const formats::Source& source) {
    std::vector<TypedLevel> levels;
    std::string_view first_line;  // Of the last level.
    std::string comments;         // Since the last line that was not one.
    const auto keep_comments = [&](int row) {
        if (!comments.empty()) levels.back().level.origin.comments[row] += std::exchange(comments, {});
    };
    for (const std::string_view whole : formats::lines_of(source.text)) {
        const std::string_view line = formats::trimmed(whole);
        if (line.starts_with(';')) comments.append(line).append("\n");
        if (line.empty() || line.starts_with(';')) continue;
        const std::size_t colon = line.find(':');
        const std::string key = colon == std::string_view::npos ? "" : formats::folded(line.substr(0, colon));
        const std::string_view value = formats::trimmed(line.substr(colon + 1));
        if (levels.empty() || (key == "name" && !levels.back().rows.empty())) {
            levels.emplace_back();
            first_line = line;
        }
        auto& [level, rows] = levels.back();
        if (key == "name" && !level.name.empty()) break;
        keep_comments(key == "name" ? heading : static_cast<int>(rows.size()));
        if (key.empty()) {
            std::ranges::transform(rows.emplace_back(line), std::back_inserter(level.text), upper_case);
            level.text += '\n';
        } else if (key == "name") {
            level.name = value;
        } else if (key == "note") {
            level.note.append(level.note.empty() ? "" : " ").append(value);
        } else {
            constexpr std::array<std::string_view, 2> keys{"name", "note"};
            return tl::unexpected(source.error_in(line, "unknown key", formats::suggest(key, keys, "keys")));
        }
    }
    if (levels.empty()) {
        return tl::unexpected(Error{
            .file = source.file, .what = "there is no level in it", .remedy = "draw one in rows of symbols"});
    }
    if (levels.back().rows.empty())
        return tl::unexpected(
            source.error_in(first_line, "this level has no rows", "draw it below this line"));
    keep_comments(static_cast<int>(levels.back().rows.size()));
    return levels;
}

std::string level_file_of(std::span<const LevelText> levels) {
    std::string text;
    for (const LevelText& level : levels) {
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
        write_comments_before(std::numeric_limits<int>::max());
    }
    return text;
}

}  // namespace foothold::session
