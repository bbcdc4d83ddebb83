#include <algorithm>
#include <foothold/kit/input.hpp>

namespace foothold::formats {

std::vector<std::string_view> lines_of(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const std::size_t length =
            std::ranges::find_if(text, [](char byte) { return byte == '\n' || byte == '\r'; }) - text.begin();
        lines.push_back(text.substr(0, length));
        text.remove_prefix(std::min(text.size(), length + (text.substr(length, 2) == "\r\n" ? 2 : 1)));
    }
    return lines;
}

std::string_view trimmed(std::string_view text) {
    const auto is_space = [](char byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); };
    while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
    return text;
}

}  // namespace foothold::formats
