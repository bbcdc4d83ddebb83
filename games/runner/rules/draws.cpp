#include "runner/rules/draws.hpp"

#include <fmt/format.h>

#include <iterator>
#include <optional>
#include <sstream>

namespace foothold::runner {
namespace {

std::optional<std::vector<int>> numbers_under(std::string_view key, const session::Options& options) {
    const auto option = options.find(key);
    std::istringstream stream(option == options.end() ? "" : option->second);
    std::vector<int> numbers(std::istream_iterator<int>(stream), {});
    return stream.eof() ? std::optional(std::move(numbers)) : std::nullopt;
}

}  // namespace

session::Options options_of(const Draws& draws) {
    std::vector<int> places;
    for (const Cell cell : draws.birth) places.insert(places.end(), {cell.x, cell.y});
    return {{"carry", fmt::format("{}", fmt::join(draws.carry, " "))},
            {"birth", fmt::format("{}", fmt::join(places, " "))}};
}

formats::Result<Draws> draws_of(const session::Options& options) {
    const auto carry = numbers_under("carry", options);
    const auto places = numbers_under("birth", options);
    if (!carry || !places || places->size() % 2 != 0) {
        return tl::unexpected(
            formats::Error{.file = "runner",
                           .what = "the options 'carry' and 'birth' are not lists of draws",
                           .remedy = "give numbers with spaces between, and x y for each birth"});
    }
    Draws draws{*carry};
    for (std::size_t i = 0; i < places->size(); i += 2)
        draws.birth.push_back({(*places)[i], (*places)[i + 1]});
    return draws;
}

}  // namespace foothold::runner
