// The judge is the C++ interface: whatever goes through C must come out the same.
#include <gmock/gmock.h>

#include <cmath>
#include <foothold/check.hpp>
#include <foothold/nav.hpp>
#include <set>
#include <stdexcept>

#include "c_api/callbacks.hpp"
#include "support/bodies.hpp"
#include "support/float_runner.hpp"
#include "support/maps.hpp"
#include "support/random_play.hpp"

namespace foothold::test {
namespace {

using ::testing::Each;
using ::testing::HasSubstr;
using Results = std::vector<foothold_result>;

const Map gaps = map_of("............ ............ ............ S..........G ###...##..##");
constexpr foothold_place start{{8, 64}};
constexpr foothold_place goal{{184, 64}};

foothold_grid grid_of(const Level& level) {
    const auto number = [](Edge edge) { return static_cast<std::uint8_t>(edge); };
    const Edges& edges = level.edges;
    return {level.columns,      level.rows,          level.cell_width,   level.cell_height,
            level.cells.data(), level.cells.size(),  number(edges.left), number(edges.right),
            number(edges.top),  number(edges.bottom)};
}

Owned<foothold_controller> built_in(const Level& level, const foothold_body& body = foothold_default_body()) {
    const foothold_grid grid = grid_of(level);
    foothold_controller* made = nullptr;
    const char* why = nullptr;
    EXPECT_EQ(foothold_controller_create_body(&body, &grid, &made, &why), FOOTHOLD_OK) << why;
    return Owned<foothold_controller>(made);
}

foothold_body c_body(const BodySpec& spec) {
    const auto px = [](Fixed value) { return static_cast<float>(value) / pixel; };
    const BodySpec::Run& run = spec.run;
    const BodySpec::Fall& fall = spec.fall;
    const BodySpec::Jump& jump = spec.jump;
    const BodySpec::WallJump& wall = spec.wall_jump;
    const BodySpec::Swim& swim = spec.swim;
    return {spec.width,
            spec.height,
            static_cast<std::uint8_t>(spec.integration),
            {px(run.speed), px(run.acceleration), px(run.braking), px(run.air_acceleration),
             px(run.air_braking), px(run.ice_acceleration), run.step_height},
            {px(fall.gravity), px(fall.falling_gravity), px(fall.max_speed), px(fall.fatal_speed),
             fall.drops_through},
            {px(jump.speed), px(jump.release_speed), jump.needs_fresh_press, jump.coyote_ticks,
             jump.buffer_ticks, jump.ledge_help},
            {spec.air_jump.count, px(spec.air_jump.speed)},
            {px(wall.speed), px(wall.push), wall.lock_ticks, px(wall.slide_speed)},
            {px(spec.dash.speed), spec.dash.ticks},
            {spec.crawl.height, px(spec.crawl.speed)},
            {px(spec.climb.ladder_speed), px(spec.climb.rope_speed), spec.climb.grabs_ledges},
            {px(swim.speed), px(swim.gravity), px(swim.sink_speed), px(swim.jump_speed), swim.strokes}};
}

/// A navigator with one agent, all through C.
struct Walk {
    Owned<foothold_controller> controller;
    Owned<foothold_navigator> owned;
    foothold_navigator* nav = nullptr;
    foothold_agent agent = 0;
    std::vector<std::byte> state;
    Tick tick = 0;
    foothold_steering steering{};
    foothold_pose pose{};

    explicit Walk(Owned<foothold_controller> body = built_in(level_of(gaps)),
                  const foothold_options* options = nullptr)
        : controller(std::move(body)) {
        std::size_t size = 0;
        foothold_controller_state_size(controller.get(), &size);
        state.resize(size);
        EXPECT_EQ(foothold_controller_place(controller.get(), &start, state.data(), size), FOOTHOLD_OK);
        EXPECT_EQ(foothold_navigator_create(controller.get(), options, &nav), FOOTHOLD_OK);
        owned.reset(nav);
        EXPECT_EQ(foothold_add_agent(nav, 0, nullptr, &agent), FOOTHOLD_OK);
    }

