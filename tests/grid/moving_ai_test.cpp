#include "formats/moving_ai/moving_ai.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <foothold/grid.hpp>

#include "support/shared_data.hpp"

namespace foothold::test {
namespace {

using formats::GridMap;
using formats::Ground;
using testing::ElementsAre;
using testing::HasSubstr;

const std::string header = "type octile\nheight 2\nwidth 4\nmap\n";

formats::Result<GridMap> map_in(const std::string& text) {
    return formats::parse_grid_map({"a.map", text});
}

formats::Result<formats::Scenarios> scenarios_in(const std::string& text) {
    return formats::parse_scenarios({"a.scen", text}, map_in(header + "....\n....").value());
}

template <class T>
std::string fault_of(const formats::Result<T>& result) {
    return result ? "none" : result.error().message();
}

TEST(MovingAiMap, SwampIsLandAndWaterIsAGroundOfItsOwn) {
    const GridMap map = map_in(header + ".GSW\n@OT.\n").value();
    EXPECT_THAT(map.blocked_for(Ground::land), ElementsAre(0, 0, 0, 1, 1, 1, 1, 0));
    EXPECT_THAT(map.blocked_for(Ground::water), ElementsAre(1, 1, 1, 0, 1, 1, 1, 1));
}

TEST(MovingAiMap, CaseSpacingOrderAndLineEndsMakeNoDifference) {
    EXPECT_EQ(map_in("\r\nWIDTH\t4 \r\n Height:  2\r\nMap\r\n\r\n.gsw \r\n@ot.\r\n\r\n").value().cells,
              map_in(header + ".GSW\n@OT.").value().cells);
}

TEST(MovingAiMap, AFaultIsNamedWithItsPlace) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "a.map:1:1: the file ends before the map"},
        {"version 1\n", "a.map:1:1: this is a scenario file"},
        {"....\n", "a.map:1:1: this is not a line of a Moving AI map's header"},
        {"type hex\n", "a.map:1:6: this type of map is not known"},
        {"height 2.5\n", "a.map:1:8: the height is not a whole number"},
        {"width 2\nwidth 3\n", "a.map:2:1: the width is given twice"},
        {"height 2\nmap\n", "a.map:2:1: the map has no width"},
        {"height 4097\nwidth 4096\nmap\n", "over the limit of 16 million"},
        {"height 1e30\nwidth 1\nmap\n", "over the limit of 16 million"},
        {header + "....\n", "a.map:5:5: the map ends after 1 of its 2 rows"},
        {header + "....\n....\n....\n", "a.map:7:1: the map has more rows"},
        {header + "....\n...\n", "a.map:6:4: the row is 3 cells long, but the width is 4"},
        {header + "....\n..é.\n", "a.map:6:3: unknown terrain 'é'"}};
    for (const auto& [text, fault] : cases) EXPECT_THAT(fault_of(map_in(text)), HasSubstr(fault));
}

TEST(MovingAiScenarios, EachVersionAndSpacingGivesTheSame) {
    for (const char* text : {"version 1\n0\tmaps/my a.map\t4\t2\t0\t1\t3\t0\t3.41421\n",
                             "\r\nVERSION 1.0\r\n\r\n 0  maps\\my a.map 4 2 0 1 3 0 3.41421 \r\n",
                             "0 my a.map 4 2 0 1 3 0 3.41421", "version 0\n0 my a.map 0 1 3 0 3.41421",
                             "0 my a.map 0 1 3 0 3.41421"}) {
        const auto read = scenarios_in(text);
        ASSERT_TRUE(read && read->list.size() == 1) << text << fault_of(read);
        EXPECT_EQ(read->list[0].from, (Cell{0, 1}));
        EXPECT_EQ(read->list[0].goal, (Cell{3, 0}));
        EXPECT_EQ(read->list[0].stated_length, 3.41421);
        EXPECT_THAT(read->map_names, ElementsAre("my a.map"));
    }
}

TEST(MovingAiScenarios, AFaultIsNamedWithItsPlace) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"\n", "a.scen:1:1: the file is empty"},
        {header, "a.scen:1:1: this is a map"},
        {"version 2\n", "a.scen:1:9: this version of the scenario format is not known"},
        {"version 1\nbucket map\n", "a.scen:2:1: a scenario starts with its bucket's number"},
        {"version 1\n0 a 4 2 0 0 1 1\n", "a.scen:2:1: the scenario has too few fields"},
        {"version 1\n0 a 4 2 0 0.5 1 1 1\n", "a.scen:2:11: expected a whole number"},
        {"version 1\n0 a 4 2 0 0 1 1 1,41\n", "a.scen:2:17: expected a number"},
        {"version 1\n0 a 8 4 0 0 1 1 1\n",
         "a.scen:2:5: the scenario is for a map of 8x4, but this one is 4x2"},
        {"version 1\n0 a 4 2 -1 0 1 1 1\n", "a.scen:2:9: the start is outside the map"},
        {"version 1\n0 a 4 2 0 0 1 2 1\n", "a.scen:2:15: the goal is outside the map"}};
    for (const auto& [text, fault] : cases) EXPECT_THAT(fault_of(scenarios_in(text)), HasSubstr(fault));
}

using PublishedLengths = SharedDataTest;

TEST_F(PublishedLengths, AreFoundBeforeAndAfterSettling) {
#ifdef NDEBUG
    constexpr std::size_t one_in = 1;
#else
    constexpr std::size_t one_in = 29;
#endif
    std::size_t count = 0;
    for (const auto& entry : std::filesystem::directory_iterator(shared_data() / "movingai")) {
        if (entry.path().extension() != ".map") continue;
        const GridMap map = formats::read_source(entry).and_then(formats::parse_grid_map).value();
        const formats::Source source = formats::read_source(entry.path().string() + ".scen").value();
        const std::vector<formats::Scenario> scenarios = formats::parse_scenarios(source, map).value().list;
        count += scenarios.size();
        Grid grid = Grid::create(map.width, map.height, map.blocked_for(Ground::land)).value();
        GridSearch search(grid);
        for (const std::int64_t work : {std::int64_t{0}, unlimited_work}) {
            ASSERT_EQ(grid.settle(work), work > 0);
            for (std::size_t i = 0; i < scenarios.size(); i += one_in) {
                ASSERT_EQ(search.find(scenarios[i].from, scenarios[i].goal), PathStatus::found);
                ASSERT_TRUE(scenarios[i].agrees_with(search.length().value()))
                    << source.file << ":" << scenarios[i].line;
            }
        }
    }
    EXPECT_GE(count, 20'817);
}

}  // namespace
}  // namespace foothold::test
