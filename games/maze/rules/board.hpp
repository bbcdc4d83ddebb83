#pragma once
#include <array>
#include <cstdlib>
#include <foothold/kit/game.hpp>
#include <foothold/plane.hpp>

namespace foothold::maze {

inline constexpr int max_columns = 48;
inline constexpr int max_rows = 32;
inline constexpr int max_monsters = 32;

/// Clockwise.
enum class Heading : std::uint8_t { up, right, down, left };
inline constexpr std::array headings{Heading::up, Heading::right, Heading::down, Heading::left};

/// From a heading, in quarter turns clockwise.
enum class Side : std::uint8_t { ahead, right, back, left };

[[nodiscard]] constexpr Heading turned(Heading heading, Side side) {
    return static_cast<Heading>((static_cast<int>(heading) + static_cast<int>(side)) % 4);
}

[[nodiscard]] constexpr Vec2 step_of(Heading heading) {
    constexpr std::array<Vec2, 4> steps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    return steps[static_cast<std::size_t>(heading)];
}

/// A kind of monster. All that sets it apart in play is behaviours/NAME.bvm.
struct Breed {
    char symbol = 0;
    std::string_view name;
};

inline constexpr auto breeds = std::to_array<Breed>(
    {{'S', "slug"}, {'C', "crab"}, {'H', "hound"}, {'N', "sentry"}, {'P', "spider"}, {'O', "owl"}});

namespace symbol {
inline constexpr char floor = '.';
inline constexpr char wall = '#';
inline constexpr char gem = '*';
inline constexpr char heart = '+';
inline constexpr char start = '@';
inline constexpr char exit = 'E';
}  // namespace symbol

[[nodiscard]] std::optional<std::size_t> breed_of(char symbol);
/// Rows of known symbols, of equal length and within the limits, with at most one start and one exit. `rows`
/// are views into `source`, and there is at least one.
[[nodiscard]] formats::Result<void> check_rows(const formats::Source& source,
                                               std::span<const std::string_view> rows);

/// What never changes in a play. Beyond its edges all is wall.
class Board {
public:
    static constexpr int unreachable = 0xFFFF;

    /// Refuses a level that cannot be won.
    [[nodiscard]] static formats::Result<Board> read(const session::LevelText& level);

    [[nodiscard]] int columns() const { return columns_; }
    [[nodiscard]] int rows() const { return rows_; }
    [[nodiscard]] bool is_open(Vec2 cell) const {
        return cell.x >= 0 && cell.x < columns_ && cell.y >= 0 && cell.y < rows_ &&
               symbols_[index_of(cell)] != symbol::wall;
    }
    [[nodiscard]] bool is_open(Vec2 cell, Heading heading) const { return is_open(cell + step_of(heading)); }
    /// In steps, between open cells.
    [[nodiscard]] int distance(Vec2 from, Vec2 to) const {
        return distances_[numbers_[index_of(from)] * open_cells_.size() + numbers_[index_of(to)]];
    }
    /// They share a row or a column, with no wall between them.
    [[nodiscard]] bool is_in_sight(Vec2 from, Vec2 to) const {
        return (from.x == to.x || from.y == to.y) && distance(from, to) == steps_in(to - from);
    }
    /// The first step of a shortest way, with as little turning from `heading` as can be. Where there is
    /// none, `heading`.
    [[nodiscard]] Heading way_to(Vec2 from, Vec2 to, Heading heading) const;

    /// Row by row.
    [[nodiscard]] std::vector<Vec2> cells_of(char symbol) const;
    [[nodiscard]] Vec2 start() const { return start_; }
    [[nodiscard]] Vec2 exit() const { return exit_; }

    [[nodiscard]] static int steps_in(Vec2 gap) { return std::abs(gap.x) + std::abs(gap.y); }

private:
    explicit Board(std::span<const std::string_view> rows);

    [[nodiscard]] std::size_t index_of(Vec2 cell) const { return cell.y * columns_ + cell.x; }
    void measure_from(std::size_t origin);

    int columns_ = 0;
    int rows_ = 0;
    std::string symbols_;
    Vec2 start_;
    Vec2 exit_;
    std::vector<Vec2> open_cells_;
    std::vector<std::uint16_t> numbers_;    ///< By cell: its place in `open_cells_`.
    std::vector<std::uint16_t> distances_;  ///< For each pair of those; under 5 MB at the limits.
};

}  // namespace foothold::maze
