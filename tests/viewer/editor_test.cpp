#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <foothold/random.hpp>

#include "runner/runner.hpp"
#include "support/scratch_folder.hpp"
#include "viewer/editor/recovery.hpp"

namespace foothold::viewer {
namespace {

using session::LevelText;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

constexpr session::Brush brick{'#'};
constexpr session::Brush start{'&', "", true};

Draft draft_of(const char* text) {
    return Draft(std::vector(1, LevelText{"One", text}));
}

TEST(Draft, AFastStrokeLeavesNoGapsAndIsUndoneWhole) {
    Draft draft = draft_of("....\n....\n");
    draft.paint({0, 0}, {3, 0}, brick, '.');
    draft.paint({3, 0}, {3, 1}, brick, '.');
    draft.end_stroke();
    draft.paint({0, 1}, {0, 1}, brick, '.');
    EXPECT_EQ(draft.level().text, "####\n#..#\n");
    draft.undo();
    EXPECT_EQ(draft.level().text, "####\n...#\n");
    draft.undo();
    EXPECT_EQ(draft.level().text, "....\n....\n");
    EXPECT_FALSE(draft.can_undo());
}

TEST(Draft, AUniqueBrushMovesItsSymbol) {
    Draft draft = draft_of("&#..\n");
    draft.paint({0, 0}, {3, 0}, start, '.');
    EXPECT_EQ(draft.level().text, ".#.&\n");
}

TEST(Draft, FillStopsAtWallsAndDoesNotSlipThroughCorners) {
    Draft draft = draft_of("..#.\n.#..\n");
    draft.fill({0, 0}, 'H');
    EXPECT_EQ(draft.level().text, "HH#.\nH#..\n");
}

TEST(Draft, UndoShowsTheLevelThatItChanges) {
    Draft draft = draft_of("..\n");
    draft.insert({"Two", "..\n"});
    draft.fill({0, 0}, '#');
    draft.go_to(0);
    draft.undo();
    EXPECT_EQ(draft.level().name, "Two");
}

TEST(Draft, UndoAndRedoPassThroughEveryStateOfAnyHistory) {
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
        Random random(seed);
        Draft draft = draft_of("....\n....\n....\n");
        std::vector<std::vector<LevelText>> states{draft.levels()};
        const auto anywhere = [&] { return Cell{random.between(-1, 4), random.between(-1, 3)}; };
        const std::vector<std::function<void()>> edits{
            [&] { draft.paint({}, anywhere(), random.percent(50) ? brick : start, '.'); },
            [&] { draft.fill(anywhere(), 'H'); },
            [&] {
                draft.insert({std::to_string(states.size()), "..\n..\n"});
            },
            [&] { draft.remove(); }, [&] { draft.move(random.percent(50) ? 1 : -1); }};
        for (int turn = 0; turn < 60; ++turn) {
            draft.go_to(random.between(0, draft.count() - 1));
            edits[random.between(0, 4)]();
            if (draft.levels() != states.back()) states.push_back(draft.levels());
        }
        for (std::size_t place = states.size() - 1; place-- > 0;) {
            draft.undo();
            ASSERT_EQ(draft.levels(), states[place]) << seed;
        }
        for (std::size_t place = 1; place < states.size(); ++place) {
            draft.redo();
            ASSERT_EQ(draft.levels(), states[place]) << seed;
        }
    }
}

class Documents : public testing::Test {
protected:
    static std::string file_of(const std::string& heading) { return heading + "\n" + show().editing->blank; }
    static const session::Show& show() { return runner::show(); }

    [[nodiscard]] static Document edited(const std::filesystem::path& path) {
        Document document = Document::open(show(), path).value();
        document.draft().paint({3, 3}, {5, 3}, brick, '.');
        return document;
    }

