#include <gmock/gmock.h>

#include "reading.hpp"
#include "support/scratch_folder.hpp"

namespace foothold::formats::reading {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;

Source text(std::string rows) {
    return {"cave.txt", std::move(rows)};
}

TEST(TextLevel, NeedsNoLegendForTheStandardCharacters) {
    const BuiltLevel built = build(text("S.H G\n#=^H#\n"), "");
    const Level level = level_of(built);
    EXPECT_EQ(picture_of(level), "..H.. #=^H#");
    EXPECT_EQ(level.course.start, (Point{8, 16}));
    EXPECT_EQ(level.course.goals.at(0).box, (Box{64, 0, 16, 16}));
    EXPECT_EQ(level.edges.top, Edge::wall);
    EXPECT_EQ(level.edges.bottom, Edge::deadly);
    EXPECT_THAT(built.assumptions, IsEmpty());
}

TEST(TextLevel, SlashesAreSlopes) {
    EXPECT_EQ(picture_of(level_of(text("/\\")), 5), "...#.. ..###. .#####");
}

TEST(TextLevel, ReadsTheSameHoweverAnEditorSavedIt) {
    const test::ScratchFolder folder;
    using namespace std::string_literals;
    for (const std::string& bytes :
         {"S.G\n#..\n###"s, "S.G\r\n#..\r\n###\r\n"s, "S.G\r#..\r###\r"s, "\xEF\xBB\xBFS.G\n#..\n###\n"s,
          "S.G\n#\n###\n"s, "\nS.G  \n#..\t\n###\n\n \n"s, "\xFF\xFES\0.\0G\0\n\0#\0\n\0#\0#\0#\0"s}) {
        const BuiltLevel built = build(read_document(folder.write("höhle 洞.TXT", bytes)), "");
        EXPECT_EQ(picture_of(level_of(built)), "... #.. ###") << bytes;
        EXPECT_EQ(built.name, "höhle 洞");
    }
}

TEST(TextLevel, ACellIsACharacterAndNotAByte) {
    EXPECT_EQ(picture_of(level_of(text("█≈█"), anywhere + "[characters]\n'█' = 'solid'\n'≈' = 'water'")),
              "#~#");
}

TEST(TextLevel, AnUnknownCharacterIsShownWithItsLikelyMeaning) {
    EXPECT_THAT(complaint(text("S.G\n#h#"), ""),
                HasSubstr("cave.txt:2:2: unknown tile 'h'\n    2 | #h#\n      |  ^ did you mean 'H'?"));
    EXPECT_THAT(complaint(text("S\tG"), ""), HasSubstr("cave.txt:1:2: unknown tile U+0009"));
}

TEST(TextLevel, HasOneStartAndSomeGoal) {
    EXPECT_THAT(complaint(text("..G"), ""),
                AllOf(HasSubstr("cave.txt: the level has no start"), HasSubstr("with S")));
    EXPECT_THAT(complaint(text("S.."), ""),
                AllOf(HasSubstr("cave.txt: the level has no goal"), HasSubstr("with G")));
    EXPECT_THAT(complaint(text("S.G\n.S."), ""), HasSubstr("cave.txt:2:2: there are 2 starts"));
    EXPECT_EQ(level_of(text("GSG"), "").course.goals.size(), 2);
    EXPECT_THAT(complaint(text("\n \n"), ""), HasSubstr("cave.txt: the file is empty"));
}

TEST(TextLevel, RaggedRowsCountTowardsTheLimitOnCells) {
    std::string rows(5000, '#');
    for (int row = 0; row < 5000; ++row) rows += "\n#";
    EXPECT_THAT(complaint(text(rows)), HasSubstr("5000x5001 cells, over the limit of 16 million"));
}

TEST(TextLevel, AFileOverTheLimitIsRefusedUnread) {
    const test::ScratchFolder folder;
    const std::string file = folder.write("huge.txt", "");
    std::filesystem::resize_file(file, (256 << 20) + 1);
    EXPECT_THAT(complaint(build(read_document(file))), HasSubstr("over the limit of 256 MB"));
}

}  // namespace
}  // namespace foothold::formats::reading
