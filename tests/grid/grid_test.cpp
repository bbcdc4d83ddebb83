#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <climits>
#include <foothold/grid.hpp>
#include <foothold/random.hpp>
#include <sstream>
#include <thread>

#include "grid/plain_grid.hpp"
#include "nav/grid/octile.hpp"

namespace foothold::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// Rows are separated by white space, and # is a wall.
PlainGrid drawn(const std::string& picture) {
    PlainGrid plain;
    std::istringstream rows(picture);
    for (std::string row; rows >> row; ++plain.height) {
        plain.width = static_cast<int>(row.size());
        for (const char cell : row) plain.blocked.push_back(static_cast<std::uint8_t>(cell == '#'));
    }
    return plain;
}

Cell any_cell(const PlainGrid& plain, Random& random) {
    return {random.below(plain.width), random.below(plain.height)};
}

/// Specks, blocks, or straight and slanting walls, from none to dense. Some are longer than a table's entry,
/// and some have diagonals too long for their jumps to be kept.
PlainGrid random_grid(Random& random) {
    const int shape = random.below(8);
    PlainGrid plain{random.between(1, shape == 0 ? 700 : 70), random.between(1, shape == 0 ? 7 : 70)};
    if (shape == 1) plain = {random.between(1, 7), random.between(1, 700)};
    const bool is_open_ground = shape == 2 && random.percent(50);
    if (is_open_ground) plain = {random.between(140, 200), random.between(140, 200)};
    const int style = random.below(3);
    const int per_mille = random.below(is_open_ground ? 8 : random.percent(50) ? 50 : 500);
    for (int left = plain.width * plain.height * per_mille / 1000; left > 0;) {
        Cell at = any_cell(plain, random);
        const int size = style == 0 ? 1 : random.between(1, style == 1 ? 6 : 40);
        const Cell step{random.between(-1, 1), random.between(0, 1)};
        if (style == 1) plain.fill(at, size, random.between(1, 6), true);
        for (int i = 0; i < size; ++i, at = {at.x + step.x, at.y + step.y}) plain.fill(at, 1, 1, true);
        left -= style == 1 ? 4 * size : size;
    }
    return plain;
}

/// Mostly single cells; else rectangles, which may stick out.
void edit_both(PlainGrid& plain, Grid& grid, Random& random) {
    const int most = random.percent(75) ? 1 : 12;
    const Cell cell = any_cell(plain, random);
    const Cell corner{cell.x - most / 4, cell.y - most / 4};
    const Cell size{random.between(1, most), random.between(1, most)};
    const bool blocks = random.percent(most == 1 ? 80 : 40) == plain.is_open(cell);
    const std::vector<std::uint8_t> before = plain.blocked;
    plain.fill(corner, size.x, size.y, blocks);
    EXPECT_EQ(grid.set_blocked(corner, size.x, size.y, blocks), plain.blocked != before);
}

PathStatus find_in_slices(GridSearch& search, Cell from, Cell goal, int slice) {
    search.start(from, goal);
    PathStatus status = PathStatus::searching;
    while (status == PathStatus::searching) {
        const std::int64_t before = search.expanded();
        status = search.advance(slice);
        EXPECT_LE(search.expanded() - before, slice);
    }
    return status;
}

std::vector<Cell> corners_of(const GridSearch& search) {
    return {search.corners().begin(), search.corners().end()};
}

void expect_a_true_path(const PlainGrid& plain, GridSearch& search, Cell from, Cell goal) {
    const std::span<const Cell> cells = search.cells();
    ASSERT_TRUE(!cells.empty() && cells.front() == from && cells.back() == goal);
    GridLength walked;
    std::vector<Cell> corners{from};
    for (std::size_t i = 1; i < cells.size(); ++i) {
        ASSERT_TRUE(plain.can_step(cells[i - 1], cells[i]));
        walked = PlainGrid::after_step(walked, cells[i - 1], cells[i]);
        const Cell straight_on{2 * cells[i].x - cells[i - 1].x, 2 * cells[i].y - cells[i - 1].y};
        if (i + 1 == cells.size() || cells[i + 1] != straight_on) corners.push_back(cells[i]);
    }
    ASSERT_EQ(search.length(), walked);
    ASSERT_EQ(corners_of(search), corners);
}

