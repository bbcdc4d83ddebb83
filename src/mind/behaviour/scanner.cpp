#include "mind/behaviour/scanner.hpp"

#include <algorithm>
#include <array>

#include "core/words.hpp"
#include "mind/behaviour/shipped.hpp"

namespace foothold::mind {
namespace {

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
/// Beside ASCII's, the no-break, zero-width and ideographic spaces that come with pasted text.
constexpr auto wide_spaces = std::to_array<std::string_view>(
    {"\xC2\xA0", "\xE2\x80\xAF", "\xE2\x80\x8B", "\xE3\x80\x80", byte_order_mark});

/// The bytes of the space or comma at the start of `text`; 0 if there is none.
std::size_t gap_at(std::string_view text) {
    const char first = text[0];
    if (first == ' ' || first == '\t' || first == ',' || first == '\f' || first == '\v') return 1;
    if (static_cast<unsigned char>(first) < 0x80) return 0;
    for (const std::string_view space : wide_spaces) {
        if (text.starts_with(space)) return space.size();
    }
    return 0;
}

bool is_comment(std::string_view text) {
    return text[0] == ';' || text[0] == '#' || text.starts_with("//");
}

bool continues_character(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

}  // namespace

void scan_line(std::string_view& text, ScannedLine& line) {
    if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
    ++line.number;
    line.text = take_line(text);
    line.words.clear();

    std::string_view rest = line.text;
    while (!rest.empty() && !is_comment(rest) && line.words.size() < ScannedLine::max_words) {
        if (const std::size_t gap = gap_at(rest)) {
            rest.remove_prefix(gap);
            continue;
        }
        std::size_t end = 1;
        while (rest[0] != ':' && end < rest.size() && rest[end] != ':' && gap_at(rest.substr(end)) == 0 &&
               !is_comment(rest.substr(end))) {
            ++end;
        }
        line.words.push_back(rest.substr(0, end));
        rest.remove_prefix(end);
    }
}

int column_of(std::string_view word, std::string_view line) {
    const std::string_view before = line.substr(0, word.data() - line.data());
    return static_cast<int>(before.size() - std::ranges::count_if(before, continues_character)) + 1;
}

std::optional<int> integer_in(std::string_view word) {
    constexpr int most = 1'000'000;
    const bool is_negative = word.starts_with('-');
    if (is_negative || word.starts_with('+')) word.remove_prefix(1);
    if (word.empty() || !std::ranges::all_of(word, is_digit)) return std::nullopt;
    int value = 0;
    for (const char digit : word) value = std::min(value * 10 + (digit - '0'), most);
    return is_negative ? -value : value;
}

std::string quoted(std::string_view word) {
    std::size_t shown = 40;
    if (word.size() <= shown) return std::string("'").append(word).append("'");
    while (shown > 0 && continues_character(word[shown])) --shown;
    return std::string("'").append(word.substr(0, shown)).append("...'");
}

}  // namespace foothold::mind
