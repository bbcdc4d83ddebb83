#pragma once
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace foothold::mind {

/// A line of a script without its comment, as views into the text.
struct ScannedLine {
    /// More than any line has a use for. The rest of such a line is not read.
    static constexpr std::size_t max_words = 32;

    int number = 0;  ///< From 1.
    std::string_view text;
    std::vector<std::string_view> words;  ///< Parted by spaces and commas. A colon is a word by itself.
};

/// Reads the first line of `text` into `line`, and takes it off. Lines end in LF, CR LF or CR.
void scan_line(std::string_view& text, ScannedLine& line);

/// From 1, in characters. `word` is a view into `line`.
[[nodiscard]] int column_of(std::string_view word, std::string_view line);
/// Decimal digits, perhaps with a sign. One beyond a million comes out as a million.
[[nodiscard]] std::optional<int> integer_in(std::string_view word);
/// For a message: in quotes, and cut short if it is long.
[[nodiscard]] std::string quoted(std::string_view word);

}  // namespace foothold::mind