void expect_the_judges_answers(const PlainGrid& plain, GridSearch& search, Random& random, int goals) {
    const Cell from = any_cell(plain, random);
    const std::vector<std::optional<GridLength>> lengths = plain.lengths_from(from);
    for (; goals > 0 && !testing::Test::HasFailure(); --goals) {
        const Cell goal = any_cell(plain, random);
        const std::optional<GridLength> least = lengths[plain.index_of(goal)];
        const PathStatus expected = !plain.is_open(from)   ? PathStatus::start_blocked
                                    : !plain.is_open(goal) ? PathStatus::goal_blocked
                                    : least                ? PathStatus::found
                                                           : PathStatus::unreachable;
        ASSERT_EQ(find_in_slices(search, from, goal, random.between(1, 40)), expected);
        ASSERT_EQ(search.length(), least.value_or(GridLength{}));
        if (least) expect_a_true_path(plain, search, from, goal);
    }
}

/// A wall under each third row, with a gap at either end by turns, and specks in the corridors.
PlainGrid serpentine(int width, int height, Random& random) {
    PlainGrid plain{width, height};
    for (int y = 3; y < height; y += 4) {
        plain.fill({y % 8 == 3 ? 0 : 1, y}, width - 1, 1, true);
        for (int x = 2; x < width - 2; x += 3) plain.fill({x, y - random.between(1, 3)}, 1, 1, true);
    }
    return plain;
}

TEST(Grid, APathGoesRoundACornerAndNeverCutsIt) {
    const Grid grid = drawn(R"(
        ......
        ...#..
        ...#..
    )")
                          .grid();
    GridSearch search(grid);
    ASSERT_EQ(search.find({0, 2}, {5, 1}), PathStatus::found);
    EXPECT_THAT(corners_of(search), ElementsAre(Cell{0, 2}, Cell{2, 0}, Cell{4, 0}, Cell{5, 1}));
    EXPECT_EQ(search.length(), (GridLength{.straight = 2, .diagonal = 3}));
    EXPECT_NEAR(search.length().value(), 6.2426407, 1e-7);
}

TEST(Grid, ASearchSaysWhyThereIsNoPath) {
    const Grid grid = drawn(".# #.").grid();
    GridSearch search(grid);
    EXPECT_EQ(search.advance(), PathStatus::start_blocked);
    ASSERT_EQ(search.find({1, 1}, {1, 1}), PathStatus::found);
    EXPECT_THAT(corners_of(search), ElementsAre(Cell{1, 1}));
    EXPECT_EQ(search.find({0, 0}, {1, 1}), PathStatus::unreachable);
    EXPECT_EQ(search.find({1, 0}, {1, 1}), PathStatus::start_blocked);
    EXPECT_EQ(search.find({0, 0}, {0, 1}), PathStatus::goal_blocked);
    EXPECT_EQ(search.find({INT_MIN, 0}, {0, 0}), PathStatus::start_blocked);
    EXPECT_EQ(search.find({0, 0}, {0, INT_MAX}), PathStatus::goal_blocked);
    EXPECT_THAT(corners_of(search), IsEmpty());
    EXPECT_TRUE(search.cells().empty());
}

TEST(Grid, SizesThatMakeNoGridAreRefusedAndEditsOutsideChangeNothing) {
    EXPECT_FALSE(Grid::create(0, 5));
    EXPECT_FALSE(Grid::create(-2, -2));
    EXPECT_FALSE(Grid::create(4097, 4096));
    EXPECT_FALSE(Grid::create(INT_MAX, INT_MAX));
    EXPECT_FALSE(Grid::create(2, 2, std::vector<std::uint8_t>(3)));
    Grid grid = Grid::create(3, 2).value();
    ASSERT_TRUE(grid.settle());
    EXPECT_FALSE(grid.set_blocked({3, 0}, true));
    EXPECT_FALSE(grid.set_blocked({INT_MAX, INT_MAX}, INT_MAX, INT_MAX, true));
    EXPECT_FALSE(grid.set_blocked({INT_MIN, INT_MIN}, INT_MIN, INT_MIN, true));
    EXPECT_FALSE(grid.set_blocked({1, 1}, 0, 1, true));
    EXPECT_FALSE(grid.set_blocked({1, 1}, false));
    EXPECT_TRUE(grid.is_settled());
    EXPECT_TRUE(grid.set_blocked({-5, 1}, INT_MAX, INT_MAX, true));
    EXPECT_TRUE(grid.is_blocked({2, 1}) && !grid.is_blocked({2, 0}) && !grid.is_settled());
}

TEST(Grid, PathsAreTheShortestUnderRandomEditsSettlingAndSlicing) {
    for (int seed = 0; seed < 200 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        PlainGrid plain = random_grid(random);
        Grid grid = plain.grid();
        GridSearch search(grid);
        for (int round = 0; round < 6; ++round) {
            grid.settle(random.percent(50) ? unlimited_work : random.below(3000));
            expect_the_judges_answers(plain, search, random, 25);
            for (int edits = random.below(8); edits > 0; --edits) edit_both(plain, grid, random);
        }
    }
}

