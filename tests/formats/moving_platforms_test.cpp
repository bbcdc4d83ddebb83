#include <fmt/format.h>
#include <gmock/gmock.h>

#include "level/track.hpp"
#include "reading.hpp"

namespace foothold::formats::reading {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;

/// The top left corner of the level's only platform at some ticks.
std::string places_of(const Level& level, std::initializer_list<Tick> ticks) {
    if (level.platforms.size() != 1) return fmt::format("{} platforms", level.platforms.size());
    const Track track(level.platforms[0], 60);
    std::string places = fmt::format("period {}:", track.period());
    for (const Tick tick : ticks) places += fmt::format(" {},{}", track.at(tick).left, track.at(tick).top);
    return places;
}

/// A 16 px `Lift` at 16,0, and object 9, named `rail`, at 100,50.
Source lift_map(std::string_view properties, std::string_view rail = "<polyline points='0,0 60,0 60,30'/>",
                std::string_view type = "Lift") {
    return tmx(object_layer("Things",
                            object(1, fmt::format("type='{}'", type), properties) +
                                fmt::format("<object id='9' name='rail' x='100' y='50'>{}</object>", rail)));
}

std::string lifts_that_move(std::string_view how) {
    return fmt::format("{}[[rule]]\ntype = 'Lift'\nis = 'solid'\nmoves = {{ {} }}\n", anywhere, how);
}

const std::string on_rail = "along = { property = 'on' }, ";

TEST(MovingPlatform, ItFollowsALineFromWhereItIsDrawnAndComesBack) {
    for (const std::string_view reference : {"9", "rail"}) {
        const Level level =
            level_of(lift_map(property("on", reference)), lifts_that_move(on_rail + "speed = 60"));
        EXPECT_EQ(places_of(level, {0, 60, 90, 100}), "period 180: 16,0 76,0 76,30 76,20");
        EXPECT_EQ(level.platforms.at(0).materials, material::solid);
        EXPECT_THAT(level.shapes, IsEmpty());
        EXPECT_THAT(level.course.unmodelled, IsEmpty());
    }
}

TEST(MovingPlatform, APolygonIsALoopEitherWayRound) {
    const Source map = lift_map(property("on", "9"), "<polygon points='0,0 40,0 40,30'/>");
    EXPECT_EQ(places_of(level_of(map, lifts_that_move(on_rail + "time = 2")), {40, 70}),
              "period 120: 56,0 56,30");
    EXPECT_EQ(places_of(level_of(map, lifts_that_move(on_rail + "time = 2, direction = -1")), {0, 50, 80}),
              "period 120: 16,0 56,30 56,0");
}

TEST(MovingPlatform, ItMayBeCentredOnACurveAndStartPartWayBack) {
    const Level level = level_of(
        lift_map(property("on", "9"), "<polyline points='0,0 40,80 80,0'/>"),
        lifts_that_move(on_rail + "centred = true, curved = true, rate = 0.5, start = 0.5, direction = -1"));
    EXPECT_EQ(places_of(level, {0, 60, 180}), "period 240: 132,82 92,42 172,42");
}

TEST(MovingPlatform, ItGoesByAnOffsetWithPauses) {
    const Level level =
        level_of(lift_map(property("rise", "2")),
                 lifts_that_move("by = [0, { property = 'rise', times = -16 }], time = 1, pause = 0.5"));
    EXPECT_EQ(places_of(level, {30, 90, 120, 150}), "period 180: 16,0 16,-32 16,-32 16,-16");
}

TEST(MovingPlatform, ItBouncesBetweenLimits) {
    EXPECT_EQ(places_of(level_of(lift_map(""), lifts_that_move("velocity = [-60, 0], left = 6, right = 62")),
                        {0, 10, 50}),
              "period 80: 16,0 6,0 46,0");
    EXPECT_EQ(places_of(level_of(lift_map(""),
                                 lifts_that_move("velocity = [0, 60], top = 42, bottom = 6, y_up = true")),
                        {0, 10, 30}),
              "period 40: 16,0 16,-10 16,10");
}

TEST(MovingPlatform, AnLdtkEntityVisitsItsPoints) {
    const Source project{"world.ldtk", R"({"jsonVersion": "1.5.3", "defs": {}, "levels": [{"identifier": "A",
        "pxWid": 160, "pxHei": 96, "layerInstances": [{"__identifier": "Things", "__type": "Entities", "__gridSize": 16,
        "entityInstances": [{"__identifier": "MovingPlatform", "__grid": [2, 3], "px": [40, 56], "__pivot": [0.5, 0.5],
        "width": 32, "height": 8, "fieldInstances": [{"__identifier": "Speed", "__type": "Float", "__value": 60},
        {"__identifier": "Path", "__type": "Array<Point>", "__value": [{"cx": 5, "cy": 3}, {"cx": 5, "cy": 1}]}]}]}]}]})"};
    EXPECT_EQ(places_of(level_of(project), {0, 48, 80}), "period 160: 24,52 72,52 72,20");
}

