#include <gmock/gmock.h>

#include "formats/input/built_in.hpp"
#include "reading.hpp"

namespace foothold::formats::reading {
namespace {

using testing::AllOf;
using testing::HasSubstr;

const Source room{"room-1.txt", "D..D\n....\nD..D\n^###"};
const std::string doors = "\n[characters]\nD = ['start', 'goal']\n";

std::string picture_by(const std::string& rules, Source file, int step = 16) {
    return picture_of(level_of(std::move(file), anywhere + rules), step);
}

TEST(Legend, TheFirstRuleThatMatchesDecides) {
    EXPECT_EQ(picture_by(R"(rule = [{ layer = "MAIN", ids = "1-2, 4", is = "ice" },
                                    { layer = ["other", "ma*"], ids = [0, 1], is = "no_drop" },
                                    { kind = "objects", is = "water" },
                                    { kind = "cells", is = "nothing" }])",
                         tmx(tile_layer("Main", "1,2,3,4,5,0,0,0"))),
              "+__. _...");
}

TEST(Legend, AStartInsideTheGroundIsPutOnTopOfItButNeverThroughACeiling) {
    const Source cellar{"cellar.txt", "..G\n###\n...\n###\n###"};
    EXPECT_EQ(level_of(cellar, "start = { cell = [1, 4] }").course.start, (Point{24, 48}));
    EXPECT_EQ(level_of(cellar, "start = { cell = [1, 2] }").course.start, (Point{24, 48}));
}

TEST(Legend, IdsCountWithinATileset) {
    EXPECT_EQ(picture_by("rule = [{ tileset = 'marks', ids = 1, is = 'solid' }, { is = 'water' }]",
                         tmx("<tileset firstgid='50' name='marks' tilewidth='16' tileheight='16'/>" +
                             tile_layer("Main", "2,50,51,0,0,0,0,0"))),
              "~~#. ....");
}

TEST(Legend, RulesMatchNamesTypesAndProperties) {
    const Source file = tmx(object_layer(
        "Things", object(0, "name='Big Pool'") + object(1, "type='pool'", property("heat", "2.0")) +
                      object(2, "type='pool'", property("frozen", "true")) + object(3, "type='pool'")));
    EXPECT_EQ(picture_by(R"(rule = [{ name = "big_pool", is = "ladder" },
                                    { type = "pool", where = { heat = 2 }, is = "deadly" },
                                    { type = "pool", where = { frozen = false }, is = "water" },
                                    { where = { frozen = "*" }, is = "ice" }])",
                         file),
              "H^_~ ....");
}

TEST(Legend, AMeaningMayComeFromAProperty) {
    const Source file =
        tmx(object_layer("Things", object(0, "", property("kind", "One-Way")) + object(1, "") +
                                       object(2, "", property("kind", "jelly"))));
    EXPECT_EQ(picture_by("rule = { is = { property = 'kind', default = 'solid' } }", file), "=#?. ....");
}

TEST(Legend, ASpringTakesItsSpeedFromAProperty) {
    const std::string legend =
        anywhere + "rule = { is = 'spring', speed = { property = 'power', default = 300 } }";
    const auto with_power = [](std::string_view power) {
        return tmx(object_layer("Things", object(0, "name='pad'", property("power", power)) + object(1, "")));
    };
    const Level level = level_of(with_power("-900"), legend);
    EXPECT_EQ(level.springs.at(0).speed, 900);
    EXPECT_EQ(level.springs.at(1).speed, 300);
    EXPECT_THAT(complaint(with_power("lots"), legend),
                HasSubstr("cave.tmx: 'pad' in layer 'Things' has power = 'lots'"));
}

TEST(Legend, ATeleporterLeadsToAnObjectByItsIdOrNameOrIsNotModelled) {
    const Level level =
        level_of(tmx(object_layer("Doors", object(0, "id='7'", property("to", "far")) +
                                               object(1, "", property("to", "elsewhere")) +
                                               object(3, "name='far'", property("to", "7")))),
                 anywhere + "rule = { is = 'teleporter', to = { property = 'to' }, automatic = false }");
    ASSERT_EQ(level.teleporters.size(), 2);
    EXPECT_EQ(level.teleporters[0].exit, (Point{56, 16}));
    EXPECT_EQ(level.teleporters[1].exit, (Point{8, 16}));
    EXPECT_FALSE(level.teleporters[0].automatic);
    EXPECT_EQ(level.course.unmodelled.size(), 1);
}

TEST(Legend, ARangeOfIdsTakesAListOfShapesInTurn) {
    const std::string rule =
        "shapes.steps = ['box', [[0, 8], [8, 8], [8, 16], [0, 16]]]\n"
        "[[rule]]\nids = '4-5'\nis = 'solid'\nshape = 'steps'\n";
    const Source file = tmx(tile_layer("Main", "5,6,2147483654,0,0,0,0,0"));
    EXPECT_EQ(picture_by(rule, file, 8), "##...... ###..#.. ........ ........");
    EXPECT_EQ(picture_by(rule + "flips = false", file, 8), "##...... ###.#... ........ ........");
}

