#include "command.hpp"

namespace foothold::test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;

/// Begins with a level and the proof that `check` wrote for it.
class Verify : public Command {
protected:
    void SetUp() override {
        folder.write("gap.txt", narrow_gap);
        ASSERT_EQ(foothold({"check", "gap.txt", "--proof", "proofs"}).status, 0);
        proof = folder.read("proofs/gap.inputs");
    }

    [[nodiscard]] Ending verify(const std::string& inputs) const {
        return foothold({"verify", "gap.txt", "--proof", folder.write("other.inputs", inputs)});
    }

    std::string proof;
};

TEST_F(Verify, AProofFinishesItsLevelFromItsFileOrItsFolder) {
    EXPECT_EQ(verify(proof).status, 0);
    EXPECT_THAT(foothold({"verify", "gap.txt", "--proof", "proofs", "--json"}).each("verdict"),
                ElementsAre("pass"));
}

TEST_F(Verify, AProofWithoutItsJumpOrItsLastTickFails) {
    std::string walk = proof;
    std::ranges::replace(walk, 'J', '.');
    const Ending fallen = verify(walk);
    EXPECT_EQ(fallen.status, 1);
    EXPECT_THAT(fallen.out, ContainsRegex("fail +the body is hurt at"));

    const Ending cut = verify(proof.substr(0, proof.rfind('\n', proof.size() - 2)));
    EXPECT_EQ(cut.status, 1);
    EXPECT_THAT(cut.out, HasSubstr("ends short of a goal"));
    EXPECT_EQ(verify("").status, 1);
}

TEST_F(Verify, AProofFailsOnceTheGoalIsMoved) {
    std::string moved = narrow_gap;
    std::swap(moved[moved.find('G')], moved[0]);
    folder.write("gap.txt", moved);
    EXPECT_EQ(verify(proof).status, 1);
}

TEST_F(Verify, AProofFailsWithAnotherBody) {
    EXPECT_EQ(foothold({"verify", "gap.txt", "--proof", "proofs", "--body", "reference-heavy"}).status, 1);
}

TEST_F(Verify, AMissingOrGarbledProofIsBadInput) {
    const Ending garbled = verify("R\nRX\n");
    EXPECT_EQ(garbled.status, 2);
    EXPECT_THAT(garbled.err, HasSubstr("other.inputs:2:2: unknown button 'X'"));
    EXPECT_EQ(foothold({"verify", "gap.txt", "--proof", "."}).status, 2);
}

using Inspect = Command;

TEST_F(Inspect, JsonListsTheGridLayersInFileOrderWithTheirCells) {
    folder.write("map.tmx",
                 R"(<map orientation="orthogonal" width="3" height="1" tilewidth="8" tileheight="8">
        <tileset firstgid="1" name="t" tilewidth="8" tileheight="8" tilecount="2"/>
        <layer name="z &quot;é&quot;" width="3" height="1"><data encoding="csv">1,0,2</data></layer>
        <objectgroup name="things"><object id="1" type="crate" x="0" y="0"/></objectgroup>
        <layer name="a" width="3" height="1"><data encoding="csv">0,0,0</data></layer></map>)");
    const nlohmann::json layers = foothold({"inspect", "map.tmx", "--json"}).json().at("layers");
    ASSERT_EQ(layers.size(), 2);
    EXPECT_EQ(layers[0].at("name"), "z \"é\"");
    EXPECT_EQ(layers[0].at("nonempty"), 2);
    EXPECT_EQ(layers[1].at("nonempty"), 0);
    EXPECT_THAT(foothold({"inspect", "map.tmx"}).out,
                AllOf(HasSubstr("3x1 cells of 8x8 px"), HasSubstr("crate")));
}

TEST_F(Inspect, AFileThatCannotBeReadStillGivesJson) {
    const Ending ending = foothold({"inspect", "absent.tmx", "--json"});
    EXPECT_EQ(ending.status, 2);
    EXPECT_EQ(ending.json().at("error").at("file"), "absent.tmx");
}

using BuiltIns = Command;

TEST_F(BuiltIns, APrintedBodyWorksAsAFile) {
    EXPECT_THAT(foothold({"bodies"}).out, ContainsRegex("\nreference-weak +[A-Z]"));
    folder.write("mine.toml", foothold({"bodies", "reference-weak"}).out);
    folder.write("ledge.txt", "....\n....\n...G\n..##\n..##\nS.##\n####\n");
    EXPECT_EQ(foothold({"check", "ledge.txt"}).status, 0);
    EXPECT_EQ(foothold({"check", "ledge.txt", "--body", "mine.toml"}).status, 1);
}

