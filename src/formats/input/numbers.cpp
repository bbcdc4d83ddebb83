#include "formats/input/numbers.hpp"

#include <algorithm>
#include <charconv>

namespace foothold::formats {

std::optional<double> number_in(std::string_view text) {
    const char* const end = text.data() + text.size();
    double number = 0;
    const auto [stop, problem] = std::from_chars(text.data(), end, number);
    return problem == std::errc{} && stop == end ? std::optional(number) : std::nullopt;
}

std::size_t scan_numbers(std::string_view text, Node::Packed& numbers) {
    numbers.reserve(numbers.size() + std::ranges::count(text, ',') + 1);
    const char* const end = text.data() + text.size();
    const auto past_space = [end](const char* at) {
        while (at != end && (*at == ' ' || *at == '\n' || *at == '\r' || *at == '\t')) ++at;
        return at;
    };
    const char* scanned = past_space(text.data());
    for (const char* next = scanned;; next = past_space(scanned + 1)) {
        std::uint32_t number = 0;
        const auto [stop, problem] = std::from_chars(next, end, number);
        if (problem != std::errc{}) break;
        numbers.push_back(number);
        scanned = past_space(stop);
        if (scanned == end || *scanned != ',') break;
    }
    return scanned - text.data();
}

}  // namespace foothold::formats