TEST(Grid, AnEditedGridGivesTheVeryPathsOfAFreshOneHoweverTheWorkIsSliced) {
    for (int seed = 1000; seed < 1120; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        PlainGrid plain = random_grid(random);
        Grid edited = plain.grid();
        for (int edits = 0; edits < 150; ++edits) {
            edit_both(plain, edited, random);
            edited.settle(random.below(200));
        }
        Grid fresh = plain.grid();
        GridSearch sliced(edited);
        GridSearch whole(fresh);
        for (const bool settles : {false, true}) {
            if (settles || edited.is_settled()) fresh.settle();
            for (const int slice = random.between(1, 50); settles && !edited.settle(slice);) continue;
            for (int count = 0; count < 50; ++count) {
                const Cell from = any_cell(plain, random);
                const Cell goal = any_cell(plain, random);
                const PathStatus status = whole.find(from, goal);
                ASSERT_EQ(find_in_slices(sliced, from, goal, random.between(1, 9)), status);
                ASSERT_EQ(corners_of(sliced), corners_of(whole));
                if (status == PathStatus::unreachable && !settles) continue;
                ASSERT_EQ(sliced.expanded(), whole.expanded());
            }
        }
    }
}

TEST(Grid, LongAndWindingPathsAreExactThoughTheyOverflowALandmarksLane) {
    for (const int side : {90, 560}) {
        Random random(side);
        const PlainGrid plain = serpentine(side, side, random);
        Grid grid = plain.grid();
        GridSearch search(grid);
        expect_the_judges_answers(plain, search, random, 5);
        grid.settle();
        expect_the_judges_answers(plain, search, random, 10);
        ASSERT_EQ(search.find({0, 0}, {0, side - 2}), PathStatus::found);
        EXPECT_GT(search.length().value(), side * side / 5);
    }
}

TEST(Grid, ACornerThatLooksOverOpenGroundNoticesFarOffEdits) {
    for (int seed = 0; seed < 10; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        PlainGrid plain{180, 180};
        plain.fill({0, 3}, 5, 1, true);
        Grid grid = plain.grid();
        GridSearch search(grid);
        const int steps = random.between(120, 170);
        const Cell far_off{5 + steps, 2 + steps};
        for (const bool blocks : {true, false}) {
            plain.fill({far_off.x, 0}, 1, far_off.y + 2, blocks);
            grid.set_blocked({far_off.x, 0}, 1, far_off.y + 2, blocks);
            const auto lengths = plain.lengths_from({0, 2});
            for (int y = 100; y < 180; ++y) {
                ASSERT_EQ(search.find({0, 2}, {179, y}), PathStatus::found);
                ASSERT_EQ(search.length(), lengths[plain.index_of({179, y})]);
                expect_a_true_path(plain, search, {0, 2}, {179, y});
            }
        }
    }
}

TEST(Grid, WholeCostsRankTheClosestLengthsThatAGridCanHold) {
    // Each convergent of the root of 2 is closer than any fraction with a smaller denominator.
    for (int straight = 1, diagonal = 1; diagonal <= max_grid_cells * 2 / 3;) {
        const GridLength a{straight, 0};
        const GridLength b{0, diagonal};
        EXPECT_EQ(octile::exact.cost(a) < octile::exact.cost(b), PlainGrid::is_shorter(a, b)) << diagonal;
        EXPECT_NE(octile::exact.cost(a), octile::exact.cost(b));
        straight += diagonal + std::exchange(diagonal, straight + diagonal);
    }
}

TEST(Grid, OfTwoWaysRoundThatDifferByAHairTheShorterIsTaken) {
    // 99 straight steps are 0.005 longer than 70 diagonal ones, and 41 are 0.012 shorter than 29. One way
    // round has two slopes. The other has straight detours, and is as wide.
    for (const auto& [straight, diagonal] : {std::pair(99, 70), std::pair(41, 29)}) {
        for (const bool is_flipped : {false, true}) {
            const int rise = diagonal;
            const int drop = straight - diagonal;
            const int width = 2 * rise + 9;
            PlainGrid plain{width, rise + drop + 3};
            plain.fill({0, 0}, plain.width, plain.height, true);
            const auto open = [&](Cell corner, int columns, int rows) {
                plain.fill({corner.x, is_flipped ? plain.height - corner.y - rows : corner.y}, columns, rows,
                           false);
            };
            for (int i = 0; i < rise; ++i) {
                open({i, rise - i - 1}, 2, 2);
                open({width - 2 - i, rise - i - 1}, 2, 2);
            }
            open({rise, 0}, width - 2 * rise, 1);
            open({0, rise}, 1, drop + 1);
            open({width - 1, rise}, 1, drop + 1);
            open({0, rise + drop}, width, 1);
            const int y = is_flipped ? plain.height - 1 - rise : rise;
            const Grid grid = plain.grid();
            GridSearch search(grid);
            ASSERT_EQ(search.find({0, y}, {width - 1, y}), PathStatus::found);
            EXPECT_EQ(search.length(), plain.lengths_from({0, y})[plain.index_of({width - 1, y})]);
            EXPECT_EQ(search.length().diagonal, straight == 99 ? 2 * diagonal : 0);
        }
    }
}

