#include "runner/files/level_text.hpp"

#include <fmt/format.h>

#include <set>
#include <utility>

#include "runner/files/grid.hpp"
#include "runner/files/words.hpp"

namespace foothold::runner {
namespace {

using formats::Result;
using formats::trimmed;
using session::LevelText;

constexpr int before_heading = -1;

/// What follows `keyword`, if the line begins with that word.
std::optional<std::string_view> after(std::string_view keyword, std::string_view line) {
    return is_word(take_word(line), keyword) ? std::optional(line) : std::nullopt;
}

/// A VGLC file has no heading, and more of its own symbols than of ours.
bool is_vglc(std::span<const std::string_view> lines) {
    std::ptrdiff_t lead = 0;
    for (const std::string_view line : lines) {
        if (after("level", line)) return false;
        if (is_comment(line) || after("size", line)) continue;
        for (const char symbol : line) {
            if (symbol == ' ') continue;
            lead += static_cast<int>(vglc_alphabet.symbols.find(symbol) != std::string_view::npos) -
                    static_cast<int>(own_alphabet.symbols.find(symbol) != std::string_view::npos);
        }
    }
    return lead > 0;
}

class LevelReader {
public:
    explicit LevelReader(const formats::Source& source)
        : source_(source), lines_(formats::lines_of(source.text)), is_vglc_(is_vglc(lines_)) {}

    Result<Levels> read() {
        for (const std::string_view line : lines_) {
            if (Result<void> taken = take(line); !taken) return tl::unexpected(taken.error());
        }
        if (levels_.empty()) {
            return tl::unexpected(formats::Error{.file = source_.file,
                                                 .what = "the file holds no level",
                                                 .remedy = "give a line 'level NAME', and then its rows"});
        }
        if (place_ == Place::apart && !loose_comments_.empty()) loose_comments_.insert(0, 1, '\n');
        anchor_comments(source_.text.data() + source_.text.size());
        return finish_level().map([&] { return std::move(levels_); });
    }

private:
    Result<void> take(std::string_view line) {
        if (is_comment(line)) {
            take_comment(line);
        } else if (is_blank(line)) {
            take_blank(line);
        } else if (const auto name = after("level", line)) {
            if (name->empty()) return refuse(line, "the level has no name", "write 'level NAME'");
            return finish_level().map([&] { begin_level(line, std::string(*name)); });
        } else {
            if (levels_.empty()) begin_bare_grid(line);
            if (const auto size = after("size", line)) return take_size(*size);
            anchor_comments(line.data());
            grid_.lines.push_back(line);
            place_ = Place::after_row;
        }
        return {};
    }

    void take_comment(std::string_view line) {
        if (place_ != Place::after_heading) {
            loose_comments_.append(line) += '\n';
            if (levels_.empty()) grid_.lines.clear();
            return;
        }
        std::string_view words = trimmed(line).substr(1);
        if (words.starts_with(' ')) words.remove_prefix(1);
        std::string& note = levels_.back().note;
        note.append(note.empty() ? "" : "\n").append(words);
    }

    void take_blank(std::string_view line) {
        if (place_ == Place::after_row) anchor_comments(line.data());
        if (!loose_comments_.empty() && !loose_comments_.ends_with("\n\n")) loose_comments_ += '\n';
        grid_.lines.push_back(line);
        place_ = Place::apart;
    }

    Result<void> take_size(std::string_view text) {
        const std::size_t cross = std::min(text.find_first_of("xX"), text.size());
        const auto width = count_in(trimmed(text.substr(0, cross)));
        const auto height = count_in(trimmed(text.substr(std::min(cross + 1, text.size()))));
        if (!width || !height || std::min(*width, *height) < 1 || std::max(*width, *height) > max_side) {
            return refuse(text, "this is not a size",
                          fmt::format("write it as in 'size 40x20', with sides from 1 to {}", max_side));
        }
        if (grid_.stated_size) return refuse(text, "the level has a size already", "keep one of the two");
        grid_.stated_size = {*width, *height};
        return {};
    }

    void begin_level(std::string_view start, std::string name) {
        if (loose_comments_.ends_with("\n\n")) loose_comments_.pop_back();
        LevelText level{.name = std::move(name), .origin = {.is_imported = is_vglc_}};
        if (!levels_.empty()) {
            level.origin.preface = levels_[0].origin.preface;
            if (!loose_comments_.empty()) level.origin.comments[before_heading] = loose_comments_;
        } else if (!loose_comments_.empty()) {
            level.origin.preface = std::make_shared<const std::string>(loose_comments_);
        }
        loose_comments_.clear();
        levels_.push_back(std::move(level));
        grid_ = {.name = levels_.back().name, .start = start};
        place_ = Place::after_heading;
    }