TEST(MovingPlatform, ARowOfCharactersRunsAlongItsTrack) {
    const std::string legend =
        anywhere +
        "[characters]\n'-|' = 'nothing'\nM = { is = 'one_way', moves = { track = '-|', speed = 60 } }";
    EXPECT_EQ(places_of(level_of({"a.txt", ".-MM--."}, legend), {0, 32, 80}), "period 96: 32,0 64,0 16,0");
    const Level lift = level_of({"a.txt", "..|.\r\n.MM.\r\n"}, legend);
    EXPECT_EQ(places_of(lift, {0, 16}), "period 32: 16,16 16,0");
    EXPECT_EQ(lift.platforms.at(0).box.width, 32);
}

TEST(MovingPlatform, AnObviousOneNeedsNoLegendAndTheAssumptionIsPrinted) {
    const BuiltLevel built = build(lift_map(property("Path", "9") + property("speed", "90"),
                                            "<polyline points='0,0 90,0'/>", "MovingPlatform"));
    EXPECT_EQ(places_of(level_of(built), {60}), "period 120: 106,0");
    EXPECT_THAT(built.assumptions, Contains(HasSubstr("px a second")));
    EXPECT_THAT(built.unexplained, IsEmpty());
}

TEST(MovingPlatform, OneWhoseMotionIsNotGivenIsNamedAndIsNoFloor) {
    for (const std::string& how :
         {on_rail + "speed = 60", std::string("along = 'rail', speed = { property = 'v' }"),
          std::string("velocity = [60, 0], left = 0"), std::string("velocity = [60, 60]")}) {
        const Level level =
            level_of(lift_map(""), lifts_that_move(how) + "[[rule]]\nname = 'rail'\nis = 'nothing'");
        EXPECT_THAT(level.platforms, IsEmpty()) << how;
        EXPECT_THAT(level.shapes, IsEmpty()) << how;
        EXPECT_EQ(level.course.unmodelled.at(0).name, "Lift whose motion is not given") << how;
    }
}

TEST(MovingPlatform, MistakesAreNamed) {
    const Source map = lift_map(property("v", "fast"));
    EXPECT_THAT(complaint(map, lifts_that_move("along = 'rail', speed = { property = 'v' }")),
                HasSubstr("'Lift' at 1,0 has v = 'fast'"));
    EXPECT_THAT(complaint(map, lifts_that_move("along = 'rail', speed = 0.01")),
                HasSubstr("over 18 minutes"));
    EXPECT_THAT(complaint(map, lifts_that_move("along = 'rail'")), HasSubstr("speed, time, rate"));
    EXPECT_THAT(complaint(map, lifts_that_move("along = 'rail', by = [1, 1], time = 1")),
                HasSubstr("more than one way"));
    EXPECT_THAT(complaint(map, anywhere + "[[rule]]\nis = 'deadly'\nmoves = { by = [9, 0], time = 1 }"),
                HasSubstr("only a plain floor"));
}

}  // namespace
}  // namespace foothold::formats::reading
