#include <fmt/format.h>
#include <gmock/gmock.h>

#include <foothold/random.hpp>

#include "runner/files/apple_disk.hpp"
#include "runner/files/level_files.hpp"
#include "runner/files/total_recall.hpp"
#include "runner/rules/engine.hpp"
#include "support/scratch_folder.hpp"
#include "support/shared_data.hpp"

namespace foothold::runner {
namespace {

using session::LevelText;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

Levels levels_in(const std::string& bytes, const std::string& file = "mine.txt") {
    formats::Result<Levels> levels = decode_levels(file, bytes);
    EXPECT_TRUE(levels) << levels.error().message();
    return levels.value_or(Levels(1));
}

std::string grid_in(const std::string& bytes) {
    return levels_in(bytes)[0].text;
}

std::string refusal_of(const std::string& bytes) {
    const formats::Result<Levels> levels = decode_levels("mine.txt", bytes);
    return levels ? "it was read" : levels.error().message();
}

std::vector<std::string> each(const Levels& levels, std::string LevelText::*part) {
    std::vector<std::string> parts;
    for (const LevelText& level : levels) parts.push_back(level.*part);
    return parts;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
        text.replace(at, from.size(), to);
    return text;
}

std::string times(int count, const std::string& text) {
    return replaced(std::string(count, '*'), "*", text);
}

/// Every tile, with empty rows at the top and in the middle.
std::string classic() {
    const std::string empty = std::string(28, '.') + "\n";
    return times(2, empty) + "...S......$.................\n#@H-X" + std::string(23, '#') + "\n" +
           times(10, empty) + "..&.....0...................\n" + std::string(28, '@') + "\n";
}

Levels own_levels() {
    return read_levels(FOOTHOLD_SOURCE_DIR "/tests/data/runner/levels/generated.txt").value();
}

TEST(LevelText, AFileHoldsNamedLevelsOfAnySizeWithTheirNotes) {
    EXPECT_EQ(levels_in("; Two.\n\nlevel First steps\n; Go right.\n; Then up.\n&$\n##\n\nlevel b\n&\n"),
              (Levels{{"First steps", "&$\n##\n", "Go right.\nThen up."}, {"b", "&\n"}}));
}

TEST(LevelText, ABareGridIsNamedAfterItsFile) {
    EXPECT_EQ(levels_in("&.$\n###", "maps/pit.txt"), (Levels{{"pit", "&.$\n###\n"}}));
}

TEST(LevelText, HowItWasSavedOrTypedMakesNoDifference) {
    const std::string clean = "level a\n" + classic();
    const std::string spaced = replaced(clean, ".", " ");
    std::string stripped = spaced;
    while (stripped.find(" \n") != std::string::npos) stripped = replaced(stripped, " \n", "\n");
    for (const std::string& typed :
         {replaced(clean, "\n", "\r\n"), replaced(clean, "\n", "\r"), "\xEF\xBB\xBF" + clean,
          replaced(clean, "\n", "\n\n"), replaced(clean, "\n", " \t\n"), replaced(clean, "\n", "\n    "),
          replaced(replaced(clean, "level ", "LEVEL\t"), "H", "h"), spaced, replaced(spaced, "\n", "\n\n"),
          replaced(spaced, "\n", " \n"), stripped, stripped + "\n\n"}) {
        EXPECT_EQ(levels_in(typed), (Levels{{"a", classic()}})) << typed;
    }
    EXPECT_EQ(grid_in(stripped.substr(stripped.find('\n') + 1)), classic());
    EXPECT_EQ(grid_in("  $\n & H\n#####\n"), "..$..\n.&.H.\n#####\n");
}

TEST(LevelText, ARaggedRowIsPointedAtEvenIfItIsTheFirst) {
    EXPECT_THAT(refusal_of("level a\n&..\n....\n####\n"), HasSubstr("mine.txt:2:4: this row has 3 cells"));
    EXPECT_THAT(refusal_of("level a\n&...\n.....\n####\n"), HasSubstr("mine.txt:3:5: this row has 5 cells"));
}

TEST(LevelText, ALevelOfTheClassicWidthMustHaveTheClassicHeightOrStateItsSize) {
    const std::string short_one = classic().substr(29);
    EXPECT_THAT(refusal_of("level a\n" + short_one),
                AllOf(HasSubstr("has 15 rows"), HasSubstr("size 28x15")));
    EXPECT_THAT(refusal_of("level a\n" + classic() + "\n" + classic()), HasSubstr("has 32 rows"));
    EXPECT_EQ(grid_in("level a\nsize 28x15\n" + short_one), short_one);
    EXPECT_THAT(refusal_of("size 2x3\n&.\n##\n"), HasSubstr("has 2 rows, and should have 3"));
}

TEST(LevelText, WhatCouldBeReadInTwoWaysIsRefused) {
    EXPECT_THAT(refusal_of("  $\n\n& H\n###\n"),
                HasSubstr("mine.txt:2:1: level 'mine' is drawn with spaces"));
    EXPECT_EQ(grid_in("size 3x4\n  $\n\n& H\n###\n"), "..$\n...\n&.H\n###\n");
    EXPECT_THAT(refusal_of(times(15, " &\n") + "###\n"), HasSubstr("may have lost the spaces"));
    EXPECT_THAT(refusal_of("&\t$\n###\n"), HasSubstr("a tab"));
}

TEST(LevelText, OtherMistakesAreNamed) {
    EXPECT_THAT(refusal_of("level a\n&.O\n###\n"), HasSubstr("mine.txt:2:3: unknown cell 'O'"));
    EXPECT_THAT(refusal_of("level a\nlevel b\n&\n"), HasSubstr("level 'a' has no rows"));
    EXPECT_THAT(refusal_of("level\n&\n"), HasSubstr("no name"));
    EXPECT_THAT(refusal_of("; Nothing.\n"), HasSubstr("holds no level"));
    EXPECT_THAT(refusal_of(std::string(max_side + 1, '#')), HasSubstr("the limit is 4096"));
    EXPECT_THAT(refusal_of(std::string(1000, '\0')), HasSubstr("143360 bytes and not 1000"));
}

TEST(LevelText, ALevelWithNoRunnerIsReadAndIsRefusedByNameWhenPlayed) {
    EXPECT_THAT(load(levels_in("level draft\n.$\n##\n")[0]).error().message(),
                HasSubstr("draft: the level has no runner"));
}

TEST(LevelText, SavingKeepsEveryCommentInItsPlace) {
    const std::string file =
        "; Mine.\n\n;; All rights kept.\n\nlevel a\n; A note.\nsize 2x2\n\n; top\n&.\n  ; floor\n##\n; "
        "after\n\n"
        "; The hard ones\nlevel b\nsize 1x1\n&\n\n; The end.\n";
    Levels levels = levels_in(file);
    EXPECT_EQ(level_text_of(levels).value(), file);
    EXPECT_FALSE(levels[0].origin.is_imported);
    levels.erase(levels.begin());
    EXPECT_THAT(level_text_of(levels).value(), testing::StartsWith("; Mine.\n\n;; All rights kept.\n"));
}

TEST(LevelText, WhateverIsReadCanBeWrittenAndReadAgain) {
    const std::array<std::string_view, 12> pieces{"level a\n", "; c\n", "\n",   "&.\n", " #\n", "#\n",
                                                  "  \n",      "bM\n",  "z0z9", ";",    "\r",   "size 2x2\n"};
    Random random(1);
    int read = 0;
    for (int trial = 0; trial < 5000; ++trial) {
        std::string file;
        for (int count = random.between(1, 7); count > 0; --count)
            file += pieces[random.below(pieces.size())];
        const formats::Result<Levels> levels = decode_levels("any.txt", file);
        if (!levels) continue;
        ++read;
        const std::string saved = level_text_of(*levels).value();
        ASSERT_EQ(levels_in(saved), *levels) << file;
        ASSERT_EQ(std::ranges::count(saved, 'c'), std::ranges::count(file, 'c')) << file;
    }
    EXPECT_GT(read, 500);
}

TEST(Vglc, AHashIsALadderThere) {
    const Levels levels = levels_in("M.G#-E\nbbB#bb\n");
    EXPECT_EQ(levels[0].text, "&.$H-0\n##@H##\n");
    EXPECT_TRUE(levels[0].origin.is_imported);
}

using SharedLevels = test::SharedDataTest;

TEST_F(SharedLevels, ThePublishedVglcFilesAreReadAsAFolder) {
    const Levels levels = read_levels(test::shared_data() / "runner/levels/vglc").value();
    ASSERT_THAT(each(levels, &LevelText::name), ElementsAre("Level 1", "Level 2", "Level 150"));
    EXPECT_EQ(layout_of(levels[0])->height, 22);
    EXPECT_EQ(load(levels[0])->state.gold_left, 6);
    EXPECT_FALSE(load(levels[2]));
}

TEST(LevelFolder, FilesAreTakenInTheOrderOfTheirNumbersAndOthersAreLeft) {
    const test::ScratchFolder folder;
    for (const char* name : {"L10.txt", "l2.TXT", "README.md", ".l1.txt", "old/l3.txt"})
        folder.write(name, "&\n");
    EXPECT_THAT(each(read_levels(folder.path()).value(), &LevelText::name), ElementsAre("l2", "L10"));
    folder.write("l4.txt", "?\n");
    EXPECT_THAT(read_levels(folder.path()).error().message(), HasSubstr("l4.txt:1:1"));
}

void put_on_disk(std::string& disk, int sector, const LevelText& level) {
    const std::string cells = replaced(level.text, "\n", "");
    for (std::size_t i = 0; i < cells.size(); i += 2) {
        disk[0x3000 + 256 * sector + i / 2] =
            static_cast<char>(tile_symbols.find(cells[i]) + 16 * tile_symbols.find(cells[i + 1]));
    }
}

TEST(AppleDisk, LevelsKeepTheirNumbersAndUnusedSlotsAreSkipped) {
    const Levels levels = own_levels();
    std::string disk(apple_disk_bytes, '\0');
    for (const int slot : {0, 1, 14, 149}) put_on_disk(disk, slot, levels[slot % 50]);
    disk[0x3000 + 256 + 5] = '\xFF';
    const Levels read = levels_in(disk, "game.dsk");
    EXPECT_THAT(each(read, &LevelText::name), ElementsAre("game-001", "game-015", "game-150"));
    EXPECT_THAT(each(read, &LevelText::text), ElementsAre(levels[0].text, levels[14].text, levels[49].text));
    EXPECT_THAT(read[1].note, HasSubstr("damaged or without a runner: 2."));
    EXPECT_TRUE(read[0].origin.is_imported);
}

TEST(AppleDisk, ProdosOrderIsKnownByItsGapsOrItsName) {
    constexpr std::array prodos_place{0, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 15};
    for (const auto& [count, file] : {std::pair(22, "a.dsk"), std::pair(16, "a.PO")}) {
        Levels levels = own_levels();
        levels.resize(count);
        std::string disk(apple_disk_bytes, '\0');
        for (int i = 0; i < count; ++i) put_on_disk(disk, i / 16 * 16 + prodos_place[i % 16], levels[i]);
        EXPECT_EQ(each(levels_in(disk, file), &LevelText::text), each(levels, &LevelText::text));
    }
}

TEST(AppleDisk, ADiskOfSomethingElseSaysSo) {
    Random random(2);
    std::string disk(apple_disk_bytes, '\0');
    EXPECT_THAT(refusal_of(disk), HasSubstr("holds no Lode Runner levels"));
    for (char& byte : disk) byte = static_cast<char>(random.next());
    EXPECT_THAT(refusal_of(disk), HasSubstr("holds no Lode Runner levels"));
}

/// 417 empty cells, the runner, two pieces of gold and 28 bricks. They sum to 51, and 51 % 32 + 1 is 20, or
/// T.
constexpr const char* shared_code = "z0z0z0z0z0z0z0z00977b1T";

std::string shared_grid() {
    return times(14, std::string(28, '.') + "\n") + std::string(25, '.') + "&$$\n" + std::string(28, '#') +
           "\n";
}

TEST(TotalRecall, AShareStringOrALinkIsOneLevel) {
    const std::string code = shared_code;
    for (const std::string& text :
         {code, "  " + code + "\r\n\r\n",
          "https://example.com/share.html?shareLevel=" + code + ".KMTQxICAg%3D&a=1"}) {
        EXPECT_EQ(levels_in(text), (Levels{{"mine", shared_grid()}})) << text;
    }
}

TEST(TotalRecall, DamageIsNoticed) {
    EXPECT_THAT(refusal_of(replaced(shared_code, "977", "978")), HasSubstr("checksum"));
    EXPECT_THAT(refusal_of(std::string(shared_code, 12)), HasSubstr("312 of its 448 cells"));
    EXPECT_THAT(refusal_of(replaced(shared_code, "b1", "bb1")), HasSubstr("a digit is due"));
}

TEST(TotalRecall, ABackupIsSealedAsTheGameSealsIt) {
    // The seal is "2010000530722LR" in base 64: version 2, one level, 0x53 bytes, and their sum after the
    // header.
    EXPECT_EQ(total_recall_backup_of(Levels{{"a", shared_grid()}}),
              fmt::format("LODE RUNNER WEB GAME.undated.Foothold.MjAxMDAwMDUzMDcyMkxS\n{}\n", shared_code));
}

TEST(TotalRecall, ABackupGivesBackItsLevelsAndIsRefusedIfCutShort) {
    const std::string backup = total_recall_backup_of(own_levels()).value();
    EXPECT_EQ(each(levels_in(backup), &LevelText::text), each(own_levels(), &LevelText::text));
    EXPECT_THAT(refusal_of(backup.substr(0, backup.rfind('\n', backup.size() - 2))),
                HasSubstr("59 of its 60"));
    EXPECT_THAT(total_recall_backup_of(Levels{{"tiny", "&\n"}}).error().message(), HasSubstr("tiny: "));
}

TEST(TotalRecall, ABackupOfTheFirstVersionHoldsRowsOfCells) {
    // The seal begins "102": version 1, two levels. The cells' bytes sum to 2 modulo 32, which gives C.
    const std::string header = "LODE RUNNER WEB GAME.today.me.MTAyMDAwNDA5YTg1NExS\n";
    const std::string rows = replaced(shared_grid(), ".", " ");
    EXPECT_THAT(each(levels_in(header + rows + "C\n" + rows + "C"), &LevelText::text),
                ElementsAre(shared_grid(), shared_grid()));
    EXPECT_THAT(refusal_of(header + rows + "C\n" + rows + "D"), HasSubstr("checksum"));
    EXPECT_THAT(refusal_of(header + rows + "C\n" + rows), HasSubstr("1 of its 2"));
}

}  // namespace
}  // namespace foothold::runner
