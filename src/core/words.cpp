#include "core/words.hpp"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

namespace foothold {
namespace {

/// Comparing takes the product of two lengths, and nobody mistypes a longer name.
constexpr std::size_t longest_compared = 200;

std::size_t edit_distance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t replaced = diagonal + (letter == to[i - 1] ? 0 : 1);
            diagonal = std::exchange(row[i], std::min({replaced, row[i] + 1, row[i - 1] + 1}));
        }
    }
    return row.back();
}

}  // namespace

std::string_view take_line(std::string_view& text) {
    const std::size_t length =
        std::ranges::find_if(text, [](char byte) { return byte == '\n' || byte == '\r'; }) - text.begin();
    const std::string_view line = text.substr(0, length);
    text.remove_prefix(std::min(text.size(), length + (text.substr(length, 2) == "\r\n" ? 2 : 1)));
    return line;
}

std::optional<std::string_view> nearest(std::string_view key, std::span<const std::string_view> known,
                                        std::string (*key_of)(std::string_view)) {
    std::optional<std::string_view> best;
    if (key.size() > longest_compared) return best;
    std::size_t least = (key.size() + 1) / 3 + 1;
    for (const std::string_view candidate : known) {
        const std::string other = key_of(candidate);
        if (other.size() >= key.size() + least) continue;
        const std::size_t distance = edit_distance(key, other);
        if (distance >= least) continue;
        least = distance;
        best = candidate;
    }
    return best;
}

std::string suggestion(std::optional<std::string_view> near, std::span<const std::string_view> known,
                       std::string_view kind) {
    std::string text;
    if (near) text.append("did you mean '").append(*near).append("'? ");
    text.append("Known ").append(kind).append(": ");
    for (std::size_t i = 0; i < known.size(); ++i) text.append(i == 0 ? "" : ", ").append(known[i]);
    return text;
}

}  // namespace foothold
