#include <cmath>

#include "cli/command.hpp"

namespace foothold::test {
namespace {

using testing::HasSubstr;

class Route : public Command {
protected:
    void SetUp() override {
        folder.write("pond.map",
                     "type octile\nheight 3\nwidth 7\nmap\n"
                     ".S...@.\n"
                     "..WW.@.\n"
                     "..WW.T.\n");
    }

    /// Each line has a start, a goal and a length.
    Ending answer(const std::vector<std::string>& lines, std::vector<std::string> options,
                  const std::string& map_name = "pond.map") {
        std::string text = "version 1\n";
        for (const std::string& line : lines)
            text.append("0 ").append(map_name).append(" 7 3 ").append(line) += '\n';
        folder.write("pond.scen", text);
        options.insert(options.begin(), {"route", "pond.map", "--scenarios", "pond.scen"});
        return foothold(options);
    }
};

TEST_F(Route, EachScenarioGetsItsLengthOnLandOrOnWater) {
    const Ending ending = answer({"0 0 4 2 6", "2 1 3 2 1.41", "6 0 6 0 0"}, {"--json", "--verify"});
    EXPECT_EQ(ending.status, 0);
    EXPECT_EQ(ending.json()["lengths"], nlohmann::json({6, std::sqrt(2), 0}));
    EXPECT_EQ(ending.err, "");
}

TEST_F(Route, APairWithNoPathIsNullOrSaysWhyAndIsANegativeResult) {
    const std::vector<std::string> lines{"0 0 6 0 0", "0 0 2 1 0", "5 0 0 0 0", "0 0 5 2 0", "0 0 1 0 1"};
    const Ending as_json = answer(lines, {"--json"});
    EXPECT_EQ(as_json.status, 1);
    EXPECT_EQ(as_json.json()["lengths"], nlohmann::json::parse("[null, null, null, null, 1]"));
    EXPECT_EQ(answer(lines, {}).out, "unreachable\nunreachable\nstart_blocked\ngoal_blocked\n1.00000000\n");
    EXPECT_EQ(answer(lines, {"--verify"}).status, 0);
}

TEST_F(Route, ALengthUnlikeTheFilesIsNotedAndFailsOnlyAVerification) {
    const Ending ending = answer({"0 0 1 0 1", "0 0 4 2 4.83"}, {}, "maps/lake.map");
    EXPECT_EQ(ending.status, 0);
    EXPECT_THAT(ending.err, HasSubstr("pond.scen:3: note: the file states a length of 4.83, but it is 6.0"));
    EXPECT_THAT(ending.err, HasSubstr("it names the map 'lake.map'"));
    EXPECT_EQ(answer({"0 0 4 2 4.83"}, {"--verify"}).status, 1);
}

TEST_F(Route, ManyScenariosKeepTheirOrderOnAnyNumberOfCores) {
    std::vector<std::string> lines;
    lines.reserve(3000);
    for (int i = 0; i < 3000; ++i)
        lines.push_back("4 2 " + std::to_string(i % 5) + " 0 " + std::to_string(6 - i % 5));
    for (const char* jobs : {"1", "8"})
        EXPECT_EQ(answer(lines, {"--json", "--jobs", jobs}).json()["differing"], 0);
}

TEST_F(Route, OnePathIsPrintedAsItsCornersOrItsCells) {
    EXPECT_EQ(foothold({"route", "pond.map", "--from", "0,1", "--to", "4,1"}).out,
              "length 5.41421356: 4 straight, 1 diagonal\n0,1\n1,0\n4,0\n4,1\n");
    const Ending cells = foothold({"route", "pond.map", "--from", "4,0", "--to", "4,2", "--cells", "--json"});
    EXPECT_EQ(cells.json()["path"], nlohmann::json::parse("[[4, 0], [4, 1], [4, 2]]"));
    const Ending none = foothold({"route", "pond.map", "--from", "0,0", "--to", "6,0"});
    EXPECT_EQ(none.status, 1);
    EXPECT_EQ(none.out, "unreachable\n");
}

TEST_F(Route, BadInputGetsARemedy) {
    const Ending outside = foothold({"route", "pond.map", "--from", "0,0", "--to", "7,0"});
    EXPECT_EQ(outside.status, 2);
    EXPECT_THAT(outside.err, HasSubstr("give a cell from 0,0 to 6,2"));
    EXPECT_THAT(foothold({"route", "pond.map"}).err, HasSubstr("give --scenarios FILE, or --from"));
    const Ending bad = answer({"0 0 9 0 1"}, {"--json"});
    EXPECT_EQ(bad.status, 2);
    EXPECT_EQ(bad.json()["error"]["line"], 2);
}

}  // namespace
}  // namespace foothold::test
