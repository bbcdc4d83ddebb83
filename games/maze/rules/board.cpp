#include "maze/rules/board.hpp"

#include <fmt/format.h>

#include <utility>

namespace foothold::maze {
namespace {

constexpr std::array plain_symbols{symbol::floor, symbol::wall,  symbol::gem,
                                   symbol::heart, symbol::start, symbol::exit};

std::string known_symbols() {
    std::string text = "use # wall, . floor, * gem, + heart, @ start, E exit";
    for (const Breed& breed : breeds) text += fmt::format(", {} {}", breed.symbol, breed.name);
    return text;
}

}  // namespace

std::optional<std::size_t> breed_of(char symbol) {
    const auto* const found = std::ranges::find(breeds, symbol, &Breed::symbol);
    if (found == breeds.end()) return std::nullopt;
    return found - breeds.begin();
}

formats::Result<void> check_rows(const formats::Source& source, std::span<const std::string_view> rows) {
    const auto refuse = [&](std::string_view part, std::string what, std::string remedy) {
        return tl::unexpected(source.error_in(part, std::move(what), std::move(remedy)));
    };
    if (rows.size() > max_rows || rows[0].size() > max_columns) {
        return refuse(rows.size() > max_rows ? rows[max_rows] : rows[0],
                      fmt::format("the level is over the limit of {} by {} cells", max_columns, max_rows),
                      "make it smaller; in a file of several, begin each level with a line 'name: ...'");
    }
    bool has_start = false;
    bool has_exit = false;
    for (const std::string_view row : rows) {
        for (std::size_t x = 0; x < row.size(); ++x) {
            const char cell = row[x];
            if (!breed_of(cell) && std::ranges::count(plain_symbols, cell) == 0)
                return refuse(row.substr(x), "unknown symbol", known_symbols());
            if ((cell == symbol::start && std::exchange(has_start, true)) ||
                (cell == symbol::exit && std::exchange(has_exit, true))) {
                return refuse(row.substr(x), fmt::format("a second '{}' in one level", cell),
                              "remove it; in a file of several, begin each level with a line 'name: ...'");
            }
        }
        if (row.empty() || row.size() != rows[0].size()) {
            return refuse(
                row, fmt::format("this row has {} cells, and the first has {}", row.size(), rows[0].size()),
                "make the rows equally long, with '.' for floor");
        }
    }
    return {};
}

formats::Result<Board> Board::read(const session::LevelText& level) {
    const formats::Source source{level.name, level.text};
    const auto refuse = [&](std::string what, std::string remedy) {
        return tl::unexpected(
            formats::Error{.file = level.name, .what = std::move(what), .remedy = std::move(remedy)});
    };
    // Enough to show that it is too large.
    const std::vector<std::string_view> rows =
        formats::lines_of(std::string_view(source.text).substr(0, (max_rows + 1) * (max_columns + 2)));
    if (rows.empty()) return refuse("the level is empty", "draw it in rows; " + known_symbols());
    if (const formats::Result<void> sound = check_rows(source, rows); !sound)
        return tl::unexpected(sound.error());
    if (level.text.find(symbol::start) == std::string::npos) return refuse("there is no start", "add an '@'");
    if (level.text.find(symbol::exit) == std::string::npos) return refuse("there is no exit", "add an 'E'");
    if (std::ranges::count_if(level.text, [](char cell) { return breed_of(cell).has_value(); }) >
        max_monsters)
        return refuse(fmt::format("there are over {} monsters, which is the limit", max_monsters),
                      "remove some");

    Board board(rows);
    for (const char goal : {symbol::exit, symbol::gem}) {
        for (const Vec2 cell : board.cells_of(goal)) {
            if (board.distance(board.start(), cell) != unreachable) continue;
            return tl::unexpected(
                source.error_in(rows[cell.y].substr(cell.x),
                                goal == symbol::exit ? "the exit is walled off" : "a gem is walled off",
                                "open a way to it from the start"));
        }
    }
    return board;
}

Board::Board(std::span<const std::string_view> rows)
    : columns_(static_cast<int>(rows[0].size())), rows_(static_cast<int>(rows.size())) {
    for (int y = 0; y < rows_; ++y) {
        symbols_ += rows[y];
        for (int x = 0; x < columns_; ++x) {
            numbers_.push_back(static_cast<std::uint16_t>(open_cells_.size()));
            if (rows[y][x] != symbol::wall) open_cells_.push_back({x, y});
        }
    }
    start_ = cells_of(symbol::start)[0];
    exit_ = cells_of(symbol::exit)[0];
    distances_.assign(open_cells_.size() * open_cells_.size(), unreachable);
    for (std::size_t origin = 0; origin < open_cells_.size(); ++origin) measure_from(origin);
}

void Board::measure_from(std::size_t origin) {
    std::uint16_t* const distances = &distances_[origin * open_cells_.size()];
    std::vector<std::size_t> queue{origin};
    queue.reserve(open_cells_.size());
    distances[origin] = 0;
    for (std::size_t i = 0; i < queue.size(); ++i) {
        for (const Heading heading : headings) {
            const Vec2 cell = open_cells_[queue[i]] + step_of(heading);
            if (!is_open(cell) || distances[numbers_[index_of(cell)]] != unreachable) continue;
            queue.push_back(numbers_[index_of(cell)]);
            distances[queue.back()] = distances[queue[i]] + 1;
        }
    }
}

Heading Board::way_to(Vec2 from, Vec2 to, Heading heading) const {
    for (const Side side : {Side::ahead, Side::left, Side::right, Side::back}) {
        const Vec2 next = from + step_of(turned(heading, side));
        if (is_open(next) && distance(to, next) < distance(to, from)) return turned(heading, side);
    }
    return heading;
}

std::vector<Vec2> Board::cells_of(char symbol) const {
    std::vector<Vec2> cells;
    for (const Vec2 cell : open_cells_) {
        if (symbols_[index_of(cell)] == symbol) cells.push_back(cell);
    }
    return cells;
}

}  // namespace foothold::maze
