#include "maze/levels/generator.hpp"

#include <fmt/format.h>

#include <foothold/random.hpp>

#include "maze/rules/board.hpp"

namespace foothold::maze {
namespace {

constexpr int columns = 25;
constexpr int rows = 15;
constexpr int gems = 16;
constexpr int extra_doors = 8;
constexpr int straight_percent = 55;  ///< Long passages give the player and the monsters lines of sight.
constexpr int safe_steps = 10;        ///< From the start to any monster or the exit, heedless of walls.

/// Rooms are the cells whose column and row are both odd, and doors are those between them.
class Digger {
public:
    explicit Digger(std::uint64_t seed) : random_(seed) {
        for (int y = 0; y < rows; ++y) text_.append(columns, symbol::wall).append("\n");
        for (int y = 1; y < rows; y += 2) {
            for (int x = 1; x < columns; x += 2) rooms_.push_back({x, y});
        }
        for (int i = static_cast<int>(rooms_.size()); i > 1; --i)
            std::swap(rooms_[i - 1], rooms_[random_.below(i)]);
    }

    std::string dig() {
        join_all_rooms();
        for (const Vec2 room : rooms_) {
            if (std::ranges::count_if(headings, [&](Heading way) { return is_dug(room + step_of(way)); }) ==
                1)
                open_a_door(room);
        }
        for (int i = 0; i < extra_doors; ++i) open_a_door(rooms_[i]);

        const Vec2 start = place(symbol::start, {}, 0);
        place(symbol::exit, start, safe_steps);
        for (const Breed& breed : breeds) place(breed.symbol, start, safe_steps);
        place(symbol::heart, start, safe_steps);
        for (int gem = 0; gem < gems; ++gem) place(symbol::gem, start, 0);
        return text_;
    }

private:
    char& at(Vec2 cell) { return text_[cell.y * (columns + 1) + cell.x]; }
    bool is_dug(Vec2 cell) { return at(cell) != symbol::wall; }

    /// A random way from `room` to another, such that the cell `steps` along it is still wall.
    std::optional<Heading> walled_way(Vec2 room, int steps, std::optional<Heading> favourite = {}) {
        std::vector<Heading> ways;
        for (const Heading way : headings) {
            const Vec2 next = room + step_of(way) * 2;
            if (next.x > 0 && next.x < columns && next.y > 0 && next.y < rows &&
                !is_dug(room + step_of(way) * steps))
                ways.push_back(way);
        }
        if (ways.empty()) return std::nullopt;
        if (std::ranges::count(ways, favourite) > 0 && random_.percent(straight_percent)) return favourite;
        return ways[random_.below(static_cast<int>(ways.size()))];
    }

    /// Depth first.
    void join_all_rooms() {
        std::optional<Heading> way;
        for (std::vector<Vec2> path{rooms_[0]}; !path.empty();) {
            at(path.back()) = symbol::floor;
            way = walled_way(path.back(), 2, way);
            if (way) {
                at(path.back() + step_of(*way)) = symbol::floor;
                path.push_back(path.back() + step_of(*way) * 2);
            } else {
                path.pop_back();
            }
        }
    }

    void open_a_door(Vec2 room) {
        if (const std::optional<Heading> way = walled_way(room, 1)) at(room + step_of(*way)) = symbol::floor;
    }

    /// In the first empty room that is far enough from `start`. There are always dozens.
    Vec2 place(char thing, Vec2 start, int least_steps) {
        const Vec2 room = *std::ranges::find_if(rooms_, [&](Vec2 each) {
            return at(each) == symbol::floor && Board::steps_in(each - start) >= least_steps;
        });
        at(room) = thing;
        return room;
    }

    Random random_;
    std::string text_;
    std::vector<Vec2> rooms_;  ///< Shuffled.
};

}  // namespace

session::LevelText generate(std::uint64_t seed) {
    return {fmt::format("Maze {}", seed), Digger(seed).dig()};
}

}  // namespace foothold::maze