TEST(Grid, AGoalThatIsWalledOffIsRefusedWithoutASearchOnceSettledAndAfterOtherEdits) {
    Random random(1);
    const PlainGrid plain = serpentine(40, 39, random);
    Grid grid = plain.grid();
    GridSearch search(grid);
    grid.set_blocked({39, 19}, true);
    EXPECT_EQ(search.find({0, 0}, {0, 38}), PathStatus::unreachable);
    grid.settle();
    grid.set_blocked({5, 3}, false);
    EXPECT_EQ(search.find({0, 0}, {0, 38}), PathStatus::unreachable);
    EXPECT_EQ(search.expanded(), 0);
    grid.set_blocked({39, 19}, false);
    EXPECT_EQ(search.find({0, 0}, {0, 38}), PathStatus::found);
}

TEST(Grid, ASearchBeginsAgainAfterAnEditButNotAfterSettlingOrAMove) {
    Random random(1);
    PlainGrid plain = serpentine(40, 39, random);
    Grid grid = plain.grid();
    GridSearch search(grid);
    search.start({0, 0}, {0, 38});
    ASSERT_EQ(search.advance(20), PathStatus::searching);
    grid.settle();
    Grid moved = std::move(grid);
    ASSERT_EQ(search.advance(1), PathStatus::searching);
    EXPECT_EQ(search.expanded(), 21);
    moved.set_blocked({0, 0}, 1, 39, false);
    ASSERT_EQ(search.advance(), PathStatus::found);
    EXPECT_EQ(search.length(), (GridLength{38, 0}));
    moved.set_blocked({0, 38}, true);
    EXPECT_EQ(search.advance(), PathStatus::goal_blocked);
    EXPECT_THAT(corners_of(search), IsEmpty());
}

TEST(Grid, SettlingTakesAboutTheWorkThatItForetoldAndShortensSearches) {
    Random random(2);
    PlainGrid plain{150, 150};
    for (int count = 0; count < 600; ++count)
        plain.fill(any_cell(plain, random), count % 2 * 11 + 1, 12 - count % 2 * 11, true);
    Grid grid = plain.grid();
    GridSearch search(grid);
    const auto expanded = [&] {
        Random ends(3);
        std::int64_t total = 0;
        for (int count = 0; count < 200; ++count) {
            const Cell from = any_cell(plain, ends);
            if (search.find(from, any_cell(plain, ends)) == PathStatus::found) total += search.expanded();
        }
        return total;
    };
    const std::int64_t before = expanded();
    std::int64_t work = 100;
    while (!grid.settle(100)) work += 100;
    EXPECT_GT(work, grid.work_to_settle() / 2);
    EXPECT_LT(work, grid.work_to_settle() * 2);
    EXPECT_LT(expanded() * 2, before);
}

TEST(Grid, EndlessEditsDoNotGrowItsMemory) {
    Random random(4);
    const PlainGrid plain = serpentine(60, 60, random);
    Grid grid = plain.grid();
    const auto flicker = [&] {
        for (int count = 0; count < 5000; ++count) {
            const Cell cell = any_cell(plain, random);
            grid.set_blocked(cell, plain.is_open(cell));
            grid.set_blocked(cell, !plain.is_open(cell));
        }
        return grid.memory_bytes();
    };
    const std::size_t warm = flicker();
    EXPECT_LT(flicker(), warm + warm / 20);
}

TEST(Grid, ThreadsShareOneGrid) {
    Random random(5);
    const PlainGrid plain = serpentine(50, 50, random);
    Grid grid = plain.grid();
    grid.settle();
    const auto search_from_seed = [&](int seed) {
        Random own(seed);
        GridSearch search(grid);
        for (int round = 0; round < 5; ++round) expect_the_judges_answers(plain, search, own, 50);
    };
    const std::array threads{std::jthread(search_from_seed, 1), std::jthread(search_from_seed, 2)};
}

}  // namespace
}  // namespace foothold::test
