#include <foothold/kit/input.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

#include "formats/input/unicode.hpp"

namespace foothold::formats {
namespace {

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

std::string suggest(std::string_view word, std::span<const std::string_view> known, std::string_view kind) {
    const std::string typed = folded(word);
    std::string question;
    std::size_t least = (typed.size() + 1) / 3 + 1;
    for (const std::string_view candidate : known) {
        const std::size_t distance = edit_distance(typed, folded(candidate));
        if (distance >= least) continue;
        least = distance;
        question = fmt::format("did you mean '{}'? ", candidate);
    }
    return fmt::format("{}Known {}: {}", question, kind, fmt::join(known, ", "));
}

}  // namespace foothold::formats