    void begin_bare_grid(std::string_view start) {
        std::vector<std::string_view> blank_lines = std::move(grid_.lines);  // They may be its top rows.
        begin_level(start, name_after(source_.file));
        grid_.lines = std::move(blank_lines);
    }

    void anchor_comments(const char* before) {
        if (!loose_comments_.empty())
            anchored_comments_.emplace_back(before, std::exchange(loose_comments_, {}));
    }

    Result<void> finish_level() {
        if (levels_.empty()) return {};
        const Result<Grid> grid = read_grid(source_, grid_, is_vglc_ ? vglc_alphabet : own_alphabet);
        if (!grid) return tl::unexpected(grid.error());
        cells_ += grid->layout.tiles.size();
        if (cells_ > formats::max_file_bytes) {
            return refuse(
                grid_.start,
                fmt::format("the levels come to over the limit of {} MB", formats::max_file_megabytes),
                "split them among several files");
        }
        LevelText& level = levels_.back();
        level.text = text_of(grid->layout);
        for (const auto& [before, text] : std::exchange(anchored_comments_, {})) {
            const auto row = std::ranges::lower_bound(grid->rows, before, {}, &std::string_view::data);
            level.origin.comments[static_cast<int>(row - grid->rows.begin())] += text;
        }
        return {};
    }

    [[nodiscard]] Result<void> refuse(std::string_view where, std::string what, std::string remedy) const {
        return tl::unexpected(source_.error_in(where, std::move(what), std::move(remedy)));
    }

    /// It decides whose a comment is.
    enum class Place : std::uint8_t { apart, after_heading, after_row };

    const formats::Source& source_;
    std::vector<std::string_view> lines_;
    bool is_vglc_;
    Levels levels_;   ///< The last has no text until it is finished.
    TypedGrid grid_;  ///< Of the last.
    Place place_ = Place::apart;
    std::string loose_comments_;  ///< They go with whatever comes next.
    std::vector<std::pair<const char*, std::string>> anchored_comments_;  ///< With what they stand before.
    std::size_t cells_ = 0;
};

void write_heading(std::string& text, const LevelText& level, const Layout& layout, std::size_t number) {
    std::string name(trimmed(level.name));
    std::ranges::replace_if(
        name, [](char letter) { return letter == '\n' || letter == '\r'; }, ' ');
    text += fmt::format("level {}\n", name.empty() ? std::to_string(number) : name);
    for (const std::string_view line : formats::lines_of(level.note))
        text += fmt::format(";{}{}\n", line.empty() ? "" : " ", line);
    if (layout.width != classic_width || layout.height != classic_height)
        text += fmt::format("size {}x{}\n", layout.width, layout.height);
}

void write_level(std::string& text, const LevelText& level, const Layout& layout, std::size_t number) {
    const std::map<int, std::string>& comments = level.origin.comments;
    auto comment = comments.begin();
    if (comments.contains(before_heading)) text += comment++->second;
    write_heading(text, level, layout, number);
    if (comments.contains(0)) text += '\n';  // Or they would join the note.
    for (int y = 0; const std::string_view row : formats::lines_of(level.text)) {
        if (comments.contains(y++)) text += comment++->second;
        text.append(row) += '\n';
    }
    for (; comment != comments.end(); ++comment) text += comment->second;
}

}  // namespace

Result<Levels> parse_level_text(const formats::Source& source) {
    return LevelReader(source).read();
}

Result<std::string> level_text_of(std::span<const LevelText> levels) {
    std::string text;
    const auto begin_paragraph = [&] {
        if (!text.empty() && !text.ends_with("\n\n")) text += '\n';
    };
    std::set<const std::string*> prefaces{nullptr};
    for (const LevelText& level : levels) {
        if (!prefaces.insert(level.origin.preface.get()).second) continue;
        begin_paragraph();
        text += *level.origin.preface;
    }
    for (std::size_t number = 0; const LevelText& level : levels) {
        const Result<Layout> layout = layout_of(level);
        if (!layout) return tl::unexpected(layout.error());
        begin_paragraph();
        write_level(text, level, *layout, ++number);
    }
    return text;
}

std::string name_after(const std::string& file, std::size_t number) {
    const std::string stem = std::filesystem::path(file).stem().string();
    return number == 0 ? stem : fmt::format("{}-{:03}", stem, number);
}

}  // namespace foothold::runner
