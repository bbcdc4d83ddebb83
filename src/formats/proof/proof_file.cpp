#include "formats/proof/proof_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <string_view>

#include "formats/input/unicode.hpp"

namespace foothold::formats {
namespace {

constexpr std::string_view letters = "LRUDJABC";  // In the order of the buttons' bits.
constexpr char no_button = '.';
constexpr std::string_view spaces = " \t";

Result<Buttons> parse_line(const Source& source, std::size_t start, std::size_t end) {
    const std::string_view line = std::string_view(source.text).substr(start, end - start);
    if (line.find_first_not_of(spaces) == std::string_view::npos) {
        return tl::unexpected(
            source.error_at(start, "a blank line among the ticks",
                            "write '.' for a tick with no button held, or delete the line"));
    }
    Buttons held = 0;
    for (std::size_t offset = start; offset < end; ++offset) {
        const auto letter = static_cast<char>(std::toupper(static_cast<unsigned char>(source.text[offset])));
        if (const std::size_t bit = letters.find(letter); bit != std::string_view::npos) {
            held |= 1U << bit;
        } else if (letter != no_button && spaces.find(letter) == std::string_view::npos) {
            std::size_t next = offset;
            return tl::unexpected(source.error_at(
                offset, fmt::format("unknown button '{}'", utf8_of(next_character(source.text, next))),
                fmt::format("write letters from {}, or '.' for none", letters)));
        }
    }
    return held;
}

}  // namespace

std::string proof_text(std::span<const Buttons> inputs) {
    std::string text;
    for (const Buttons held : inputs) {
        for (std::size_t bit = 0; bit < letters.size(); ++bit) {
            if ((held >> bit & 1U) != 0) text += letters[bit];
        }
        if (held == 0) text += no_button;
        text += '\n';
    }
    return text;
}

Result<std::vector<Buttons>> parse_proof(const Source& source) {
    const std::string_view text =
        std::string_view(source.text).substr(0, source.text.find_last_not_of(" \t\r\n") + 1);
    std::vector<Buttons> inputs;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find_first_of("\r\n", start), text.size());
        const Result<Buttons> held = parse_line(source, start, end);
        if (!held) return tl::unexpected(held.error());
        inputs.push_back(*held);
        start = end + (text.substr(end, 2) == "\r\n" ? 2 : 1);
    }
    return inputs;
}

}  // namespace foothold::formats