TEST_F(BuiltIns, AnUnknownNameGetsTheNearest) {
    const Ending ending = foothold({"legends", "hawkthorn"});
    EXPECT_EQ(ending.status, 2);
    EXPECT_THAT(ending.err, HasSubstr("did you mean 'hawkthorne'"));
}

/// A run and a jump on flat ground, by a body that starts and stops at once.
std::string recording(int slow_ticks = 0) {
    std::string text = "left,right,jump,x,y\n";
    for (int tick = 0, x = 0, y = 0, rise = 0; tick < 150; ++tick) {
        const bool runs = tick >= 20 && tick < 100;
        const bool jumps = tick >= 110 && tick < 125;
        x += runs ? 3 - static_cast<int>(tick < 20 + slow_ticks) : 0;
        rise = tick == 110 ? 9 : rise - 1;
        y = std::max(y + rise, 0);
        text += "0," + std::to_string(static_cast<int>(runs)) + "," +
                std::to_string(static_cast<int>(jumps)) + "," + std::to_string(x) + "," + std::to_string(y) +
                "\n";
    }
    return text;
}

TEST_F(Command, FitWritesABodyThatCheckCanUse) {
    folder.write("play.csv", recording());
    folder.write("gap.txt", narrow_gap);
    const Ending fitted = foothold({"fit", "play.csv", "--size", "12x14", "-o", "hero.toml", "--json"});
    EXPECT_EQ(fitted.status, 0) << fitted.err;
    EXPECT_EQ(fitted.json()["jumps"]["worst"], 0);
    EXPECT_EQ(fitted.json()["body"], folder.read("hero.toml"));
    EXPECT_THAT(folder.read("hero.toml"), HasSubstr("speed = 3 "));
    EXPECT_EQ(foothold({"check", "gap.txt", "--body", "hero.toml"}).status, 0);
}

TEST_F(Command, FitFailsWhenPoorAndKeepsTheUsersFiles) {
    folder.write("play.csv", recording(40));
    const Ending poor = foothold({"fit", "play.csv", "--size", "12x14", "--tolerance", "0.5"});
    EXPECT_EQ(poor.status, 1);
    EXPECT_THAT(poor.err, HasSubstr("the fit is poor"));
    folder.write("mine.toml", "width = 3\n");
    EXPECT_EQ(foothold({"fit", "play.csv", "--size", "12x14", "-o", "mine.toml"}).status, 2);
    EXPECT_EQ(folder.read("mine.toml"), "width = 3\n");
    EXPECT_EQ(foothold({"fit", "play.csv", "--size", "12x14", "--scale", "nan"}).status, 2);
}

TEST_F(Command, WalkGivesEachLevelAnOutcomeAndProofsThatVerifyForTheTrueBody) {
    folder.write("gap.txt", narrow_gap);
    folder.write("wide.txt", wide_gap);
    const Ending walked = foothold({"walk", "gap.txt", "wide.txt", "--true-body", "reference-fixed-jump",
                                    "--lag", "1", "--proof", "out", "--picture", "out", "--debug", "--json"});
    EXPECT_EQ(walked.status, 1) << walked.err;
    EXPECT_THAT(walked.each("outcome"), ElementsAre("arrived", "refused"));
    const nlohmann::json first = walked.json()["levels"][0];
    EXPECT_EQ(first["ticks"], std::ranges::count(folder.read("out/gap.inputs"), '\n'));
    EXPECT_EQ(first["leaps"], 1);
    EXPECT_TRUE(folder.has("out/wide.gif") && !folder.has("out/wide.inputs"));
    EXPECT_EQ(foothold({"verify", "gap.txt", "--body", "reference-fixed-jump", "--proof", "out"}).status, 0);
}

TEST_F(Command, WalkExitsWithZeroOnlyIfAllArriveAndWithTwoOnBadInput) {
    folder.write("flat.txt", flat);
    const Ending walked = foothold({"walk", "flat.txt"});
    EXPECT_EQ(walked.status, 0);
    EXPECT_THAT(walked.out, HasSubstr("1 of 1 level arrived"));
    EXPECT_EQ(foothold({"walk", "flat.txt", "--true-body", "nobody"}).status, 2);
    EXPECT_EQ(foothold({"walk", "flat.txt", "--lag", "9"}).status, 2);
}

}  // namespace
}  // namespace foothold::test
