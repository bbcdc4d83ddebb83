#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <foothold/kit/session.hpp>

#include "carts/agents/player.hpp"
#include "carts/agents/shopper.hpp"
#include "carts/carts.hpp"
#include "carts/shops/shop_file.hpp"

namespace foothold::carts {
namespace {

using testing::HasSubstr;

session::Session race_of(const session::Setup& setup) {
    session::Session race(session::start(game(), setup).value());
    race.seat_bots(game(), setup.seed);
    return race;
}

const State& state_of(const session::Session& race) {
    return Match::of(race.match()).state();
}

TEST(Shoppers, AllShopAndCheckOutInTheThreeShopsAndInGeneratedOnes) {
    std::vector<session::LevelText> shops = own_shops();
    ASSERT_EQ(shops.size(), 3U);
    for (std::uint64_t seed = 0; seed < 3; ++seed) shops.push_back(game().generate(seed, {}));
    for (const session::LevelText& shop : shops) {
        session::Session race = race_of({shop, 1});
        while (race.advance()) continue;
        EXPECT_TRUE(race.match().is_success()) << shop.name << ": " << race.match().setback().detail;
        for (const Cart& cart : state_of(race).carts) EXPECT_GT(cart.items, 8) << shop.name;
    }
}

TEST(Shoppers, HaveAWayFromTheStartToEveryOpenCellEvenInALabyrinth) {
    Random random(1);
    for (int maze = 0; maze < 12; ++maze) {
        std::string map = "@@@@$C..................\n";
        for (int cell = 0; cell < 25 * 20; ++cell)
            map += cell % 25 == 24 ? '\n' : random.percent(maze * 3) ? '=' : '.';
        const auto started = session::start(game(), {{"maze", map}}).value();
        const Match& match = Match::of(*started);
        const Vec2 start = match.race().shop.starts[0];
        WaypointNavigator navigator(match.waypoints());
        ASSERT_TRUE(navigator.advance(in_pixels(start), INT32_MAX));
        for (const Vec2 cell : match.race().shop.flood(cell_of(start)))
            ASSERT_TRUE(navigator.way(in_pixels(start), in_pixels(middle_of(cell))))
                << map << cell.x << "," << cell.y;
    }
}

TEST(Shoppers, BackOutWhenStuck) {
    const Race race{Shop::of(std::array<std::string_view, 1>{"...@=."}), {0}};
    State state = line_up(race, 0);
    state.tick = countdown;
    Cart& cart = state.carts[0];
    cart.heading = 0;
    const std::array through_the_shelf{in_pixels(middle_of({5, 0}))};
    Driver driver;
    while (!driver.is_stuck() && state.tick < countdown + 2 * second)
        step(race, state, std::array{driver.follow(race, state, 0, through_the_shelf)});
    ASSERT_TRUE(driver.is_stuck());
    const Vec2 stuck_at = cart.at;
    for (int tick = 0; tick < 24; ++tick)
        step(race, state, std::array{driver.back_out(cart, through_the_shelf)});
    EXPECT_LT(cart.at.x, stuck_at.x - tile / 2);
    EXPECT_FALSE(driver.is_stuck());
}

TEST(Shoppers, TakeAUsersPersonality) {
    session::Session race = race_of({own_shops()[0], 1, {{"personality", "[overrides]\nlow_fuel = 50"}}});
    while (race.advance()) continue;
    EXPECT_TRUE(race.match().is_success());
    EXPECT_LT(race.match().tick(), 20 * second);
    EXPECT_THAT(session::start(game(), {own_shops()[0], 1, {{"personality", "[liking]\nlobstr = 2"}}})
                    .error()
                    .message(),
                testing::AllOf(HasSubstr(":2:"), HasSubstr("did you mean 'lobster'")));
}

TEST(Shoppers, ShowTheirReasonsInTheDebugPanel) {
    const session::Setup setup{own_shops()[0], 1};
    session::Session race = race_of(setup);
    while (race.match().tick() < countdown) race.advance();
    const auto presenter = show().make_presenter(setup);
    presenter->cut_to(race.match());
    const session::Readout manager =
        presenter->inspect(race.match(), {.is_debugging = true, .agents = race.agents()}).readouts.back();
    const mind::Objective* choice = dynamic_cast<const Shopper&>(*race.agents()[0]).manager().choice();
    ASSERT_NE(choice, nullptr);
    EXPECT_EQ(manager.rows.at(manager.marked_row)[0], wares[choice->kind].name);
}

TEST(Race, IsNoSuccessIfOneCartIsLeftStandingAndItsTableSaysSo) {
    const session::Setup setup{own_shops()[0], 1, {{"character", "Rex"}}};
    session::Session race = race_of(setup);
    race.seat(0, nullptr);
    while (race.advance()) continue;
    EXPECT_EQ(race.match().outcome(), session::Outcome::lost);
    EXPECT_FALSE(race.match().is_success());
    EXPECT_EQ(race.match().setback().cause, "out of fuel");
    const session::Readout table = show().make_presenter(setup)->results(race.match());
    ASSERT_EQ(table.rows.size(), 5U);
    EXPECT_EQ(table.marked_row, 4);
    EXPECT_THAT(table.rows[4], testing::ElementsAre("4", "Rex", "0", "$0", "out of fuel"));
}

TEST(Player, WhoPointsTurnsToFaceThatWayAndDrivesOff) {
    const session::Pad holding_left{.held = {2}};
    session::Session race(session::start(game(), {own_shops()[1], 1}).value());
    race.seat(0, show().make_player(0, holding_left, {{"steering", "point"}}));
    while (race.match().tick() < countdown + second) race.advance();
    EXPECT_NEAR(state_of(race).carts[0].heading, half_turn, degrees(4));
    EXPECT_LT(state_of(race).carts[0].velocity.x, -pixel);
}

}  // namespace
}  // namespace foothold::carts
