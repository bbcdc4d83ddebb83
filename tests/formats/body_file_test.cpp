#include "formats/body/body_file.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "formats/input/built_in.hpp"
#include "support/maps.hpp"
#include "support/scratch_folder.hpp"

namespace foothold::formats {
namespace {

using testing::AllOf;
using testing::HasSubstr;

Result<BodySpec> parse(std::string text) {
    return parse_body({"hero.toml", std::move(text)});
}

BodySpec body_of(std::string text) {
    const Result<BodySpec> body = parse(std::move(text));
    EXPECT_TRUE(body) << body.error().message();
    return body.value();
}

std::string complaint(const Result<BodySpec>& body) {
    return body ? "no error" : body.error().message();
}

/// The reference body with changes, which begin on line 2.
std::string variant(std::string_view changes) {
    return fmt::format("extends = 'reference'\n{}", changes);
}

struct Flight {
    float rise = 0;
    int ticks_rising = 0;
};

/// A full jump from a floor under open sky, by the body's own step.
Flight full_jump(const BodySpec& spec) {
    Level level = test::level_of("....S...G #########");
    level.edges.top = Edge::open;
    const Body body(spec, level);
    BodyState state = body.place(level.course.start).value();
    for (Flight flight;; ++flight.ticks_rising) {
        body.step(state, button::jump, 0);
        const float rise = level.course.start.y - body.read(state).box.bottom();
        if (rise <= flight.rise) return flight;
        flight.rise = rise;
    }
}

/// Whether a full jump at top speed, from any pixel of a ledge, lands beyond a gap of so many cells.
bool clears_gap(const BodySpec& spec, int cells) {
    Level level = test::level_of(fmt::format("S.{0:.<{1}}.......G ##{0:.<{1}}########", "", cells));
    level.edges.top = Edge::open;
    const Body body(spec, level);
    for (BodyState take_off = body.place(level.course.start).value(); take_off.x < 2 * 16; ++take_off.x) {
        BodyState state = take_off;
        state.vx = spec.run.speed;
        state.x_fraction = pixel - 1;
        do {
            body.step(state, button::right | button::jump, 0);
        } while (body.read(state).support == Support::none && !body.read(state).hurt);
        if (!body.read(state).hurt && state.x > 2 * 16) return true;
    }
    return false;
}

constexpr std::string_view least_body =
    "time_unit = 'tick'\nwidth = 8\nheight = 9\nrun.speed = 2\nfall.gravity = 0.5\n";

TEST(BodyFile, EveryBuiltInBodyLoads) {
    EXPECT_THAT(
        built_in_names(Shelf::bodies),
        testing::IsSupersetOf({"reference", "hawkthorne", "arcade", "melonjs", "vglc-mario", "vglc-icarus"}));
    for (const std::string_view name : built_in_names(Shelf::bodies)) {
        EXPECT_EQ(complaint(load_body(name)), "no error");
    }
}

TEST(BodyFile, AFullJumpRisesAsItsFileSays) {
    EXPECT_EQ(full_jump(load_body("reference").value()).rise, 55);
    EXPECT_EQ(full_jump(load_body("reference-weak").value()).rise, 45);
    EXPECT_EQ(full_jump(load_body("vglc-mario").value()).rise, 66);
    EXPECT_EQ(full_jump(load_body("arcade").value()).rise, 380);
}

TEST(BodyFile, MarioRisesUnderFourAndAHalfTilesAndClearsAtMostEight) {
    const BodySpec mario = load_body("vglc-mario").value();
    EXPECT_LT(full_jump(mario).rise, 4.5 * 16);
    EXPECT_TRUE(clears_gap(mario, 6));
    EXPECT_FALSE(clears_gap(mario, 9));
}

TEST(BodyFile, WhatIsLeftOutIsInstantUnlimitedOrOff) {
    const BodySpec body = body_of(std::string(least_body));
    EXPECT_EQ(body.tick_rate, 60);
    EXPECT_EQ(body.integration, Integration::gravity_first);
    EXPECT_THAT(body.run, testing::FieldsAre(2 * pixel, max_speed, max_speed, max_speed, max_speed, 0, 1));
    EXPECT_THAT(body.fall, testing::FieldsAre(pixel / 2, pixel / 2, max_speed, 0, false));
    EXPECT_THAT(body.jump, testing::FieldsAre(0, max_speed, true, 0, 0, 0, false));
    EXPECT_THAT(body.swim, testing::FieldsAre(0, 0, 0, 0, false));
}

TEST(BodyFile, BrakingFollowsTheAccelerationOfItsOwnMedium) {
    const BodySpec body = body_of(variant("[run]\nacceleration = 2\nair_acceleration = 0.5"));
    EXPECT_EQ(body.run.braking, 2 * pixel);
    EXPECT_EQ(body.run.air_braking, pixel / 2);
    EXPECT_EQ(body_of(variant("run.braking = 3")).run.air_braking, 3 * pixel);
}

TEST(BodyFile, TheAcrobatSetsEveryMechanicInSeconds) {
    using testing::FieldsAre;
    using testing::Gt;
    const BodySpec body = load_body("acrobat").value();
    EXPECT_THAT(body.run,
                FieldsAre(5 * pixel / 2, pixel / 2, pixel / 2, pixel / 4, pixel / 8, pixel / 16, 1));
    EXPECT_THAT(body.fall, FieldsAre(Gt(0), 3 * pixel / 8, 8 * pixel, 8 * pixel, true));
    EXPECT_THAT(body.jump, FieldsAre(Gt(0), 2 * pixel, true, 6, 6, 2, true));
    EXPECT_THAT(body.air_jump, FieldsAre(1, testing::Lt(body.wall_jump.speed)));
    EXPECT_THAT(body.wall_jump, FieldsAre(testing::Lt(body.jump.speed), 5 * pixel / 2, 9, 3 * pixel / 2));
    EXPECT_THAT(body.dash, FieldsAre(6 * pixel, 9));
    EXPECT_THAT(body.crawl, FieldsAre(12, pixel));
    EXPECT_THAT(body.climb, FieldsAre(3 * pixel / 2, pixel, true));
    EXPECT_THAT(body.swim, FieldsAre(3 * pixel / 2, pixel / 16, pixel, 5 * pixel / 2, true));
    EXPECT_GT(body.spring_speed, body.jump.speed);
    EXPECT_TRUE(body.teleports);
}

TEST(BodyFile, AJumpPeaksAtItsHeightAndTimeInEveryOrderOfIntegration) {
    for (const std::string_view order : {"gravity_first", "move_first", "halves"}) {
        for (const double height : {5.0, 48.0, 55.5, 333.0}) {
            for (const int ticks : {3, 7, 24, 90}) {
                const std::string text = variant(fmt::format(
                    "integration = '{}'\n[jump]\nheight = {}\ntime_to_peak = {}", order, height, ticks));
                SCOPED_TRACE(text);
                const Flight flight = full_jump(body_of(text));
                EXPECT_GE(flight.rise, height);
                EXPECT_LT(flight.rise, height + 0.01);
                EXPECT_EQ(flight.ticks_rising, ticks);
            }
        }
    }
}

TEST(BodyFile, AHeightAloneKeepsGravityAndSolvesTheSpeed) {
    const BodySpec body = body_of(variant("jump.height = 45"));
    EXPECT_EQ(body.fall.gravity, pixel);
    EXPECT_EQ(body.jump.speed, 10 * pixel);
}

TEST(BodyFile, FiguresPerSecondFollowTheTickRateAndTheOrderOfIntegration) {
    const auto peak = [](int rate, std::string_view order) {
        return full_jump(body_of(variant(fmt::format(
                             "time_unit = 'second'\ntick_rate = {}\nintegration = '{}'\njump.speed = 400\n"
                             "fall.gravity = 980",
                             rate, order))))
            .rise;
    };
    EXPECT_NEAR(peak(60, "gravity_first"), 78.3, 0.05);
    EXPECT_NEAR(peak(60, "move_first"), 85.0, 0.05);
    EXPECT_NEAR(peak(30, "gravity_first"), 75.1, 0.05);
    EXPECT_NEAR(peak(30, "move_first"), 88.4, 0.05);
}

TEST(BodyFile, InheritedFiguresKeepTheUnitOfTheirOwnFile) {
    const BodySpec body = body_of(variant("time_unit = 'second'\nrun.speed = 120"));
    EXPECT_EQ(body.run.speed, 2 * pixel);
    EXPECT_EQ(body.jump.speed, 11 * pixel);
}

TEST(BodyFile, ScaleStretchesLengthsAndLeavesTimesAndSlopes) {
    const BodySpec body = body_of("extends = 'reference-coyote'\nscale = 2");
    EXPECT_EQ(body.width, 24);
    EXPECT_EQ(body.run.speed, 8 * pixel);
    EXPECT_EQ(full_jump(body).rise, 110);
    EXPECT_EQ(body.jump.coyote_ticks, 3);
    EXPECT_EQ(body.run.step_height, 1);
}

TEST(BodyFile, FalseTakesAnInheritedMechanicAway) {
    const BodySpec body = body_of("extends = 'acrobat'\ndash.speed = false\nswim.speed = false");
    EXPECT_EQ(body.dash.speed, 0);
    EXPECT_FALSE(body.swim.strokes);
}

TEST(BodyFile, AnExtendedFileIsFoundBesideItsVariant) {
    const test::ScratchFolder folder;
    folder.write("bodies/base.toml", least_body);
    const BodySpec body =
        load_body(folder.write("bodies/big.toml", "extends = 'base.toml'\nwidth = 30")).value();
    EXPECT_EQ(body.width, 30);
    EXPECT_EQ(body.height, 9);
}

TEST(BodyFile, AnErrorInAnExtendedFileNamesThatFile) {
    const test::ScratchFolder folder;
    folder.write("base.toml", variant("jump.sped = 3"));
    EXPECT_THAT(complaint(load_body(folder.write("top.toml", "extends = 'base.toml'"))),
                HasSubstr("base.toml:2:6"));
}

TEST(BodyFile, ABodyThatExtendsItselfMeetsTheLimit) {
    const test::ScratchFolder folder;
    EXPECT_THAT(complaint(load_body(folder.write("loop.toml", "extends = 'loop.toml'"))),
                AllOf(HasSubstr("loop.toml:1"), HasSubstr("the limit is 64")));
}

TEST(BodyFile, AMisspeltKeyIsBlamedRatherThanTheKeyThatItLeavesMissing) {
    EXPECT_THAT(complaint(parse("time_unit = 'tick'\nwidth = 8\nheight = 9\n[run]\nsped = 2\n")),
                AllOf(HasSubstr("hero.toml:5:1: unknown key 'sped'"), HasSubstr("did you mean 'speed'?")));
}

TEST(BodyFile, EachRequiredKeyIsAskedForByName) {
    for (const std::string_view key : {"time_unit", "width", "height", "run.speed", "fall.gravity"}) {
        std::string text(least_body);
        text.insert(text.find(key), "# ");
        EXPECT_THAT(complaint(parse(text)),
                    AllOf(HasSubstr(fmt::format("'{}' is missing", key)), HasSubstr("add ")));
    }
}

TEST(BodyFile, AMistakeIsReportedAtItsLineWithARemedy) {
    struct Mistake {
        std::string_view changes;
        std::string_view what;
    };
    for (const Mistake mistake : std::initializer_list<Mistake>{
             {"[jumps]", "unknown key 'jumps'"},
             {"run = 4", "must be a table"},
             {"run.speed = '4'", "must be a number"},
             {"run.speed = true", "must be a number"},
             {"run.speed = 4,5", "bad TOML"},
             {"fall.drops_through = 1", "must be true or false"},
             {"integration = 'verlet'", "cannot be 'verlet'"},
             {"run.speed = -1", "out of range"},
             {"run.speed = nan", "out of range"},
             {"jump.height = inf", "out of range"},
             {"run.speed = 257", "out of range"},
             {"width = 1025", "out of range"},
             {"width = 0", "out of range"},
             {"tick_rate = 0", "out of range"},
             {"scale = 0", "out of range"},
             {"jump.coyote_time = 256", "out of range"},
             {"jump.coyote_time = 0.1", "not a whole number"},
             {"fall.gravity = 0", "comes to 0"},
             {"run.acceleration = 0", "comes to 0"},
             {"fall.gravity = 1e-9", "too small"},
             {"jump.speed = 1", "one tick of gravity"},
             {"jump = {speed = 9, height = 40}", "decide the same thing"},
             {"jump = {height = 40, time_to_peak = 9}\nfall.gravity = 1", "decide the same thing"},
             {"jump.time_to_peak = 9", "without 'jump.height'"},
             {"jump = {height = 900, time_to_peak = 1}", "limit of 256"},
             {"jump.height = 16000\nfall.gravity = 9", "limit of 256"},
             {"fall.fatal_speed = 13", "no fall is fatal"},
             {"fall.fatal_speed = 1", "one tick of gravity is fatal"},
             {"jump.buffer_time = 4", "holding jump is enough"},
             {"crawl.height = 14", "no lower than"},
             {"dash.speed = 8", "'dash.time' is missing"},
             {"swim.strokes = true", "without 'swim.speed'"},
             {"wall_jump.push = 3", "without 'wall_jump.speed' or 'wall_jump.height'"},
         }) {
        const Result<BodySpec> body = parse(variant(mistake.changes));
        ASSERT_FALSE(body) << mistake.changes;
        EXPECT_THAT(body.error().message(), AllOf(HasSubstr("hero.toml:2:"), HasSubstr(mistake.what)));
        EXPECT_NE(body.error().remedy, "") << mistake.changes;
    }
}

TEST(BodyFile, AnUnknownNameListsTheBuiltInBodies) {
    EXPECT_THAT(complaint(load_body("refrence")),
                AllOf(HasSubstr("did you mean 'reference'?"), HasSubstr("arcade")));
    EXPECT_THAT(complaint(parse("extends = 'refrence'")),
                AllOf(HasSubstr("hero.toml:1"), HasSubstr("'reference'?")));
}

}  // namespace
}  // namespace foothold::formats