TEST(Legend, ASolidHazardIsNotSafeToStandOn) {
    EXPECT_EQ(level_of({"a.txt", "x"}, anywhere + "characters.x = ['solid', 'deadly']").cells.at(0),
              material::deadly);
}

TEST(Legend, ARowOfUnmodelledCellsIsOneNamedMarker) {
    const Level level =
        level_of({"a.txt", ".MMM."}, anywhere + "characters.M = { is = 'unmodelled', label = 'lift' }");
    ASSERT_EQ(level.course.unmodelled.size(), 1);
    EXPECT_EQ(level.course.unmodelled[0].name, "lift");
    EXPECT_EQ(level.course.unmodelled[0].box, (Box{16, 0, 48, 16}));
}

TEST(Legend, TheStartIsAMarkerARegionOrAnEdge) {
    const auto start = [](const std::string& place) {
        return level_of(room, "start = " + place + doors).course.start;
    };
    EXPECT_EQ(start("{ pick = 'lowest', offset = [16, 0] }"), (Point{24, 48}));
    EXPECT_EQ(start("{ cell = [2, 1] }"), (Point{40, 32}));
    EXPECT_EQ(start("{ pixel = [20, 16], y_up = true }"), (Point{20, 48}));
    EXPECT_EQ(start("{ edge = 'right' }"), (Point{56, 48}));
    EXPECT_EQ(start("{ edge = 'left' }"), (Point{24, 48})) << "the first column has only spikes to stand on";
    EXPECT_THAT(complaint(room, "start = { cell = [9, 1] }" + doors),
                HasSubstr("the start at 9,1 is outside the level"));
}

TEST(Legend, GoalsAreMarkersRegionsOrEdges) {
    const std::vector<Goal> goals = level_of(room, R"(start = { cell = [0, 0] }
        goal = [{ pick = "rightmost" }, { cell = [1, 0, 2, 3], needs_support = false }, { edge = "top" }])" +
                                                       doors)
                                        .course.goals;
    ASSERT_EQ(goals.size(), 3);
    EXPECT_EQ(goals[0].box, (Box{48, 0, 16, 16}));
    EXPECT_TRUE(goals[0].needs_support);
    EXPECT_EQ(goals[1].box, (Box{16, 0, 32, 48}));
    EXPECT_FALSE(goals[1].needs_support);
    EXPECT_EQ(goals[2].box, (Box{0, 0, 64, 1}));
    EXPECT_FALSE(goals[2].needs_support);
}

TEST(Legend, OverridesApplyOnlyToTheLevelsThatTheyName) {
    const std::string legend = anywhere + R"(
        cell_size = [8, 4]
        edges = { top = "Open" }
        characters.D = "ladder"
        [level."room-*"]
        edges = { left = "wrap", right = "wrap" }
        characters.D = "water"
        [level.room-2]
        start = { cell = [1, 1] })";
    const Level level = level_of(room, legend);
    EXPECT_EQ(level.cells.at(0), material::water);
    EXPECT_EQ(level.edges.left, Edge::wrap);
    EXPECT_EQ(level.edges.top, Edge::open);
    EXPECT_EQ(level.course.start, (Point{4, 4}));
    EXPECT_EQ(level_of({"room-2.txt", room.text}, legend).course.start, (Point{12, 8}));
    EXPECT_EQ(level_of({"hall.txt", room.text}, legend).cells.at(0), material::ladder);
}

TEST(Legend, AMistakeIsShownWithItsPlaceAndRemedy) {
    const auto expect = [](const std::string& legend, const std::string& place, const std::string& remedy) {
        EXPECT_THAT(complaint(room, legend), AllOf(HasSubstr("game.toml:" + place), HasSubstr(remedy)));
    };
    expect("[[rule]]\nlayr = 'a'\nis = 'solid'", "2:1", "did you mean 'layer'?");
    expect("[[rule]]\nis = 'soild'", "2:1", "did you mean 'solid'?");
    expect("[[rule]]\nlayer = 'a'", "1:", "add 'is'");
    expect("[[rule]]\nis = 'solid'\nids = '9-2'", "3:1", "0-3, 7");
    expect("[[rule]]\nis = 'solid'\nlayer = []", "3:1", "fill it");
    expect("[[rule]]\nis = 'solid'\nids = '0-2'\nshape = ['box', 'box']", "4:1", "one for each id");
    expect("[[rule]]\nis = 'teleporter'", "1:", "add 'to'");
    expect("[edges]\nleft = 'wrap'", "2:1", "make both wrap");
    expect("start = [4, 12]", "1:1", "{ cell = [4, 12] }");
    expect("goal = { edge = 'rigth' }", "1:10", "right");
}

TEST(Legend, EveryBuiltInOneLoadsAndAMisspeltNameIsCorrected) {
    ASSERT_THAT(built_in_names(Shelf::legends), testing::Contains("hawkthorne"));
    for (const std::string_view name : built_in_names(Shelf::legends)) {
        const Result<Legend> legend = load_legend(name);
        EXPECT_TRUE(legend) << legend.error().message();
    }
    EXPECT_THAT(load_legend("hawkthorn").error().message(), HasSubstr("did you mean 'hawkthorne'?"));
}

}  // namespace
}  // namespace foothold::formats::reading
