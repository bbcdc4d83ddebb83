#include "formats/moving_ai/moving_ai.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <set>
#include <utility>

#include "formats/document/extent.hpp"
#include "formats/input/numbers.hpp"
#include "formats/input/unicode.hpp"

namespace foothold::formats {
namespace {

using tl::unexpected;

constexpr const char* header_remedy =
    "a map starts with the lines 'type octile', 'height H', 'width W' and 'map'";

bool is_space(char byte) {
    return byte == ' ' || byte == '\t';
}

/// Each takes a word off one end of trimmed text. It is empty if there are no more.
std::string_view take_first_word(std::string_view& text) {
    const std::string_view word(text.begin(), std::ranges::find_if(text, is_space));
    text = trimmed(text.substr(word.size()));
    return word;
}

std::string_view take_last_word(std::string_view& text) {
    const std::string_view word(std::find_if(text.rbegin(), text.rend(), is_space).base(), text.end());
    text = trimmed(text.substr(0, text.size() - word.size()));
    return word;
}

/// Calls `visit(line, number)` for each line that is not blank, trimmed, until it gives an error.
template <class Visit>
std::optional<Error> for_each_line(const Source& source, Visit visit) {
    int number = 0;
    for (const std::string_view line : lines_of(source.text)) {
        ++number;
        if (trimmed(line).empty()) continue;
        if (std::optional<Error> error = visit(trimmed(line), number)) return error;
    }
    return std::nullopt;
}

std::optional<double> whole_number_in(std::string_view word) {
    const std::optional<double> number = number_in(word);
    return number && std::isfinite(*number) && std::floor(*number) == *number ? number : std::nullopt;
}

class MapReader {
public:
    explicit MapReader(const Source& source) : source_(source) {}

    Result<GridMap> read() {
        const auto read_line = [&](std::string_view line, int /*number*/) {
            return map_.width == 0 ? read_heading(line) : read_row(line);
        };
        if (const std::optional<Error> error = for_each_line(source_, read_line)) return unexpected(*error);
        const std::size_t end = source_.text.find_last_not_of(" \t\r\n") + 1;
        if (map_.width == 0)
            return unexpected(source_.error_at(end, "the file ends before the map", header_remedy));
        if (rows() < map_.height) {
            return unexpected(source_.error_at(
                end, fmt::format("the map ends after {} of its {} rows", rows(), map_.height),
                "add the missing rows, or correct the height"));
        }
        return std::move(map_);
    }

private:
    [[nodiscard]] int rows() const { return static_cast<int>(map_.cells.size() / map_.width); }

    std::optional<Error> read_heading(std::string_view line) {
        std::string_view value = line;
        const std::string key = folded(take_first_word(value));
        if (key == "type") {
            if (folded(value) == "octile") return std::nullopt;
            return source_.error_in(value, "this type of map is not known", "the only type is 'octile'");
        }
        if (key == "width" || key == "height") {
            double& side = key == "width" ? width_ : height_;
            if (side != 0)
                return source_.error_in(line, fmt::format("the {} is given twice", key), "remove one");
            side = whole_number_in(value).value_or(0);
            if (side >= 1) return std::nullopt;
            return source_.error_in(value, fmt::format("the {} is not a whole number of at least 1", key),
                                    "give it in cells");
        }
        if (key == "version")
            return source_.error_in(line, "this is a scenario file, and not a map",
                                    "give the .map file here");
        if (key != "map" || !value.empty())
            return source_.error_in(line, "this is not a line of a Moving AI map's header", header_remedy);
        if (width_ == 0 || height_ == 0)
            return source_.error_in(line, fmt::format("the map has no {}", width_ == 0 ? "width" : "height"),
                                    header_remedy);
        // Cells have no size in pixels here.
        if (std::optional<Error> error = oversize(source_.file, width_, height_, {0, 0})) return error;
        map_.width = static_cast<int>(width_);
        map_.height = static_cast<int>(height_);
        return std::nullopt;
    }

    std::optional<Error> read_row(std::string_view row) {
        // For each byte, its Ground.
        static constexpr auto grounds = [] {
            std::array<std::optional<Ground>, 256> all{};
            for (const char letter : {'.', 'G', 'g', 'S', 's'}) all[letter] = Ground::land;
            for (const char letter : {'W', 'w'}) all[letter] = Ground::water;
            for (const char letter : {'@', 'O', 'o', 'T', 't'}) all[letter] = Ground::none;
            return all;
        }();
        const auto ground_of = [](char letter) { return grounds[static_cast<unsigned char>(letter)]; };
        if (rows() == map_.height) {
            return source_.error_in(row,
                                    fmt::format("the map has more rows than its height of {}", map_.height),
                                    "remove the extra rows, or correct the height");
        }
        for (std::size_t x = 0; x < row.size(); ++x) {
            if (ground_of(row[x])) continue;
            std::size_t end = x;
            return source_.error_in(row.substr(x),
                                    fmt::format("unknown terrain '{}'", utf8_of(next_character(row, end))),
                                    "use . G or S for land, W for water, and @ O or T for what is blocked");
        }
        if (std::ssize(row) != map_.width) {
            return source_.error_in(
                row.substr(std::min<std::size_t>(row.size(), map_.width)),
                fmt::format("the row is {} cells long, but the width is {}", row.size(), map_.width),
                "make each row as long as the width");
        }
        map_.cells.resize(map_.cells.size() + row.size());
        std::ranges::transform(row, map_.cells.end() - map_.width,
                               [&](char letter) { return *ground_of(letter); });
        return std::nullopt;
    }

