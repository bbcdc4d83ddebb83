#pragma once
#include <algorithm>
#include <charconv>
#include <foothold/kit/level_file.hpp>
#include <optional>
#include <string_view>

/// The pieces of a line in a file of levels or plays. All are views into that line.
namespace foothold::runner {

[[nodiscard]] inline bool is_blank(std::string_view line) {
    return formats::trimmed(line).empty();
}

[[nodiscard]] inline bool is_comment(std::string_view line) {
    return formats::trimmed(line).starts_with(';');
}

/// Takes the first word off `text`, and trims the rest. It is empty if there is none.
inline std::string_view take_word(std::string_view& text) {
    text = formats::trimmed(text);
    const auto is_gap = [](char letter) { return letter == ' ' || letter == '\t'; };
    const std::string_view word(text.begin(), std::ranges::find_if(text, is_gap));
    text = formats::trimmed(text.substr(word.size()));
    return word;
}

using session::upper_case;

/// In any letter case.
[[nodiscard]] inline bool is_word(std::string_view word, std::string_view wanted) {
    return std::ranges::equal(word, wanted, {}, upper_case, upper_case);
}

/// All of `text`, as a number from 0 up.
[[nodiscard]] inline std::optional<int> count_in(std::string_view text, int base = 10) {
    int count = 0;
    const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), count, base);
    if (failure != std::errc() || end != text.data() + text.size() || count < 0) return std::nullopt;
    return count;
}

}  // namespace foothold::runner
