#include "formats/input/unicode.hpp"

#include <unicode/unistr.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <cctype>

namespace foothold::formats {

std::size_t find_non_text(std::string_view bytes) {
    for (std::size_t offset = 0; offset < bytes.size();) {
        const std::size_t start = offset;
        if (static_cast<UChar32>(next_character(bytes, offset)) <= 0) return start;
    }
    return std::string_view::npos;
}

char32_t next_character(std::string_view text, std::size_t& offset) {
    UChar32 character = 0;
    U8_NEXT(text, offset, text.size(), character);
    return static_cast<char32_t>(character);
}

std::size_t count_characters(std::string_view text) {
    return std::ranges::count_if(text, [](char byte) { return !U8_IS_TRAIL(byte); });
}

std::string utf8_of(char32_t character) {
    std::string text;
    return icu::UnicodeString(static_cast<UChar32>(character)).toUTF8String(text);
}

std::string folded(std::string_view name) {
    std::string text;
    for (const char byte : name) {
        const auto code = static_cast<unsigned char>(byte);
        if (!U8_IS_SINGLE(code) || std::isalnum(code) != 0) text += static_cast<char>(std::tolower(code));
    }
    return text;
}

}  // namespace foothold::formats
