#include "runner/files/total_recall.hpp"

#include <fmt/format.h>

#include <numeric>

#include "runner/files/grid.hpp"
#include "runner/files/words.hpp"

namespace foothold::runner {
namespace {

using formats::Result;

constexpr std::string_view backup_mark = "LODE RUNNER WEB GAME.";
constexpr std::string_view link_mark = "shareLevel=";
constexpr std::size_t cells = classic_width * classic_height;
constexpr std::size_t most_backup_levels = 120;

constexpr std::string_view base64_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr std::string_view count_letters = base64_digits.substr(0, 52);  ///< For 1 to 52.
constexpr std::string_view letters_and_digits = base64_digits.substr(0, 62);

/// A backup's header ends in this many digits of base 64, its seal. They spell, in hexadecimal, its version
/// (1 digit), levels (2), bytes (6) and the sum of the bytes after the header (4), and then "LR".
constexpr std::size_t seal_digits = 20;

/// Regroups values of `from` bits into values of `to` bits, for base 64. Any bits left over are dropped.
std::string regrouped(std::string_view values, unsigned from, unsigned to) {
    std::string groups;
    unsigned bits = 0;
    unsigned held = 0;
    for (const char value : values) {
        bits = bits << from | static_cast<unsigned char>(value);
        for (held += from; held >= to; held -= to)
            groups += static_cast<char>((bits >> (held - to)) % (1U << to));
    }
    return groups;
}

struct Seal {
    bool is_first_version = false;
    int levels = 0;
};

/// A header that has been edited promises nothing.
Seal seal_of(std::string_view header) {
    std::string digits(header.substr(header.size() - seal_digits));
    for (char& digit : digits) digit = static_cast<char>(base64_digits.find(digit));
    const std::string seal = regrouped(digits, 6, 8);
    if (!seal.ends_with("LR")) return {};
    return {seal[0] == '1', count_in(seal.substr(1, 2), 16).value_or(0)};
}

char check_letter(const Layout& layout) {
    std::size_t sum = 0;
    for (const Tile tile : layout.tiles) sum += static_cast<std::size_t>(tile);
    return count_letters[sum % 32];
}

/// The cells' code in a line. In a link, a dot and the author's name follow it.
std::string_view code_in(std::string_view line) {
    if (const std::size_t mark = line.find(link_mark); mark != std::string_view::npos)
        line.remove_prefix(mark + link_mark.size());
    return line.substr(0, line.find_first_of(".&%"));
}

Result<Layout> decode(const formats::Source& source, std::string_view code) {
    const auto refuse = [&](std::size_t at, std::string_view why) {
        return tl::unexpected(source.error_in(code.substr(at),
                                              fmt::format("this Total Recall level is damaged: {}", why),
                                              "copy it again, whole and on one line"));
    };
    Layout layout{classic_width, classic_height};
    std::size_t repeats = 0;  // 0 unless the last character was a letter.
    for (std::size_t at = 0; at < code.size(); ++at) {
        if (code[at] >= '0' && code[at] <= '9') {
            layout.tiles.insert(layout.tiles.end(), std::max<std::size_t>(std::exchange(repeats, 0), 1),
                                static_cast<Tile>(code[at] - '0'));
            if (layout.tiles.size() > cells) return refuse(at, fmt::format("it has over {} cells", cells));
        } else if (repeats > 0 || (repeats = count_letters.find(code[at]) + 1) == 0) {
            return refuse(at, "a digit is due here");
        }
    }
    if (layout.tiles.size() < cells)
        return refuse(code.size(), fmt::format("it has {} of its {} cells", layout.tiles.size(), cells));
    if (code.back() != check_letter(layout)) return refuse(code.size() - 1, "its checksum is wrong");
    return layout;
}

std::string encode(const Layout& layout) {
    std::string code;
    for (std::size_t at = 0, run = 0; at < cells; at += run) {
        const Tile tile = layout.tiles[at];
        for (run = 1; run < count_letters.size() && at + run < cells && layout.tiles[at + run] == tile;)
            ++run;
        if (run > 2) code += count_letters[run - 1];
        code.append(run == 2 ? 2 : 1, static_cast<char>('0' + static_cast<int>(tile)));
    }
    return code + check_letter(layout);
}

std::vector<std::string_view> entries_of(const formats::Source& source) {
    std::vector<std::string_view> lines = formats::lines_of(source.text);
    std::erase_if(lines, [](std::string_view line) { return is_blank(line) || is_comment(line); });
    for (std::string_view& line : lines) line = formats::trimmed(line);
    return lines;
}

Result<std::vector<Layout>> decode_each(const formats::Source& source,
                                        std::span<const std::string_view> lines) {
    std::vector<Layout> layouts;
    for (const std::string_view line : lines) {
        Result<Layout> layout = decode(source, code_in(line));
        if (!layout) return tl::unexpected(layout.error());
        layouts.push_back(std::move(*layout));
    }
    return layouts;
}

/// In the first version of backups, a level is its rows, drawn with spaces, and a letter for the sum of their
/// bytes.
Result<std::vector<Layout>> read_rows_after(std::string_view header, const formats::Source& source) {
    const std::vector<std::string_view> lines =
        formats::lines_of(std::string_view(source.text).substr(header.data() - source.text.data()));
    std::vector<Layout> layouts;
    for (auto row = lines.begin() + 1; lines.end() - row > classic_height; row += classic_height + 1) {
        const std::string name = std::to_string(layouts.size() + 1);
        Result<Grid> grid =
            read_grid(source, {name, *row, {row, row + classic_height}, own_alphabet.usual}, own_alphabet);
        if (!grid) return tl::unexpected(grid.error());
        std::size_t sum = 0;
        for (const Tile tile : grid->layout.tiles)
            sum += tile == Tile::empty ? ' ' : tile_symbols[static_cast<std::size_t>(tile)];
        if (formats::trimmed(row[classic_height]) != count_letters.substr(sum % 32, 1)) {
            return tl::unexpected(source.error_in(
                row[classic_height], "the level above does not match this checksum", "get another copy"));
        }
        layouts.push_back(std::move(grid->layout));
    }
    return layouts;
}

}  // namespace

bool is_total_recall(const formats::Source& source) {
    const std::vector<std::string_view> lines = entries_of(source);
    if (lines.empty()) return false;
    if (lines[0].starts_with(backup_mark) || lines[0].find(link_mark) != std::string_view::npos) return true;
    // A code has a digit after each letter but its last, and something that no row of cells has.
    const std::string_view code = code_in(lines[0]);
    const auto digits =
        std::ranges::count_if(code, [](char symbol) { return symbol >= '0' && symbol <= '9'; });
    return code.find_first_not_of(letters_and_digits) == std::string_view::npos &&
           code.find_first_not_of("0HXShxs") != std::string_view::npos && digits * 3 > std::ssize(code);
}

Result<Levels> parse_total_recall(const formats::Source& source) {
    const std::vector<std::string_view> lines = entries_of(source);
    const bool has_header = !lines.empty() && lines[0].starts_with(backup_mark);
    const Seal seal = has_header ? seal_of(lines[0]) : Seal();
    const Result<std::vector<Layout>> layouts =
        seal.is_first_version ? read_rows_after(lines[0], source)
                              : decode_each(source, std::span(lines).subspan(has_header ? 1 : 0));
    if (!layouts) return tl::unexpected(layouts.error());
    Levels levels;
    for (const Layout& layout : *layouts)
        levels.push_back(
            {name_after(source.file, lines.size() == 1 ? 0 : levels.size() + 1), text_of(layout)});
    if (levels.empty())
        return tl::unexpected(source.error_at(0, "the backup holds no levels", "make another"));
    if (seal.levels > std::ssize(levels)) {
        return tl::unexpected(source.error_in(
            lines[0],
            fmt::format("the backup is cut short: it has {} of its {} levels", levels.size(), seal.levels),
            "get another copy, or take this line out to read those that are left"));
    }
    return levels;
}

Result<std::string> total_recall_backup_of(std::span<const session::LevelText> levels) {
    const auto refuse = [](std::string name, std::string what) {
        return tl::unexpected(formats::Error{
            .file = std::move(name), .what = std::move(what), .remedy = "export as level text instead"});
    };
    if (levels.size() > most_backup_levels)
        return refuse("", fmt::format("Total Recall takes at most {} levels", most_backup_levels));
    std::string body = "\n";
    for (const session::LevelText& level : levels) {
        const Result<Layout> layout = layout_of(level);
        if (!layout) return tl::unexpected(layout.error());
        if (layout->width != classic_width || layout->height != classic_height) {
            return refuse(level.name, fmt::format("Total Recall takes only levels of {} by {} cells",
                                                  classic_width, classic_height));
        }
        body += encode(*layout) + '\n';
    }
    // The game puts the date and the player's name here.
    const std::string header = fmt::format("{}undated.Foothold.", backup_mark);
    std::string seal = regrouped(
        fmt::format("2{:02x}{:06x}{:04x}LR", levels.size(), header.size() + seal_digits + body.size(),
                    std::accumulate(body.begin(), body.end(), 0U) % 0x10000U),
        8, 6);
    for (char& digit : seal) digit = base64_digits[digit];
    return header + seal + body;
}

}  // namespace foothold::runner
