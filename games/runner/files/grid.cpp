#include "runner/files/grid.hpp"

#include <fmt/format.h>

#include <array>
#include <iterator>

#include "runner/files/words.hpp"

namespace foothold::runner {
namespace {

using formats::Result;
using formats::trimmed;
using Lines = std::vector<std::string_view>;

bool has(std::string_view text, char symbol) {
    return text.find(symbol) != std::string_view::npos;
}

/// The line up to its last visible character.
std::string_view ink_of(std::string_view line) {
    return line.substr(0, line.find_last_not_of(" \t\f\v") + 1);
}

class GridReader {
public:
    GridReader(const formats::Source& source, const TypedGrid& typed, const Alphabet& alphabet)
        : source_(source), typed_(typed), alphabet_(alphabet) {
        for (const char symbol : std::string_view("hxs")) learn(symbol, upper_case(symbol));
        for (const char symbol : alphabet.symbols) learn(symbol, symbol);
        learn(' ', '.');
        std::ranges::remove_copy_if(typed.lines, std::back_inserter(rows_), is_blank);
    }

    Result<Grid> read() {
        return (uses_spaces() ? find_spaced_rows() : find_dotted_rows())
            .and_then([&] { return check_size(); })
            .map([&] {
                return Grid{layout(), rows_};
            });
    }

private:
    void learn(char typed, char symbol) {
        if (has(alphabet_.symbols, symbol))
            tiles_[static_cast<unsigned char>(typed)] = static_cast<Tile>(alphabet_.symbols.find(symbol));
    }

    [[nodiscard]] std::optional<Tile> tile_of(char symbol) const {
        return tiles_[static_cast<unsigned char>(symbol)];
    }

    [[nodiscard]] Result<void> refuse(std::string_view where, std::string what, std::string remedy) const {
        return tl::unexpected(source_.error_in(where, std::move(what), std::move(remedy)));
    }

    /// Whether its spaces are cells. Otherwise they are only margins.
    [[nodiscard]] bool uses_spaces() const {
        std::size_t widest = 0;
        bool has_dots = false;
        for (const std::string_view row : rows_) {
            widest = std::max(widest, trimmed(row).size());
            has_dots = has_dots || has(row, '.');
        }
        return std::ranges::any_of(typed_.lines, [&](std::string_view line) {
            if (is_blank(line)) return !has_dots && !line.empty() && line.size() >= widest;
            return has(trimmed(line), ' ') ||
                   (has(line, ' ') && !has(line, '.') && trimmed(line).size() < widest);
        });
    }

    [[nodiscard]] Result<void> check_symbols() const {
        for (const std::string_view row : rows_) {
            const std::string_view ink = ink_of(row);
            const auto* const odd = std::ranges::find_if(ink, [&](char symbol) { return !tile_of(symbol); });
            if (odd == ink.end()) continue;
            const std::string_view rest = ink.substr(odd - ink.begin());
            if (*odd == '\t') return refuse(rest, "a tab has no width in cells", "type dots or spaces");
            if (*odd == ';') return refuse(rest, "a comment in a row", "give it a line of its own");
            return refuse(rest,
                          *odd > ' ' && *odd <= '~' ? fmt::format("unknown cell '{}'", *odd) : "unknown cell",
                          fmt::format("Known cells: {}", alphabet_.legend));
        }
        return {};
    }

    [[nodiscard]] Result<void> wrong_width(std::string_view row) const {
        return refuse(
            row.substr(std::min(row.size(), width_)),
            fmt::format("this row has {} cells, and level '{}' is {} wide", row.size(), typed_.name, width_),
            row.size() < width_ ? "fill it out with dots" : "shorten it, or lengthen the others");
    }

    Result<void> find_dotted_rows() {
        std::map<std::size_t, int> rows_by_width;
        for (std::string_view& row : rows_) ++rows_by_width[(row = trimmed(row)).size()];
        // Most rows are right, so the message points at one that is not.
        for (int most = 0; const auto& [width, rows] : rows_by_width) {
            if (rows >= most) std::tie(width_, most) = std::pair(width, rows);
        }
        if (typed_.stated_size) width_ = typed_.stated_size->width;
        const auto odd = std::ranges::find_if(rows_, [&](auto row) { return row.size() != width_; });
        return check_symbols().and_then(
            [&] { return odd == rows_.end() ? Result<void>() : wrong_width(*odd); });
    }

