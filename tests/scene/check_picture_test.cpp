#include "scene/check_picture.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "looking.hpp"
#include "scene/callouts.hpp"
#include "scene/captions.hpp"
#include "scene/draw/font.hpp"
#include "scene/theme.hpp"
#include "support/bodies.hpp"
#include "support/maps.hpp"

namespace foothold::scene {
namespace {

using testing::Contains;
using testing::IsSupersetOf;
using testing::Not;

Box body_in(const Level& level, Cell cell) {
    const Point feet = level.box_of(cell).feet();
    return {feet.x - 6, feet.y - 14, 12, 14};
}

Scene picture_of(const Level& level, Report report = {}, std::string_view title = "hall") {
    report.start = level.course.start;
    return check_picture(title, level, test::reference_body(), report);
}

TEST(CheckPicture, ALevelOfAnyShapeIsShownWholeInAPictureOfBoundedSize) {
    for (const Cell size :
         {Cell{1, 2}, {12, 6}, {40, 32}, {373, 14}, {16, 281}, {1024, 1024}, {200'000, 2}, {1, 200'000}}) {
        SCOPED_TRACE(testing::Message() << size.x << "x" << size.y);
        const Level level = hall(size.x, size.y);
        const Scene scene = picture_of(level);
        EXPECT_LT(std::max(scene.width, scene.height), 3000);

        const std::vector<View> views = views_of(scene);
        for (int step = 0; step < 100; ++step) {
            const Box cell = level.box_of({(size.x - 1) * step / 99, (size.y - 1) * step / 99});
            const auto shows = [&](const View& view) {
                return view.area.overlaps(view.of(cell).grown(0.01F)) &&
                       view.area.joined(scene.bounds()) == scene.bounds();
            };
            ASSERT_TRUE(std::ranges::any_of(views, shows)) << step;
        }
    }
}

TEST(CheckPicture, ALongOrTallLevelIsFoldedSoThatItsCellsStayLegible) {
    for (const Cell size : {Cell{373, 14}, {16, 281}}) {
        const std::vector<View> views = views_of(picture_of(hall(size.x, size.y)));
        ASSERT_GT(views.size(), 1);
        EXPECT_GE(views[0].zoom * 16, 12);
        EXPECT_FALSE(views[0].area.overlaps(views[1].area));
    }
}

TEST(CheckPicture, AVastLevelGetsACloseUpOfItsNearestMiss) {
    const Level level = hall(1024, 1024);
    const Point feet = level.box_of({700, 300}).feet();
    const Scene scene = picture_of(level, {.nearest_miss = NearestMiss{feet, feet, feet}});
    const auto is_close_up = [&](const View& view) {
        return view.zoom >= 1 && view.area.overlaps(view.of(level.box_of({700, 300})));
    };
    EXPECT_TRUE(std::ranges::any_of(views_of(scene), is_close_up));
}

TEST(CheckPicture, GroundIsMarkedAsReachableOrTrappedAndOtherwiseLeftPlain) {
    const Level level = hall(12, 6);
    const Box trapped = body_in(level, {7, 4});
    const Scene scene =
        picture_of(level, {.ground = {body_in(level, {3, 4}), trapped}, .traps = {{trapped, {trapped}}}});
    const auto floor_of = [&](int column) { return colour_at(scene, {16.0F * column + 8, 5 * 16 - 0.5F}); };
    EXPECT_EQ(floor_of(3), theme::bright_green);
    EXPECT_EQ(floor_of(5), theme::sky);
    EXPECT_EQ(floor_of(7), theme::vermilion);
}

TEST(CheckPicture, ReachableGroundFollowsSlopesAndStopsAtEdges) {
    const Level level = test::level_of("...... ...... S/#..G ###..#");
    const Box on_the_slope{16, 36 - 14, 12, 14};
    const Box over_the_edge{47, 32 - 14, 12, 14};
    const Scene scene = picture_of(level, {.ground = {on_the_slope, over_the_edge}});
    EXPECT_EQ(colour_at(scene, {24.5F, 38.5F}), theme::bright_green);
    EXPECT_EQ(colour_at(scene, {44, 31.5F}), theme::bright_green);
    EXPECT_EQ(colour_at(scene, {52, 31.5F}), theme::sky);
}

TEST(CheckPicture, TheRouteIsBrokenWhereTheBodyTeleports) {
    const Level level = hall(20, 6);
    Report report;
    for (const int column : {2, 3, 15, 16}) report.route.push_back({body_in(level, {column, 2})});
    const Scene scene = picture_of(level, report);
    const float y = centre_of(report.route[0].box).y;
    EXPECT_EQ(colour_at(scene, {3 * 16, y}), theme::blue);
    EXPECT_EQ(colour_at(scene, {9 * 16 + 8, y}), theme::sky);
    EXPECT_EQ(colour_at(scene, {16 * 16, y}), theme::blue);
}

TEST(CheckPicture, AGoalJustBeyondAnEdgeIsShownInsideIt) {
    Level level = hall(40, 8);
    level.course.goals = {{"door", {40 * 16, 0, 16, 7 * 16}}};
    EXPECT_NE(colour_at(picture_of(level), {39.5F * 16, 8}), theme::sky);
}

TEST(CheckPicture, ASlopeIsDrawnAsItsShape) {
    const Scene scene = picture_of(test::level_of("...... S./#.G ######"));
    EXPECT_EQ(colour_at(scene, {32 + 4, 16 + 4}), theme::sky);
    EXPECT_EQ(colour_at(scene, {32 + 12, 16 + 12}), theme::rock);
}

TEST(CheckPicture, TheKeyExplainsWhatIsShownAndNothingElse) {
    const Level level = test::level_of("..H.. S.H.G ##^##");
    const std::vector<std::string> plain = words_of(picture_of(level));
    EXPECT_THAT(plain, IsSupersetOf({"solid", "ladder", "deadly", "start", "goal"}));
    for (const char* absent : {"water", "route", "trap", "nearest miss"})
        EXPECT_THAT(plain, Not(Contains(absent)));

    const Report report{.nearest_miss = NearestMiss{.message = "too wide"},
                        .traps = {{.certainty = Certainty::proven}}};
    EXPECT_THAT(words_of(picture_of(level, report)), IsSupersetOf({"trap", "nearest miss", "too wide"}));
}

TEST(CheckPicture, ALongTitleOrReasonStaysOnThePage) {
    std::string long_text;
    for (int i = 0; i < 200; ++i) long_text += "word ";
    const Scene scene = picture_of(hall(4, 3), {.reason = long_text}, long_text);
    for (const Text& text : figures_of<Text>(scene))
        EXPECT_LE(text.at.x + width_of(text.text, text.font), scene.width) << text.text;
}

TEST(CheckPicture, LabelsOfThingsCloseTogetherHideNeitherThemNorEachOther) {
    std::vector<Callout> callouts;
    std::vector<Box> boxes;
    for (int i = 0; i < 4; ++i) {
        boxes.push_back({300 + 12.0F * i, 200, 10, 10});
        callouts.push_back({boxes.back(), "something that is worth a label", theme::ink});
    }
    Scene scene{.layers = {{}}};
    add_callouts(scene.layers[0].figures, callouts, {0, 0, 600, 400}, {});
    for (const RoundedBox& label : figures_of<RoundedBox>(scene)) {
        if (label.outline > 0) continue;
        for (const Box& other : boxes) EXPECT_FALSE(label.box.overlaps(other));
        boxes.push_back(label.box);
    }
    EXPECT_EQ(boxes.size(), 2 * callouts.size());
}

TEST(CheckPicture, ThingsOfOneNameThatAreNotModelledShareALabelAtTheFirstToBeMet) {
    Level level = hall(20, 6);
    for (const int column : {15, 4, 9})
        level.course.unmodelled.push_back({"lift", level.box_of({column, 3})});
    EXPECT_THAT(words_of(picture_of(level)), Contains("not modelled: lift at 4,3 and 2 more"));
}

TEST(CheckPicture, CellsAreNamedAsTheEditorNamesThem) {
    Level level = hall(12, 6);
    level.course.origin = {-16, 32};
    const MissedItem coin{{"coin", level.box_of({3, 1})}, MissedItem::Why::out_of_reach, Certainty::proven};
    EXPECT_EQ(caption(level, coin), "coin at -13,33: out of reach (proven)");
    EXPECT_THAT(words_of(picture_of(level)), IsSupersetOf({"-16", "-10", "32"}));
}

}  // namespace
}  // namespace foothold::scene
