#include <gmock/gmock.h>

#include "reading.hpp"

namespace foothold::formats::reading {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

const std::string first_cell = "1,0,0,0,0,0,0,0";
const std::string ground = tile_layer("Collision", "0,0,0,0,1,1,1,1");

char meaning_of_layer(std::string_view name, const std::string& others = "") {
    return picture_of(level_of(tmx(tile_layer(name, first_cell) + others))).front();
}

TEST(ObviousNames, ALevelWithThemNeedsNoLegendAndSaysWhatWasAssumed) {
    const BuiltLevel built = build(
        tmx(tile_layer("background", "1,1,1,1,1,1,1,1") + ground + tile_layer("ladder", "0,1,0,0,0,0,0,0") +
            object_layer("Objects", object(0, "name='player'") + object(3, "type='Exit'"))),
        "");
    const Level level = level_of(built);
    EXPECT_EQ(picture_of(level), ".H.. ####");
    EXPECT_EQ(level.course.start, (Point{8, 16}));
    EXPECT_EQ(level.course.goals.at(0).box, (Box{48, 0, 16, 16}));
    EXPECT_THAT(level.course.unmodelled, IsEmpty());
    EXPECT_THAT(
        built.assumptions,
        ElementsAre("layer 'background' is ignored", "layer 'Collision' is solid", "layer 'ladder' is ladder",
                    "object 'player' in layer 'Objects' is start", "type 'Exit' in layer 'Objects' is goal",
                    "the sides and top are walls, and the bottom is deadly"));
}

TEST(ObviousNames, CasePunctuationPluralsAndNumbersDoNotMatter) {
    EXPECT_EQ(meaning_of_layer("COLLISION_LAYER"), '#');
    EXPECT_EQ(meaning_of_layer("Ladders 2"), 'H');
    EXPECT_EQ(meaning_of_layer("one-way"), '=');
    EXPECT_EQ(meaning_of_layer("bg_trees"), '.');
}

TEST(ObviousNames, APartOfANameIsNotEnough) {
    for (const char* name : {"Tile Layer 1", "no collision", "fake walls", "background spikes", "Brücke"}) {
        EXPECT_EQ(meaning_of_layer(name), '?') << name;
    }
}

TEST(ObviousNames, ACollisionLayerChangesWhatGroundAndForegroundCanBe) {
    EXPECT_EQ(meaning_of_layer("ground"), '#');
    EXPECT_EQ(meaning_of_layer("ground", ground), '?');
    EXPECT_EQ(meaning_of_layer("foreground"), '?');
    EXPECT_EQ(meaning_of_layer("foreground", ground), '.');
}

TEST(ObviousNames, WhatHasNoneIsNamedUntouchableAndMightOpenAWay) {
    const BuiltLevel built =
        build(tmx(ground + tile_layer("Stuff", "1,2,0,0,0,0,0,0") +
                  object_layer("Things", "<object name='wobbler' x='56' y='8'><point/></object>")));
    const Level level = level_of(built);
    EXPECT_EQ(picture_of(level), "??.? ####");
    EXPECT_THAT(built.unexplained, ElementsAre("layer 'Stuff'", "object 'wobbler' in layer 'Things'"));
    ASSERT_EQ(level.course.unmodelled.size(), 2);
    EXPECT_EQ(level.course.unmodelled[0].name, "layer 'Stuff'");
    EXPECT_EQ(level.course.unmodelled[0].box, (Box{0, 0, 32, 16}));
}

TEST(ObviousNames, AnEmptyLayerNeedsNoExplanation) {
    EXPECT_THAT(build(tmx(ground + tile_layer("Stuff", "0,0,0,0,0,0,0,0"))).unexplained, IsEmpty());
}

/// Tiles that differ from their layer in each way.
Source mixed_map() {
    const std::string collides = property("collides", "true");
    return tmx(tile_layer("collision", "1,2,3,4,0,0,0,0") + tile_layer("spikes", "0,0,0,0,5,0,0,0") +
                   tile_layer("World", "0,0,0,0,0,5,6,0") + tile_layer("background", "0,0,0,0,0,0,0,1"),
               "<tile id='0' type='ladder'>" + collides + "</tile><tile id='1'>" +
                   property("one_way", "true") + "</tile><tile id='2' type='crumbling'>" + collides +
                   "</tile><tile id='3'>" + property("collides", "false") + "</tile><tile id='4'>" +
                   collides + "</tile>");
}

TEST(ObviousNames, ATileMaySayMoreThanItsLayer) {
    EXPECT_EQ(picture_of(level_of(mixed_map())), "H=?. ^#?.");
}

TEST(ObviousNames, AnObjectTakesItsLayersMeaningUnlessItsNameRaisesADoubt) {
    const std::string objects =
        object(0, "name='left pillar'") + object(1, "name='lava pit'") + object(2, "type='platform'");
    EXPECT_EQ(picture_of(level_of(tmx(object_layer("collision", objects)))), "#??. ....");
}

TEST(ObviousNames, MechanicsThatAreNotModelledAreNamed) {
    const Level level = level_of(
        tmx(object_layer("Things", object(0, "type='MovingPlatform'") + object(2, "type='breakable'"))));
    EXPECT_EQ(picture_of(level), "..#. ....");
    ASSERT_EQ(level.course.unmodelled.size(), 2);
    EXPECT_EQ(level.course.unmodelled[0].name, "MovingPlatform");
}

TEST(ObviousNames, TheyYieldToALegendsOwnGoal) {
    const BuiltLevel built =
        build(tmx(object_layer("Things", object(0, "name='player'") + object(1, "name='exit'") +
                                             object(3, "name='flag'"))),
              "[[rule]]\nname = 'flag'\nis = 'goal'");
    ASSERT_EQ(level_of(built).course.goals.size(), 1);
    EXPECT_EQ(level_of(built).course.goals[0].name, "flag");
    EXPECT_THAT(built.assumptions, Contains("object 'exit' in layer 'Things' is ignored"));
}

TEST(ObviousNames, ALegendCanTurnThemOff) {
    EXPECT_EQ(picture_of(level_of(tmx(ground), anywhere + "assume = false")), ".... ????");
}

TEST(StarterLegend, MeansWhatWasAssumedUntilItIsFilledIn) {
    const std::string rules_only = anywhere + "assume = false\n";
    for (const Source& file : {mixed_map(), tmx(tile_layer("\"Brücke\\", first_cell))}) {
        const std::string starter = starter_legend(parse_document(file).value());
        EXPECT_EQ(picture_of(level_of(file, rules_only + starter)), picture_of(level_of(file)));
    }
}

TEST(StarterLegend, ListsTheCharactersOfATextLevel) {
    const Source file{"cave.txt", "S\"/G\n####"};
    std::string starter = starter_legend(parse_document(file).value());
    EXPECT_EQ(picture_of(level_of(file, starter)), ".?#. ####");
    starter.replace(starter.rfind("unexplained"), 11, "water");
    EXPECT_EQ(picture_of(level_of(file, starter)), ".~#. ####");
}

}  // namespace
}  // namespace foothold::formats::reading
