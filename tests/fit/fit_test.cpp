#include "fit/fit.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "fit/recorder.hpp"
#include "formats/body/body_file.hpp"
#include "support/bodies.hpp"
#include "support/float_runner.hpp"

namespace foothold::test {
namespace {

using formats::Recording;
using testing::Contains;
using testing::Field;
using testing::HasSubstr;
using testing::Not;

constexpr int play_ticks = 1200;

formats::Result<fit::Fit> fit_to(const Recording& recording, const BodySpec& box, fit::Options options = {}) {
    options.width = box.width;
    options.height = box.height;
    return fit::fit_body({&recording, 1}, options);
}

Recording play_of(const BodySpec& spec, const std::vector<Buttons>& inputs, Logging logging = {},
                  const Map& map = yard()) {
    const Level level = level_of(map);
    return record(Body(spec, level), level.course.start, inputs, logging);
}

std::vector<Buttons> script(std::initializer_list<std::pair<Buttons, int>> holds) {
    std::vector<Buttons> inputs;
    for (const auto& [buttons, ticks] : holds) inputs.insert(inputs.end(), ticks, buttons);
    return inputs;
}

auto leaves_open(std::string_view key) {
    return Field(&fit::Fit::unshown, Contains(Field(&fit::Unshown::key, key)));
}

auto figures_of(const BodySpec& body) {
    const auto& [run, fall, jump] = std::tie(body.run, body.fall, body.jump);
    return std::vector<int>{static_cast<int>(body.integration),
                            run.speed,
                            run.acceleration,
                            run.braking,
                            run.air_acceleration,
                            run.air_braking,
                            fall.gravity,
                            fall.falling_gravity,
                            fall.max_speed,
                            jump.speed,
                            jump.release_speed,
                            jump.needs_fresh_press,
                            jump.coyote_ticks,
                            jump.buffer_ticks,
                            body.air_jump.count,
                            body.air_jump.speed};
}

TEST(Fit, RecoversTheReferenceBodyExactlyFromPositionsAlone) {
    const BodySpec truth = reference_body("heavy");
    const fit::Fit fit = fit_to(play_of(truth, player_inputs(1, play_ticks)), truth).value();
    EXPECT_EQ(figures_of(fit.body), figures_of(truth));
    EXPECT_EQ(fit.accuracy.jumps.worst + fit.accuracy.runs.worst, 0);
    EXPECT_GT(fit.accuracy.jumps.stretches, 10);
    EXPECT_EQ(fit.fault, "");
}

TEST(Fit, FollowsRandomBodiesOnPlayItHasNotSeenHoweverTheyWereLogged) {
    for (int seed = 0; seed < 4; ++seed) {
        SCOPED_TRACE(seed);
        BodySpec truth = random_body(seed, Mechanics::plain);
        truth.fall.fatal_speed = 0;
        const Logging logging{.rounds = seed % 2 == 1,
                              .on_ground = seed == 1,
                              .before_step = seed >= 2,
                              .y_up = seed % 3 == 0,
                              .pixels_a_unit = 1.0 + 15 * seed};
        const fit::Fit fit = fit_to(play_of(truth, player_inputs(seed, play_ticks), logging), truth,
                                    {.scale = logging.pixels_a_unit})
                                 .value();
        EXPECT_LT(held_out_error(Body(truth, level_of(plain())), fit.body), 1);
        EXPECT_EQ(figures_of(formats::parse_body({"fitted.toml", fit::body_text(fit)}).value()),
                  figures_of(fit.body));
    }
}

TEST(Fit, FindsAFloatControllersJumpAndOwnsUpToItsDrag) {
    const Recording recording = record(FloatRunner(yard()), level_of(yard()).course.start,
                                       player_inputs(2, play_ticks), {.rounds = true});
    const fit::Fit fit = fit_to(recording, {.width = 11, .height = 15}, {.tolerance = 1}).value();
    EXPECT_NEAR(fit.body.fall.gravity * 3600.0 / pixel, 980, 10);
    EXPECT_NEAR(fit.body.run.speed * 60.0 / pixel, 130, 8);
    const double reported = std::max(fit.accuracy.jumps.rms, fit.accuracy.runs.rms);
    EXPECT_NEAR(held_out_error(FloatRunner(plain()), fit.body), reported, reported * 0.75);
    EXPECT_THAT(fit.fault, HasSubstr("over 1 px"));
}

TEST(Fit, FindsCoyoteTimeTheBufferAndADoubleJumpWherePressesShowThem) {
    BodySpec truth = reference_body();
    truth.jump = {.speed = 8 * pixel, .needs_fresh_press = true, .coyote_ticks = 3, .buffer_ticks = 4};
    truth.air_jump = {1, 6 * pixel};
    Map ledge(15, std::string(12, '.'));
    ledge[9] = "...S.......G";
    ledge[10] = "..###.......";
    ledge[14] = "############";
    Recording recording;
    // Each life presses a tick later after the ledge, and a tick earlier before a landing.
    for (int life = 0; life < 7; ++life) {
        const auto inputs = script({{0, 12},
                                    {button::right, 8 + life},
                                    {button::jump, 40},
                                    {0, 10},
                                    {button::jump, 5},
                                    {0, 2},
                                    {button::jump, 2},
                                    {0, 12 - life},
                                    {button::jump, 30},
                                    {0, 20}});
        std::ranges::copy(play_of(truth, inputs, {}, ledge).samples, std::back_inserter(recording.samples));
    }
    const fit::Fit fit = fit_to(recording, truth).value();
    EXPECT_EQ(fit.body.jump.coyote_ticks, 3);
    EXPECT_EQ(fit.body.jump.buffer_ticks, 4);
    EXPECT_EQ(std::pair(fit.body.air_jump.count, fit.body.air_jump.speed), std::pair(1, 6 * pixel));
    EXPECT_THAT(fit, Not(leaves_open("jump.coyote_time")));
}

TEST(Fit, NamesWhatTheRecordingDoesNotShow) {
    const BodySpec truth = reference_body();
    const auto inputs = script({{0, 20}, {button::right, 30}, {0, 20}, {button::jump, 15}, {0, 30}});
    const fit::Fit fit = fit_to(play_of(truth, inputs, {}, plain()), truth).value();
    for (const char* key : {"run.air_acceleration", "run.air_braking", "fall.max_speed", "jump.release_speed",
                            "jump.needs_fresh_press", "jump.coyote_time", "air_jump.count"})
        EXPECT_THAT(fit, leaves_open(key));
    for (const char* key : {"run.speed", "run.acceleration", "run.braking", "jump.speed"})
        EXPECT_THAT(fit, Not(leaves_open(key)));
}

TEST(Fit, LeavesOutAKnockAndSaysWhereItWas) {
    const BodySpec truth = reference_body();
    Recording recording = play_of(truth, player_inputs(3, 400), {}, plain());
    for (int row = 200; row < 400; ++row) recording.samples[row].x += 14 * std::min(row - 199, 3);
    const fit::Fit fit = fit_to(recording, truth).value();
    ASSERT_EQ(fit.accuracy.unexplained.size(), 1);
    EXPECT_LE(fit.accuracy.unexplained[0].first_line, recording.samples[200].line);
    EXPECT_GE(fit.accuracy.unexplained[0].last_line, recording.samples[200].line);
    EXPECT_EQ(fit.body.run.speed, truth.run.speed);
}

TEST(Fit, ALevelTellsSlopesFromJumpsAndMustMatchTheRecording) {
    const Map hills = map_of(R"(
        ....................
        ....................
        ....................
        ....................
        ....../\......../\..
        G..../##\..S.../##\.
        ####################
    )");
    const Level level = level_of(hills);
    const BodySpec truth = reference_body();
    const Recording recording = play_of(truth, player_inputs(4, 800), {.y_up = true}, hills);
    const fit::Fit fit = fit_to(recording, truth, {.level = &level}).value();
    EXPECT_EQ(fit.fault, "");
    EXPECT_EQ(held_out_error(Body(truth, level_of(plain())), fit.body), 0);
    EXPECT_THAT(fit_to(recording, truth, {.level = &level, .anchor = fit::Anchor::top_left}).error().remedy,
                HasSubstr("--anchor"));
}

TEST(Fit, RefusesPlayWithoutAJumpAndDoubtsPositionsThatAreNotPixels) {
    const BodySpec truth = reference_body();
    EXPECT_THAT(fit_to(play_of(truth, script({{button::left, 20}}), {}, plain()), truth).error().what,
                HasSubstr("no jump"));
    EXPECT_THAT(fit_to(play_of(truth, player_inputs(5, 400), {.pixels_a_unit = 16}), truth).value().fault,
                HasSubstr("--scale"));
}

auto rows_of(const std::string& text, const std::vector<std::string>& renames = {}) {
    std::vector<std::tuple<double, double, int, bool>> rows;
    const Recording recording = formats::parse_recording({"play.csv", text}, renames).value();
    for (const formats::Sample& sample : recording.samples)
        rows.emplace_back(sample.x, sample.y, sample.buttons, sample.after_gap);
    return rows;
}

TEST(RecordingFile, ReadsTheSameRowsHoweverAGameSpellsThem) {
    const auto clean = rows_of("left,right,jump,x,y\n1,0,0,1.5,-2\n0,1,1,3,40\n");
    ASSERT_EQ(clean,
              (decltype(clean){{1.5, -2, button::left, true}, {3, 40, button::right | button::jump, false}}));
    for (const char* text : {"Engine v4.2\r\n\r\nFrame;Pos X (px);Pos Y "
                             "(px);Left;Right;Jump\r\n7;1,5;-2;True;False;False\r\n;;;;;\r\n"
                             "8;3;4e1;False;True;True\r\n",
                             "x\ty\tmove\tjump\tnote\n# start\n1.5\t-2\t-1\t0\t\n+3\t40\t1.0\t1\tok\n4",
                             "\"x\", \"y\", \"buttons\"\r\"1.5\", -2, l\r3, 40, \"JRA\"",
                             "  x   y buttons\n1.5  -2       L\n  3  40      RJ\n"})
        EXPECT_EQ(rows_of(text), clean) << text;
    EXPECT_EQ(rows_of("x,left,right,A,b,y\n0,1,0,0,1.5,-2\n0,0,1,1,3,40\n", {"jump=a", "x=B"}), clean);
}

TEST(RecordingFile, AGapInTheTicksOrAHeaderAgainBreaksTheRun) {
    std::vector<bool> gaps;
    for (const auto& row :
         rows_of("tick,buttons,x,y\n1,.,0,0\n2,,0,0\n4,.,0,0\ntick,buttons,x,y\n5,.,0,0\n6,.,0,0"))
        gaps.push_back(std::get<bool>(row));
    EXPECT_THAT(gaps, testing::ElementsAre(true, false, true, true, false));
}

TEST(RecordingFile, ErrorsNameThePlaceAndTheCause) {
    for (const auto& [text, message] : std::initializer_list<std::pair<const char*, const char*>>{
             {"", "play.csv:1:1: there is no column 'x'"},
             {"x,y,left,right\n0,0,0,0", "--column jump=HEADING"},
             {"x,y,pos_x,buttons\n0,0,0,.", "1:5: two columns could be 'x'"},
             {"x,y,buttons\n", "there are no rows"},
             {"x,y,buttons\n0,nan,.\n", "2:3: 'nan' under 'y' is not a finite number"},
             {"x,y,buttons\n0,5,0,5,.\n", "decimal commas"},
             {"x,y,buttons\n0,0\n0,0,.", "2:1: this row has 2 fields"},
             {"x,y,buttons\n0,0,left\n", "is not a set of buttons"},
             {"x,y,move,jump\n0,0,0.4,0\n", "is not -1, 0 or 1"},
             {"x,y,move,jump\n0,0,0,2\n", "is not 0 or 1"}})
        EXPECT_THAT(formats::parse_recording({"play.csv", text}).error().message(), HasSubstr(message));
}

}  // namespace
}  // namespace foothold::test
