#include "cli/command.hpp"

namespace foothold::test {
namespace {

using testing::HasSubstr;

TEST_F(Command, ScriptListsAProgramThatAssemblesToTheSameBytes) {
    const std::string file =
        folder.write("a.bvm", "top: near 3 ; close?\r\njumpif 0 rest\r\nstep left\r\nrest: halt");
    const Ending listed = foothold({"script", file});
    EXPECT_EQ(listed.status, 0);
    EXPECT_EQ(listed.err, "");
    EXPECT_THAT(listed.out, HasSubstr("02       JUMPIF 0 rest\n"));
    const nlohmann::json again = foothold({"script", folder.write("b.bvm", listed.out), "--json"}).json();
    EXPECT_EQ(again["bytes"], nlohmann::json({33, 3, 12, 4, 0, 16, 8}));
    EXPECT_EQ(again["instructions"], 4);
}

TEST_F(Command, ScriptSucceedsWithOnlyWarnings) {
    const Ending ending =
        foothold({"script", folder.write("a.bvm", "01 MOVE\n02 JUMP 1\n03 FIRE\n"), "--json"});
    EXPECT_EQ(ending.status, 0);
    EXPECT_THAT(ending.err, HasSubstr("a.bvm:1:4: warning: a loop with no HALT"));
    EXPECT_THAT(ending.err, HasSubstr("a.bvm:3:4: warning: dead code"));
    EXPECT_EQ(ending.json()["warnings"][1]["line"], 3);
}

TEST_F(Command, ScriptRefusesEveryBadLineAndAGameWithNoScripts) {
    const std::string file = folder.write("a.bvm", "MOVW\nHALT\nJUMP \x1b[2J\n");
    const Ending ending = foothold({"script", file, "--json"});
    EXPECT_EQ(ending.status, 2);
    EXPECT_THAT(ending.err, HasSubstr("did you mean 'MOVE'?"));
    EXPECT_THAT(ending.err, testing::Not(HasSubstr("\x1b")));
    EXPECT_EQ(ending.json()["errors"].size(), 2U);
    EXPECT_THAT(foothold({"script", file, "--game", "runner"}).err, HasSubstr("runs no scripts"));
}

}  // namespace
}  // namespace foothold::test