    test::ScratchFolder folder;
    std::filesystem::path mine = folder.write("mine.txt", file_of("; By me.\n\nlevel Mine"));
    std::filesystem::path copies = folder.path() / "recovery";
};

TEST_F(Documents, WhatIsSavedOpensAgainEvenIfItCannotBePlayed) {
    Document document = edited(mine);
    document.draft().insert({"No runner, naïve", "#.\n..\n", "A note; with 100%."});
    EXPECT_TRUE(document.is_changed());
    EXPECT_EQ(document.obstacle_to(mine, 0), Obstacle::none);
    ASSERT_TRUE(document.write(mine, 0));
    EXPECT_FALSE(document.is_changed());
    EXPECT_EQ(Document::open(show(), mine).value().draft().levels(), document.draft().levels());
    EXPECT_THAT(folder.read("mine.txt"), HasSubstr("; By me."));
}

TEST_F(Documents, UndoingEveryChangeLeavesNothingToSave) {
    Document document = edited(mine);
    document.draft().undo();
    EXPECT_FALSE(document.is_changed());
}

TEST_F(Documents, AnotherFileOrOneThatHasChangedIsAskedAbout) {
    const Document document = edited(mine);
    EXPECT_EQ(document.obstacle_to(folder.path() / "new.txt", 0), Obstacle::none);
    EXPECT_EQ(document.obstacle_to(folder.write("other.txt", file_of("level Other")), 0),
              Obstacle::another_file);
    folder.write("mine.txt", file_of("level Theirs"));
    EXPECT_EQ(document.obstacle_to(mine, 0), Obstacle::changed_on_disk);
}

TEST_F(Documents, AFileInAnotherFormatIsNeverWrittenOver) {
    Document document = edited(mine);
    EXPECT_FALSE(document.write(folder.write("letter.txt", "Dear reader,\n"), 0));
    EXPECT_EQ(folder.read("letter.txt"), "Dear reader,\n");

    ASSERT_GT(show().editing->exports.size(), 1U);
    for (std::size_t format = 1; format < show().editing->exports.size(); ++format) {
        const std::string name = std::to_string(format).append(show().editing->exports[format].extension);
        ASSERT_TRUE(document.write(folder.path() / name, format)) << name;
        EXPECT_TRUE(document.is_changed()) << "An export is not a save.";
        const std::string exported = folder.read(name);
        EXPECT_FALSE(Document::open(show(), folder.path() / name).value().write(folder.path() / name, 0))
            << name;
        EXPECT_EQ(folder.read(name), exported);
        EXPECT_FALSE(document.write(mine, format)) << name;
    }
}

TEST_F(Documents, AFailedSaveLeavesTheWorkUnsaved) {
    Document document = edited(mine);
    EXPECT_FALSE(document.write(mine / "under a file.txt", 0));
    EXPECT_TRUE(document.is_changed());
    EXPECT_EQ(document.home().path, mine);
}

TEST_F(Documents, ARecoveryCopyIsOfferedOnlyOnceItsEditorHasGone) {
    const Document document = edited(mine);
    {
        Recovery recovery(copies);
        ASSERT_TRUE(recovery.keep(document));
        EXPECT_THAT(Recovery::abandoned(copies), IsEmpty());
    }
    Recovery next(copies);
    Document recovered = next.adopt(show(), Recovery::abandoned(copies).at(0)).value();
    EXPECT_THAT(Recovery::abandoned(copies), IsEmpty());
    EXPECT_EQ(recovered.draft().levels(), document.draft().levels());
    EXPECT_TRUE(recovered.is_changed());
    EXPECT_EQ(recovered.obstacle_to(mine, 0), Obstacle::none);

    ASSERT_TRUE(recovered.write(mine, 0));
    EXPECT_THAT(folder.read("mine.txt"), HasSubstr("; By me."));
    ASSERT_TRUE(next.keep(recovered));
    EXPECT_TRUE(std::filesystem::is_empty(copies));
}

TEST_F(Documents, EachEditorHasARecoveryCopyOfItsOwn) {
    for (int editor = 0; editor < 3; ++editor) ASSERT_TRUE(Recovery(copies).keep(edited(mine)));
    EXPECT_THAT(Recovery::abandoned(copies), SizeIs(3));
}

TEST_F(Documents, ADamagedRecoveryCopyIsSetAside) {
    const std::string damaged = R"({"version": 1, "file": "", "file_hash": 0, "levels": []})";
    EXPECT_FALSE(Recovery(copies).adopt(show(), folder.write("recovery/a.json", damaged)));
    EXPECT_EQ(folder.read("recovery/a.json.damaged"), damaged);
}

}  // namespace
}  // namespace foothold::viewer
