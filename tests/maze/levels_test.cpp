#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "maze/levels/level_file.hpp"
#include "maze/maze.hpp"
#include "maze/rules/board.hpp"

namespace foothold::maze {
namespace {

using session::LevelText;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

std::vector<LevelText> levels_in(const std::string& text) {
    return read_levels({"dir/cellar.maze", text}).value();
}

TEST(MazeLevels, AreTheSameHoweverTheyAreTyped) {
    const LevelText expected{"cellar", "@.*\nH#E\n"};
    for (const char* text :
         {"@.*\nH#E", "; Mine.\r\n\r\n  @ *  \r\n\r\n  h#e\r\n", "NAME :cellar\r@.*\rH#E\r"})
        EXPECT_THAT(levels_in(text), ElementsAre(expected)) << text;
}

TEST(MazeLevels, KeepTheirNamesNotesAndCommentsWhenSaved) {
    const std::string text =
        "; First.\nname: One: a start\nnote: Go.\n@.\n; Mid.\n.E\n\n; Next.\nname: Two\n##\n; End.\n";
    EXPECT_EQ(session::level_file_of(levels_in(text)), text);
}

TEST(MazeLevels, AnErrorGivesThePlaceAndTheRemedy) {
    const auto error_in = [](const std::string& text) { return read_levels({"m", text}).error().message(); };
    EXPECT_THAT(error_in("name: a\n @.x\n"),
                testing::AllOf(StartsWith("m:2:4: unknown symbol"), HasSubstr("@.x"), HasSubstr("H hound")));
    EXPECT_THAT(error_in("@..\n.E\n"), StartsWith("m:2:1: this row has 2 cells, and the first has 3"));
    EXPECT_THAT(error_in("@E\n\n@E\n"),
                testing::AllOf(StartsWith("m:3:1: a second '@'"), HasSubstr("'name: ...'")));
    EXPECT_THAT(error_in("nane: a\n@E"), HasSubstr("did you mean 'name'?"));
    EXPECT_THAT(error_in("name: a\nname: b\n@E"), StartsWith("m:1:1: this level has no rows"));
    EXPECT_THAT(error_in(std::string(49, '.')), HasSubstr("over the limit of 48 by 32"));
    EXPECT_THAT(error_in("; Empty."), HasSubstr("there is no level"));
}

TEST(MazeLevels, OneThatCannotBeWonIsNotPlayedAndTheEditorSaysWhy) {
    const auto remarks = show().editing->remarks;
    EXPECT_THAT(remarks("@E#*\n"), ElementsAre(HasSubstr("a gem is walled off in row 1, column 4")));
    EXPECT_THAT(remarks("@*#E\n"), ElementsAre(HasSubstr("the exit is walled off")));
    EXPECT_THAT(remarks(".*.E\n"), ElementsAre(HasSubstr("there is no start")));
    EXPECT_THAT(remarks("@*E" + std::string(33, 'S') + "\n"), ElementsAre(HasSubstr("over 32 monsters")));
    EXPECT_THAT(remarks("@*E#O\n"), ElementsAre("One owl is walled off."));
    EXPECT_THAT(remarks("@*EO\n"), testing::IsEmpty());
    EXPECT_FALSE(game().start({{"sealed", "@E#*\n"}}));
}

TEST(MazeLevels, AGeneratedOneHasEveryBreedFarFromTheStartAndNoDeadEnd) {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        const Board board = Board::read(game().generate(seed, {})).value();
        for (const Breed& breed : breeds) {
            ASSERT_EQ(board.cells_of(breed.symbol).size(), 1U);
            EXPECT_GE(board.distance(board.start(), board.cells_of(breed.symbol)[0]), 10);
        }
        for (const Vec2 cell : board.cells_of(symbol::floor)) {
            EXPECT_NE(board.distance(board.start(), cell), Board::unreachable);
            EXPECT_GE(std::ranges::count_if(headings, [&](Heading way) { return board.is_open(cell, way); }),
                      2);
        }
    }
}

}  // namespace
}  // namespace foothold::maze
