#pragma once
#include <cstddef>
#include <foothold/kit/input.hpp>
#include <string>
#include <string_view>

namespace foothold::formats {

/// The offset of the first byte that is a NUL or no part of well-formed UTF-8; npos if there is none.
[[nodiscard]] std::size_t find_non_text(std::string_view bytes);

/// The character of well-formed `text` at `offset`, which moves past it.
[[nodiscard]] char32_t next_character(std::string_view text, std::size_t& offset);
[[nodiscard]] std::size_t count_characters(std::string_view text);
[[nodiscard]] std::string utf8_of(char32_t character);

/// Changes only ASCII letters.
[[nodiscard]] constexpr char lower_case(char byte) {
    return byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
}

[[nodiscard]] constexpr bool is_control(char byte) {
    return static_cast<unsigned char>(byte) < ' ' || byte == '\x7f';
}

}  // namespace foothold::formats