    const Source& source_;
    double width_ = 0;
    double height_ = 0;
    GridMap map_;  ///< It has a size once the header is over.
};

class ScenarioReader {
public:
    ScenarioReader(const Source& source, const GridMap& map) : source_(source), map_(map) {}

    Result<Scenarios> read() {
        const auto read_line = [&](std::string_view line, int number) { return read_one(line, number); };
        if (const std::optional<Error> error = for_each_line(source_, read_line)) return unexpected(*error);
        if (!version_) return unexpected(source_.error_at(0, "the file is empty", layout(1)));
        return std::move(scenarios_);
    }

private:
    [[nodiscard]] static std::string layout(double version) {
        return fmt::format(
            "after 'version {}', each line is: bucket map {}start-x start-y goal-x goal-y length", version,
            version == 0 ? "" : "width height ");
    }

    std::optional<Error> read_one(std::string_view line, int number) {
        std::string_view rest = line;
        const std::string_view first = take_first_word(rest);
        if (whole_number_in(first)) return read_scenario(line, rest, number);
        if (folded(first) == "type")
            return source_.error_in(line, "this is a map, and not a scenario file",
                                    "give the .scen file here");
        if (folded(first) != "version")
            return source_.error_in(line, "a scenario starts with its bucket's number",
                                    layout(version_.value_or(1)));
        version_ = number_in(rest);
        if (version_ == 0 || version_ == 1) return std::nullopt;
        return source_.error_in(rest, "this version of the scenario format is not known",
                                "versions 0 and 1 are");
    }

    /// From the end of the line, since the map's name may hold spaces.
    std::optional<Error> read_scenario(std::string_view line, std::string_view rest, int number) {
        // The oldest files state no version. Others may have lost that line.
        if (!version_) version_ = static_cast<double>(ends_in_numbers(rest, 7));
        std::array<std::string_view, 7> words;
        std::array<double, 7> values{1.0 * map_.width, 1.0 * map_.height};
        const int first_field = version_ == 0 ? 2 : 0;
        for (int field = 6; field >= first_field; --field) words[field] = take_last_word(rest);
        if (rest.empty()) return source_.error_in(line, "the scenario has too few fields", layout(*version_));
        for (int field = first_field; field <= 6; ++field) {
            const auto value = field == 6 ? number_in(words[field]) : whole_number_in(words[field]);
            if (!value) {
                return source_.error_in(words[field],
                                        fmt::format("expected a {}number", field == 6 ? "" : "whole "),
                                        layout(*version_));
            }
            values[field] = *value;
        }
        if (values[0] != map_.width || values[1] != map_.height) {
            return source_.error_in(words[0],
                                    fmt::format("the scenario is for a map of {}x{}, but this one is {}x{}",
                                                values[0], values[1], map_.width, map_.height),
                                    "give the map that it was made for, at that size");
        }
        for (int field = 2; field < 6; ++field) {
            const double side = values[field % 2];
            if (values[field] >= 0 && values[field] < side) continue;
            return source_.error_in(
                words[field], fmt::format("the {} is outside the map", field < 4 ? "start" : "goal"),
                fmt::format("{} goes from 0 to {}", field % 2 == 0 ? 'x' : 'y', side - 1));
        }
        const auto cell = [&](int field) {
            return Cell{static_cast<int>(values[field]), static_cast<int>(values[field + 1])};
        };
        scenarios_.list.push_back({cell(2), cell(4), values[6], number});
        const std::string_view name = rest.substr(rest.find_last_of("/\\") + 1);
        if (names_.insert(name).second) scenarios_.map_names.emplace_back(name);
        return std::nullopt;
    }

    [[nodiscard]] static bool ends_in_numbers(std::string_view text, int count) {
        while (count > 0 && number_in(take_last_word(text))) --count;
        return count == 0;
    }

    const Source& source_;
    const GridMap& map_;
    std::optional<double> version_;
    std::set<std::string_view> names_;
    Scenarios scenarios_;
};

}  // namespace

std::vector<std::uint8_t> GridMap::blocked_for(Ground ground) const {
    std::vector<std::uint8_t> blocked(cells.size());
    std::ranges::transform(cells, blocked.begin(), [&](Ground cell) { return cell != ground; });
    return blocked;
}

bool Scenario::agrees_with(double length) const {
    return std::abs(length - stated_length) <= 0.0051 + 1e-5 * length;
}

Result<GridMap> parse_grid_map(const Source& source) {
    return MapReader(source).read();
}

Result<Scenarios> parse_scenarios(const Source& source, const GridMap& map) {
    return ScenarioReader(source, map).read();
}

}  // namespace foothold::formats