    std::vector<Buttons> play(int ticks) {
        std::vector<Buttons> held;
        for (const Tick end = tick + ticks; tick < end; ++tick) {
            const Results results{foothold_update(nav, tick),
                                  foothold_steer(nav, agent, state.data(), state.size(), &steering),
                                  foothold_controller_step(controller.get(), state.data(), state.size(),
                                                           steering.buttons, tick, &pose)};
            EXPECT_THAT(results, Each(FOOTHOLD_OK));
            held.push_back(steering.buttons);
        }
        return held;
    }
};

/// What an agent of the C++ navigator presses under an order.
template <class Game, class Order>
std::vector<Buttons> played_in_cpp(const Game& game, int ticks, Order order) {
    Navigator navigator(game);
    const AgentId agent = navigator.add_agent();
    order(navigator, agent);
    typename Game::State state = *game.place({start.feet.x, start.feet.y});
    std::vector<Buttons> held;
    for (Tick tick = 0; tick < ticks; ++tick) {
        navigator.update(tick);
        held.push_back(navigator.steer(agent, state).buttons);
        game.step(state, held.back(), tick);
    }
    return held;
}

TEST(CApi, TheBuiltInBodyMovesAsInCppWithEverySetting) {
    int compared = 0;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        Level level = random_playground(seed, 16, 12);
        level.shapes = {};
        level.springs = {};
        level.teleporters = {};
        const BodySpec spec = seed < 10 ? reference_body() : random_body(seed, Mechanics::any);
        const auto controller = built_in(level, seed < 10 ? foothold_default_body() : c_body(spec));
        const Body body(spec, level);
        std::optional<BodyState> expected = body.place(level.course.start);
        if (!expected) continue;
        BodyState state = *expected;
        for (const Buttons held : random_inputs(seed, 200)) {
            if (!body.read(*expected).hurt) body.step(*expected, held, 0);
            foothold_controller_step(controller.get(), &state, sizeof state, held, 0, nullptr);
            ASSERT_TRUE(state == *expected) << "seed " << seed;
        }
        ++compared;
    }
    EXPECT_GT(compared, 30);
}

TEST(CApi, EachOrderGivesTheButtonsThatItGivesInCpp) {
    FloatRunner game(gaps);
    constexpr int ticks = 200;
    const auto expect_same = [&](auto in_c, auto in_cpp) {
        Walk walk(controller_of(callbacks_of(game)));
        EXPECT_EQ(in_c(walk.nav, walk.agent), FOOTHOLD_OK);
        const std::vector<Buttons> held = walk.play(ticks);
        EXPECT_EQ(held, played_in_cpp(game, ticks, in_cpp));
        EXPECT_NE(held, std::vector<Buttons>(ticks));
    };
    const Pose leader = game.read(*game.place({184, 64}));
    const foothold_pose c_leader = c_pose(leader);
    const std::array<foothold_place, 2> posts{{{{112, 64}}, start}};
    const std::array<foothold_destination, 2> choices{{{{32, 48, 16, 16}}, {{176, 48, 16, 16}, 0, 500}}};
    expect_same([&](auto nav, auto id) { return foothold_go_to(nav, id, &goal); },
                [&](Navigator& nav, AgentId id) {
                    nav.go_to(id, Point{184, 64});
                });
    expect_same([&](auto nav, auto id) { return foothold_go_to_best(nav, id, choices.data(), 2); },
                [&](Navigator& nav, AgentId id) {
                    nav.go_to(id, std::vector<Destination>{{{32, 48, 16, 16}}, {{176, 48, 16, 16}, 0, 500}});
                });
    expect_same([&](auto nav, auto id) { return foothold_follow(nav, id, &c_leader, 70); },
                [&](Navigator& nav, AgentId id) { nav.follow(id, leader, 70); });
    expect_same([&](auto nav, auto id) { return foothold_flee(nav, id, &start, 90); },
                [&](Navigator& nav, AgentId id) {
                    nav.flee(id, {{8, 64}}, 90);
                });
    expect_same([&](auto nav, auto id) { return foothold_patrol(nav, id, posts.data(), 2); },
                [&](Navigator& nav, AgentId id) {
                    nav.patrol(id, std::vector<Place>{{{112, 64}}, {{8, 64}}});
                });
    expect_same(foothold_wander, [&](Navigator& nav, AgentId id) { nav.wander(id); });
}

TEST(CApi, CallbacksForNudgesAndCarriersTakeAnAgentOverAMovingPlatform) {
    Level level = level_of("............ ............ ............ S..........G ##.........#");
    level.platforms = {{.box = {32, 64, 48, 8}, .path = {{}, {{96, 0}, 60}}}};
    Body game(reference_body(), level);
    foothold_callbacks callbacks = callbacks_of(game);
    callbacks.nudge = [](void* user, void* state, float dx, float dy) {
        static_cast<Body*>(user)->nudge(*static_cast<BodyState*>(state), {dx, dy});
    };
    callbacks.carrier = [](void* user, std::int32_t id, Tick tick, foothold_carrier* out) {
        const Carrier carrier = static_cast<Body*>(user)->carrier(id, tick);
        *out = {c_box(carrier.box), carrier.period, carrier.layer};
    };
    Walk walk(controller_of(callbacks));
    foothold_go_to(walk.nav, walk.agent, &goal);
    EXPECT_EQ(walk.play(600), played_in_cpp(game, 600, [](Navigator& nav, AgentId id) {
                  nav.go_to(id, Point{184, 64});
              }));
    EXPECT_EQ(walk.steering.status, FOOTHOLD_STATUS_ARRIVED);
}

TEST(CApi, CallbacksGetAlignedStatesAndOnlyLayersThatExist) {
    foothold_callbacks callbacks = foothold_default_callbacks();
    callbacks.world.bounds = {0, 0, 64, 64};
    callbacks.world.layers = 2;
    callbacks.state_size = 3;
    callbacks.place = [](void* /*user*/, const foothold_place* at, void* state) {
        EXPECT_EQ(reinterpret_cast<std::uintptr_t>(state) % FOOTHOLD_STATE_ALIGNMENT, 0U);
        *static_cast<std::uint8_t*>(state) = at->layer;
        return true;
    };
    callbacks.step = [](void* /*user*/, void* state, Buttons /*held*/, Tick /*tick*/) {
        EXPECT_EQ(reinterpret_cast<std::uintptr_t>(state) % FOOTHOLD_STATE_ALIGNMENT, 0U);
    };
    callbacks.read = [](void* /*user*/, const void* state, foothold_pose* pose) {
        pose->layer = *static_cast<const std::uint8_t*>(state);
    };
    const auto controller = controller_of(callbacks);
    std::array<std::uint8_t, 4> bytes{9, 9, 9, 9};
    foothold_place at{{8, 8}, 1};
    foothold_pose pose{};
    EXPECT_EQ(foothold_controller_place(controller.get(), &at, &bytes[1], 3), FOOTHOLD_OK);
    EXPECT_EQ(foothold_controller_step(controller.get(), &bytes[1], 3, 0, 0, &pose), FOOTHOLD_OK);
    EXPECT_THAT(bytes, testing::ElementsAre(9, 1, 0, 0));
    EXPECT_EQ(pose.layer, 1);
    at.layer = 2;
    EXPECT_EQ(foothold_controller_place(controller.get(), &at, &bytes[1], 3), FOOTHOLD_DOES_NOT_FIT);
}

TEST(CApi, ACheckSeesChangedCellsAndAKeyLetsItProveImpossible) {
    const Level level = level_of("..#.. S.#.G #####");
    const Course& course = level.course;
    const auto grid = built_in(level);
    EXPECT_EQ(report_of(grid, course.start, course.goals[0].box)->verdict, FOOTHOLD_VERDICT_IMPOSSIBLE);
    ASSERT_EQ(foothold_controller_set_cell(grid.get(), 2, 1, 0), FOOTHOLD_OK);
    const Body opened(reference_body(), level_of("..#.. S...G #####"));
    EXPECT_TRUE(
        replay(opened, course, proof_of(report_of(grid, course.start, course.goals[0].box))).finished);

    Body game(reference_body(), level);
    foothold_callbacks callbacks = callbacks_of(game);
    callbacks.key_size = sizeof(BodyState);
    callbacks.key = [](void* /*user*/, const void* state, void* key) {
        std::memcpy(key, state, sizeof(BodyState));
    };
    EXPECT_EQ(report_of(controller_of(callbacks), course.start, course.goals[0].box)->verdict,
              FOOTHOLD_VERDICT_IMPOSSIBLE);
}

TEST(CApi, PollingFindsAChangeThatWasNotReported) {
    Level level = level_of("......#..... ......#..... ......#..... S.....#....G ############");
    foothold_options options = foothold_default_options();
    options.user = &level;
    options.poll = [](void* user, int column, int row, Layer /*layer*/) -> std::uint32_t {
        return static_cast<Level*>(user)->at({column, row});
    };
    Walk walk(built_in(level), &options);
    foothold_go_to(walk.nav, walk.agent, &goal);
    walk.play(100);
    EXPECT_EQ(walk.steering.status, FOOTHOLD_STATUS_UNREACHABLE);
    level.at({6, 3}) = 0;
    foothold_controller_set_cell(walk.controller.get(), 6, 3, 0);
    walk.play(200);
    EXPECT_EQ(walk.steering.status, FOOTHOLD_STATUS_ARRIVED);
}

TEST(CApi, ALoadedSaveGoesOnAsTheOriginalDoesAndADamagedOneIsRefused) {
    Walk first;
    foothold_go_to(first.nav, first.agent, &goal);
    while (first.tick < 200 && first.pose.velocity.y >= 0) first.play(1);
    ASSERT_LT(first.pose.velocity.y, 0);
    const void* bytes = nullptr;
    std::size_t size = 0;
    ASSERT_EQ(foothold_save(first.nav, &bytes, &size), FOOTHOLD_OK);

    Walk second;
    EXPECT_EQ(foothold_load(second.nav, bytes, size - 1), FOOTHOLD_SAVE_DAMAGED);
    ASSERT_EQ(foothold_load(second.nav, bytes, size), FOOTHOLD_OK);
    second.state = first.state;
    second.tick = first.tick;
    const Walk other(built_in(level_of("... ... ... S.G ###")));
    EXPECT_EQ(foothold_load(other.nav, bytes, size), FOOTHOLD_SAVE_OF_OTHER_WORLD);
    EXPECT_EQ(second.play(150), first.play(150));
    EXPECT_EQ(second.steering.status, FOOTHOLD_STATUS_ARRIVED);
}

TEST(CApi, RoutesMovesAndDrawingAreThoseOfCpp) {
    const Body game(reference_body(), level_of(gaps));
    Navigator judge(game);
    judge.add_agent();
    judge.prepare();
    judge.add_move({}, {{{8, 64}}, {{104, 64}}, 2, {button::a}});
    judge.set_dangers({160, 48, 16, 16}, 1);
    judge.update(0);
    Walk walk;
    const Buttons use = FOOTHOLD_A;
    const foothold_move own{start, {{104, 64}}, 2, &use, 1};
    const foothold_box dangerous{160, 48, 16, 16};
    foothold_own_move id = 0;
    EXPECT_THAT((Results{foothold_prepare(walk.nav), foothold_add_move(walk.nav, 0, &own, &id),
                         foothold_set_dangers(walk.nav, &dangerous, 0, 1), foothold_update(walk.nav, 0)}),
                Each(FOOTHOLD_OK));

    const auto keep = [](void* user, const foothold_move* move) {
        static_cast<std::vector<MoveInfo>*>(user)->push_back(
            {{{move->from.feet.x, move->from.feet.y}, move->from.layer},
             {{move->to.feet.x, move->to.feet.y}, move->to.layer},
             move->from_foothold,
             move->to_foothold,
             MoveType{move->type},
             move->ticks,
             move->slack,
             {move->inputs, move->inputs + move->input_count}});
    };
    std::vector<MoveInfo> moves;
    std::vector<MoveInfo> route;
    foothold_moves(walk.nav, 0, keep, &moves);
    ASSERT_EQ(foothold_route(walk.nav, &start, &goal, 0, nullptr, keep, &route), FOOTHOLD_OK);
    EXPECT_TRUE(moves == judge.moves());
    EXPECT_TRUE(route == judge.route({{8, 64}}, {{184, 64}}));
    foothold_work work{};
    foothold_last_work(walk.nav, &work);
    EXPECT_EQ(work.budget, judge.work().budget);

    struct Tally : DebugSink {
        std::vector<float> numbers;
        std::string words;
        void note(std::initializer_list<float> at, int ink) {
            numbers.insert(numbers.end(), at);
            numbers.push_back(static_cast<float>(ink));
        }
        void box(const Box& box, Ink ink) override {
            note({box.x, box.y, box.width, box.height}, static_cast<int>(ink));
        }
        void line(Point from, Point to, Ink ink) override {
            note({from.x, from.y, to.x, to.y}, static_cast<int>(ink));
        }
        void text(Point /*at*/, std::string_view text, Ink /*ink*/) override { words += text; }
    } expected, drawn;
    const auto note = [](void* user, float a, float b, float c, float d, int ink) {
        static_cast<Tally*>(user)->note({a, b, c, d}, ink);
    };
    const foothold_sink sink{&drawn, note, note,
                             [](void* user, float /*x*/, float /*y*/, const char* text, int /*ink*/) {
                                 static_cast<Tally*>(user)->words += text;
                             }};
    judge.draw(expected);
    EXPECT_EQ(foothold_draw(walk.nav, &sink, nullptr), FOOTHOLD_OK);
    EXPECT_FALSE(drawn.numbers.empty());
    EXPECT_EQ(drawn.numbers, expected.numbers);
    EXPECT_EQ(drawn.words, expected.words);
}

TEST(CApi, ACrowdIsSteeredThroughAStrideAndOneStaleIdDoesNotStopTheRest) {
    Walk walk;
    struct Enemy {
        int health;
        BodyState body;
    };
    std::array<Enemy, 3> enemies{};
    std::array<foothold_agent, 3> agents{};
    std::array<foothold_steering, 3> steerings{};
    for (int i = 0; i < 3; ++i) {
        foothold_controller_place(walk.controller.get(), &start, &enemies[i].body, sizeof(BodyState));
        foothold_add_agent(walk.nav, 0, nullptr, &agents[i]);
        foothold_go_to(walk.nav, agents[i], &goal);
    }
    foothold_remove_agent(walk.nav, agents[1]);
    const Body game(reference_body(), level_of(gaps));
    walk.controller.reset();  // The navigator keeps what it needs.
    for (Tick tick = 0; tick < 200; ++tick) {
        foothold_update(walk.nav, tick);
        ASSERT_EQ(foothold_steer_crowd(walk.nav, agents.data(), 3, &enemies[0].body, sizeof(BodyState),
                                       sizeof(Enemy), steerings.data()),
                  FOOTHOLD_STALE_ID);
        for (int i = 0; i < 3; ++i) game.step(enemies[i].body, steerings[i].buttons, tick);
    }
    EXPECT_EQ(steerings[0].status, FOOTHOLD_STATUS_ARRIVED);
    EXPECT_EQ(steerings[1].status, FOOTHOLD_STATUS_FAILED);
    EXPECT_EQ(steerings[2].status, FOOTHOLD_STATUS_ARRIVED);
}

/// Calls `function` with each of its pointers null in turn. Give those that may be null as nullptr.
template <class... Parameters, class... Arguments>
void expect_nulls_refused(foothold_result (*function)(Parameters...), Arguments... arguments) {
    for (std::size_t nulled = 0; nulled < sizeof...(arguments); ++nulled) {
        std::size_t index = 0;
        bool is_pointer = false;
        const auto pass = [&]<class Argument>(Argument argument) -> Argument {
            if (index++ != nulled || !std::is_pointer_v<Argument>) return argument;
            is_pointer = true;
            return Argument{};
        };
        const std::tuple<Arguments...> given{pass(arguments)...};
        if (!is_pointer) continue;
        EXPECT_EQ(std::apply(function, given), FOOTHOLD_NULL_POINTER)
            << "argument " << nulled << " in " << __PRETTY_FUNCTION__;
    }
}

TEST(CApi, EveryPointerThatIsNeededIsRefusedWhenNull) {
    Walk walk;
    foothold_navigator* nav = walk.nav;
    foothold_controller* controller = walk.controller.get();
    const foothold_agent agent = walk.agent;
    void* state = walk.state.data();
    std::size_t size = walk.state.size();
    const Level level = level_of(gaps);
    const foothold_grid grid = grid_of(level);
    const foothold_body body = foothold_default_body();
    const foothold_callbacks callbacks = foothold_default_callbacks();
    const foothold_temperament temperament = foothold_default_temperament();
    const foothold_box box{};
    const foothold_course course{{}, &box, 1};
    const foothold_move move{};
    const foothold_destination choice{};
    const foothold_sink sink{};
    const foothold_move_visitor visit = [](void* /*user*/, const foothold_move* /*move*/) {};
    foothold_controller* new_controller = nullptr;
    foothold_navigator* new_navigator = nullptr;
    foothold_report* report = nullptr;
    foothold_agent new_agent = 0;
    foothold_work work{};
    std::uint32_t id = 0;
    std::int32_t reason = 0;
    bool flag = false;
    const char* text = nullptr;
    const void* bytes = nullptr;

    expect_nulls_refused(foothold_controller_create, &callbacks, &new_controller);
    expect_nulls_refused(foothold_controller_create_body, &body, &grid, &new_controller, nullptr);
    expect_nulls_refused(foothold_controller_destroy, controller);
    expect_nulls_refused(foothold_controller_state_size, controller, &size);
    expect_nulls_refused(foothold_controller_place, controller, &start, state, size);
    expect_nulls_refused(foothold_controller_step, controller, state, size, 0, 0, nullptr);
    expect_nulls_refused(foothold_controller_read, controller, state, size, &walk.pose);
    expect_nulls_refused(foothold_controller_set_cell, controller, 0, 0, 0);
    expect_nulls_refused(foothold_check, controller, &course, &report);
    expect_nulls_refused(foothold_report_destroy, report);
    expect_nulls_refused(foothold_navigator_create, controller, nullptr, &new_navigator);
    for (const auto function : {foothold_navigator_destroy, foothold_prepare})
        expect_nulls_refused(function, nav);
    expect_nulls_refused(foothold_add_kind, nav, controller, "name", &id);
    expect_nulls_refused(foothold_fault, nav, 0, &reason);
    expect_nulls_refused(foothold_is_settled, nav, &flag);
    expect_nulls_refused(foothold_changed, nav, &box, 0);
    expect_nulls_refused(foothold_set_dangers, nav, &box, 0, 1);
    expect_nulls_refused(foothold_add_move, nav, 0, &move, &id);
    expect_nulls_refused(foothold_remove_move, nav, 1);
    expect_nulls_refused(foothold_add_agent, nav, 0, nullptr, &new_agent);
    for (const auto function : {foothold_remove_agent, foothold_wander, foothold_stop})
        expect_nulls_refused(function, nav, agent);
    expect_nulls_refused(foothold_set_kind, nav, agent, 0);
    expect_nulls_refused(foothold_set_temperament, nav, agent, &temperament);
    expect_nulls_refused(foothold_go_to, nav, agent, &goal);
    expect_nulls_refused(foothold_go_to_best, nav, agent, &choice, 1);
    expect_nulls_refused(foothold_follow, nav, agent, &walk.pose, 1.0F);
    expect_nulls_refused(foothold_flee, nav, agent, &goal, 1.0F);
    expect_nulls_refused(foothold_patrol, nav, agent, &goal, 1);
    expect_nulls_refused(foothold_update, nav, 0);
    expect_nulls_refused(foothold_steer, nav, agent, state, size, &walk.steering);
    expect_nulls_refused(foothold_steer_crowd, nav, &agent, 1, state, size, size, &walk.steering);
    expect_nulls_refused(foothold_last_work, nav, &work);
    expect_nulls_refused(foothold_explain, nav, agent, &text);
    expect_nulls_refused(foothold_route, nav, &start, &goal, 0, nullptr, visit, nullptr);
    expect_nulls_refused(foothold_moves, nav, 0, visit, nullptr);
    expect_nulls_refused(foothold_draw, nav, &sink, nullptr);
    expect_nulls_refused(foothold_save, nav, &bytes, &size);
    expect_nulls_refused(foothold_load, nav, state, size);
    EXPECT_EQ(foothold_controller_create(&callbacks, &new_controller), FOOTHOLD_NULL_POINTER);
}

TEST(CApi, AStaleIdIsRefusedEvenWhenItsSlotIsUsedAgain) {
    Walk walk;
    foothold_navigator* nav = walk.nav;
    ASSERT_EQ(foothold_remove_agent(nav, walk.agent), FOOTHOLD_OK);
    foothold_agent live = 0;
    ASSERT_EQ(foothold_add_agent(nav, 0, nullptr, &live), FOOTHOLD_OK);
    const foothold_temperament temperament = foothold_default_temperament();
    const foothold_destination choice{{0, 0, 8, 8}};
    const char* text = nullptr;
    for (const foothold_agent id : {walk.agent, foothold_agent{0}, ~foothold_agent{0}}) {
        EXPECT_THAT(
            (Results{foothold_remove_agent(nav, id), foothold_set_kind(nav, id, 0),
                     foothold_set_temperament(nav, id, &temperament), foothold_go_to(nav, id, &goal),
                     foothold_go_to_best(nav, id, &choice, 1), foothold_follow(nav, id, &walk.pose, 1),
                     foothold_flee(nav, id, &goal, 1), foothold_patrol(nav, id, &goal, 1),
                     foothold_wander(nav, id), foothold_stop(nav, id), foothold_explain(nav, id, &text),
                     foothold_steer(nav, id, walk.state.data(), walk.state.size(), &walk.steering)}),
            Each(FOOTHOLD_STALE_ID));
    }
    std::int32_t reason = 0;
    foothold_agent none = 0;
    EXPECT_THAT((Results{foothold_set_kind(nav, live, 1), foothold_fault(nav, 1, &reason),
                         foothold_add_agent(nav, 1, nullptr, &none), foothold_remove_move(nav, 1)}),
                Each(FOOTHOLD_STALE_ID));
    foothold_kind second = 0;
    ASSERT_EQ(foothold_add_kind(nav, walk.controller.get(), "second", &second), FOOTHOLD_OK);
    EXPECT_EQ(foothold_set_kind(nav, live, second), FOOTHOLD_OK);
}

TEST(CApi, NumbersThatAreNotFiniteAreRefused) {
    Walk walk;
    foothold_navigator* nav = walk.nav;
    const foothold_agent id = walk.agent;
    const foothold_move_visitor visit = [](void* /*user*/, const foothold_move* /*move*/) {};
    for (const float bad : {NAN, INFINITY}) {
        const foothold_place place{{8, bad}};
        const foothold_box box{0, 0, bad, 8};
        const foothold_pose pose{box};
        const foothold_destination choice{{0, 0, 8, 8}, 0, bad};
        const foothold_move move{start, place, 1};
        const foothold_course course{{}, &box, 1};
        const foothold_draw_options view{&box};
        const foothold_sink sink{};
        foothold_own_move move_id = 0;
        foothold_report* report = nullptr;
        EXPECT_THAT(
            (Results{foothold_go_to(nav, id, &place), foothold_go_to_best(nav, id, &choice, 1),
                     foothold_follow(nav, id, &pose, 1), foothold_follow(nav, id, &walk.pose, bad),
                     foothold_flee(nav, id, &place, 1), foothold_flee(nav, id, &goal, bad),
                     foothold_patrol(nav, id, &place, 1), foothold_changed(nav, &box, 0),
                     foothold_set_dangers(nav, &box, 0, 1), foothold_add_move(nav, 0, &move, &move_id),
                     foothold_route(nav, &start, &place, 0, nullptr, visit, nullptr),
                     foothold_draw(nav, &sink, &view),
                     foothold_check(walk.controller.get(), &course, &report),
                     foothold_controller_place(walk.controller.get(), &place, walk.state.data(),
                                               walk.state.size())}),
            Each(FOOTHOLD_NOT_FINITE));
    }
}

TEST(CApi, WrongSizesAndValuesOutOfRangeAreRefused) {
    Walk walk;
    foothold_navigator* nav = walk.nav;
    foothold_controller* controller = walk.controller.get();
    void* state = walk.state.data();
    const std::size_t size = walk.state.size();
    EXPECT_THAT(
        (Results{foothold_steer(nav, walk.agent, state, size - 1, &walk.steering),
                 foothold_steer_crowd(nav, &walk.agent, 1, state, size, size - 1, &walk.steering),
                 foothold_controller_step(controller, state, size - 1, 0, 0, nullptr),
                 foothold_patrol(nav, walk.agent, &goal, 0), foothold_patrol(nav, walk.agent, &goal, -1)}),
        Each(FOOTHOLD_WRONG_SIZE));
    const foothold_temperament zeroed{};
    const foothold_options no_options{};
    const foothold_place upstairs{{8, 64}, 1};
    const foothold_move_visitor visit = [](void* /*user*/, const foothold_move* /*move*/) {};
    foothold_navigator* made = nav;
    EXPECT_THAT((Results{foothold_set_temperament(nav, walk.agent, &zeroed), foothold_update(nav, -1),
                         foothold_route(nav, &start, &goal, 0, &zeroed, visit, nullptr),
                         foothold_go_to(nav, walk.agent, &upstairs),
                         foothold_controller_set_cell(controller, 12, 0, 0),
                         foothold_navigator_create(controller, &no_options, &made)}),
                Each(FOOTHOLD_OUT_OF_RANGE));
    EXPECT_EQ(made, nullptr);
}

TEST(CApi, ABadBodyGridOrWorldIsRefusedWithItsFault) {
    Level level = level_of(gaps);
    foothold_grid grid = grid_of(level);
    foothold_body body = foothold_default_body();
    foothold_controller* made = nullptr;
    const auto fault = [&] {
        const char* why = nullptr;
        EXPECT_EQ(foothold_controller_create_body(&body, &grid, &made, &why), FOOTHOLD_BAD_BODY);
        return std::string(why);
    };
    level.cells[0] = 300;
    EXPECT_THAT(fault(), HasSubstr("material flags"));
    body.jump.speed = NAN;
    EXPECT_THAT(fault(), HasSubstr("speeds"));
    --grid.cell_count;
    EXPECT_THAT(fault(), HasSubstr("each column of each row"));

    FloatRunner game(gaps);
    foothold_callbacks callbacks = callbacks_of(game);
    EXPECT_EQ(foothold_controller_set_cell(controller_of(callbacks).get(), 0, 0, 0), FOOTHOLD_NOT_BUILT_IN);
    callbacks.world.bounds.width = NAN;
    EXPECT_EQ(foothold_controller_create(&callbacks, &made), FOOTHOLD_BAD_WORLD);
    callbacks.state_size = FOOTHOLD_MAX_STATE_SIZE + 1;
    EXPECT_EQ(foothold_controller_create(&callbacks, &made), FOOTHOLD_WRONG_SIZE);
    callbacks.world.carriers = 1;
    EXPECT_EQ(foothold_controller_create(&callbacks, &made), FOOTHOLD_NULL_POINTER);
}

TEST(CApi, AControllerThatGivesNaNIsReportedByName) {
    FloatRunner game(gaps);
    foothold_callbacks callbacks = callbacks_of(game);
    callbacks.read = [](void* user, const void* state, foothold_pose* pose) {
        *pose = c_pose(static_cast<FloatRunner*>(user)->read(*static_cast<const FloatRunner::State*>(state)));
        if (pose->velocity.y < 0) pose->velocity.y = NAN;
    };
    foothold_options options = foothold_default_options();
    options.name = "goblin";
    Walk walk(controller_of(callbacks), &options);
    foothold_go_to(walk.nav, walk.agent, &goal);
    walk.play(20);
    std::int32_t reason = 0;
    const char* text = nullptr;
    foothold_fault(walk.nav, 0, &reason);
    foothold_explain(walk.nav, walk.agent, &text);
    EXPECT_STREQ(foothold_reason_name(reason), "not_finite");
    EXPECT_THAT(text, HasSubstr("goblin"));
}

TEST(CApi, ACallbackCannotUseOrDestroyItsOwnNavigator) {
    Walk walk;
    foothold_prepare(walk.nav);
    const auto meddle = [](void* user, const foothold_move* /*move*/) {
        auto* nav = static_cast<foothold_navigator*>(user);
        EXPECT_THAT((Results{foothold_update(nav, 0), foothold_navigator_destroy(nav)}), Each(FOOTHOLD_BUSY));
    };
    EXPECT_EQ(foothold_route(walk.nav, &start, &goal, 0, nullptr, meddle, walk.nav), FOOTHOLD_OK);
    EXPECT_EQ(foothold_update(walk.nav, 0), FOOTHOLD_OK);
}

TEST(CApi, AnExceptionStopsAtTheInterfaceAndTheNavigatorThenRefusesAllButItsEnd) {
    Walk walk;
    foothold_prepare(walk.nav);
    const auto raise = [](void* /*user*/, const foothold_move* /*move*/) {
        throw std::runtime_error("game");
    };
    EXPECT_EQ(foothold_moves(walk.nav, 0, raise, nullptr), FOOTHOLD_INTERRUPTED);
    EXPECT_EQ(foothold_update(walk.nav, 0), FOOTHOLD_INTERRUPTED);
    EXPECT_EQ(foothold_navigator_destroy(walk.owned.release()), FOOTHOLD_OK);
}

TEST(CApi, EveryResultHasItsOwnTextAndUnknownNumbersHaveNoName) {
    std::set<std::string> texts;
    for (int result = -1; result <= FOOTHOLD_BAD_SCRIPT; ++result)
        EXPECT_TRUE(texts.insert(foothold_result_text(result)).second) << result;
    EXPECT_STREQ(foothold_status_name(FOOTHOLD_STATUS_GAVE_UP), "gave_up");
    EXPECT_STREQ(foothold_status_name(FOOTHOLD_STATUS_FAILED + 1), "?");
    EXPECT_STREQ(foothold_reason_name(-1), "?");
    EXPECT_EQ(foothold_ink_colour(FOOTHOLD_INK_ROUTE), colour_of(Ink::route));
    EXPECT_EQ(foothold_ink_colour(FOOTHOLD_INK_BUDGET + 1), 0U);
}

}  // namespace
}  // namespace foothold::test