    [[nodiscard]] std::size_t spaced_width() const {
        if (typed_.stated_size) return typed_.stated_size->width;
        std::size_t ink = 0;
        for (const std::string_view row : rows_) ink = std::max(ink, ink_of(row).size());
        const bool is_even = !rows_.empty() && std::ranges::all_of(rows_, [&](std::string_view row) {
            return row.size() == rows_[0].size();
        });
        return is_even && std::cmp_not_equal(ink, alphabet_.usual.width) ? rows_[0].size() : ink;
    }

    /// Editors strip the spaces from the ends of lines, so a row may be short, or even look like a blank
    /// line.
    Result<void> find_spaced_rows() {
        if (Result<void> checked = check_symbols(); !checked) return checked;
        width_ = spaced_width();
        for (const std::string_view row : rows_) {
            if (ink_of(row).size() > width_) return wrong_width(ink_of(row));
            if (row.size() < width_ && has(row, '.')) return wrong_width(row);
            has_short_rows_ = has_short_rows_ || row.size() < width_;
        }

        const auto is_doubtful = [&](std::string_view line) {
            return is_blank(line) && line.size() < width_;
        };
        Lines lines = typed_.lines;
        while (!lines.empty() && is_doubtful(lines.back())) lines.pop_back();
        rows_ = lines;
        std::erase_if(rows_, is_doubtful);
        if (std::ssize(rows_) == expected_height()) return {};
        if (std::ssize(lines) == expected_height()) {
            rows_ = lines;
            return {};
        }
        const auto first = has_short_rows_ ? lines.begin() : std::ranges::find_if_not(lines, is_doubtful);
        const auto doubtful = std::find_if(first, lines.end(), is_doubtful);
        if (doubtful == lines.end()) return {};
        return refuse(
            *doubtful,
            fmt::format("level '{}' is drawn with spaces, so this blank line may or may not be a row",
                        typed_.name),
            fmt::format("take it out, or make it a row of {} dots", width_));
    }

    [[nodiscard]] std::optional<int> expected_height() const {
        if (typed_.stated_size) return typed_.stated_size->height;
        if (std::cmp_equal(width_, alphabet_.usual.width)) return alphabet_.usual.height;
        return std::nullopt;
    }

    [[nodiscard]] Result<void> check_size() const {
        const std::size_t height = rows_.size();
        const auto wrong = [&](std::string_view what, std::string remedy) {
            return refuse(typed_.start, fmt::format("level '{}' {}", typed_.name, what), std::move(remedy));
        };
        const std::string or_state_it =
            fmt::format("if it is meant to be so, put the line 'size {}x{}' before its rows", width_, height);
        if (height == 0 || width_ == 0) return wrong("has no rows", "draw it on the lines below");
        if (width_ > max_side || height > max_side) {
            return wrong(fmt::format("is {} by {} cells; the limit is {} a side", width_, height, max_side),
                         "make it smaller");
        }
        if (const std::optional<int> expected = expected_height();
            expected && std::cmp_not_equal(*expected, height)) {
            return wrong(
                fmt::format("has {} row{}, and should have {}", height, height == 1 ? "" : "s", *expected),
                or_state_it);
        }
        if (!typed_.stated_size && has_short_rows_ && std::cmp_equal(height, alphabet_.usual.height) &&
            std::cmp_less(width_, alphabet_.usual.width)) {
            return wrong(fmt::format("is {} wide, but may have lost the spaces that made it {}", width_,
                                     alphabet_.usual.width),
                         "fill one row out with dots, or, " + or_state_it);
        }
        return {};
    }

    [[nodiscard]] Layout layout() const {
        Layout layout{static_cast<int>(width_), static_cast<int>(rows_.size()),
                      std::vector<Tile>(width_ * rows_.size())};
        for (int y = 0; y < layout.height; ++y) {
            for (int x = 0; const char symbol : ink_of(rows_[y])) layout.at(x++, y) = *tile_of(symbol);
        }
        return layout;
    }

    const formats::Source& source_;
    const TypedGrid& typed_;
    const Alphabet& alphabet_;
    std::array<std::optional<Tile>, 256> tiles_{};  ///< By byte.
    Lines rows_;
    std::size_t width_ = 0;
    bool has_short_rows_ = false;
};

}  // namespace

Result<Grid> read_grid(const formats::Source& source, const TypedGrid& typed, const Alphabet& alphabet) {
    return GridReader(source, typed, alphabet).read();
}

}  // namespace foothold::runner
