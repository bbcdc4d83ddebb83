#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "carts/rules/bananas.hpp"
#include "carts/rules/cans.hpp"
#include "carts/rules/race.hpp"
#include "carts/shops/generator.hpp"
#include "carts/shops/shop_file.hpp"

namespace foothold::carts {
namespace {

using testing::AllOf;
using testing::HasSubstr;

/// One aisle, with its carts facing east and the countdown over. Commands go to the first.
struct Aisle {
    explicit Aisle(std::string_view middle, std::uint64_t seed = 1) {
        const std::string open(middle.size(), symbol::floor);
        race = {Shop::of(std::array<std::string_view, 5>{open, open, middle, open, open}), {0, 0}};
        state = line_up(race, seed);
        state.tick = countdown;
        for (std::size_t seat = 0; seat < state.carts.size(); ++seat)
            state.carts[seat] = {{race.shop.starts[seat], {}}};
    }

    void play(Command command, Tick ticks) {
        for (; ticks > 0; --ticks) step(race, state, std::array<Command, 2>{command, 0});
    }
    template <class Test>
    void play_until(Command command, Test is_done) {
        for (Tick ticks = 0; !is_done(); ++ticks) {
            ASSERT_LT(ticks, 100 * second);
            play(command, 1);
        }
    }
    [[nodiscard]] Cart& cart() { return state.carts[0]; }

    Race race;
    State state;
};

TEST(Carts, StandStillAndBurnNothingUntilTheCountdownEnds) {
    Aisle aisle("@....");
    aisle.state.tick = 0;
    aisle.play(button::throttle, countdown);
    EXPECT_EQ(aisle.cart().at, aisle.race.shop.starts[0]);
    EXPECT_EQ(aisle.cart().fuel, full_tank);
    aisle.play(button::throttle, 1);
    EXPECT_GT(aisle.cart().at.x, aisle.race.shop.starts[0].x);
}

TEST(Carts, ScoreTheirHaulOnlyByCheckingOut) {
    Aisle aisle("@..$..$...C");
    aisle.state.stock = {Ware::cheese, Ware::lobster};
    aisle.play_until(button::throttle, [&] { return aisle.cart().items == 2; });
    EXPECT_EQ(aisle.cart().score(), 0);

    Aisle dawdler = aisle;
    aisle.play_until(button::throttle, [&] { return is_over(aisle.state); });
    EXPECT_EQ(aisle.cart().score(), 25);
    dawdler.play_until(button::brake, [&] { return is_over(dawdler.state); });
    EXPECT_EQ(dawdler.cart().fate, Fate::stranded);
    EXPECT_EQ(dawdler.cart().score(), 0);
}

TEST(Carts, MayCoastIntoALaneOnAnEmptyTank) {
    Aisle aisle("@$......C");
    aisle.cart().fuel = second * driving_burn;
    aisle.play_until(button::throttle, [&] { return is_over(aisle.state); });
    EXPECT_EQ(aisle.cart().fuel, 0);
    EXPECT_EQ(aisle.cart().fate, Fate::checked_out);
}

TEST(Carts, AreNotCheckedOutEmptyByAnEarlyWrongTurn) {
    Aisle aisle("@.C....");
    aisle.play(button::throttle, 2 * second);
    EXPECT_TRUE(aisle.cart().is_shopping());
}

TEST(Carts, FindASpotFilledAgainInFourToEightSeconds) {
    Aisle aisle("@$......");
    aisle.play(button::throttle, 4 * second);
    EXPECT_EQ(aisle.state.stock[0], Ware::none);
    aisle.play(0, 5 * second);
    EXPECT_NE(aisle.state.stock[0], Ware::none);
}

TEST(Carts, KeepTheirMomentumBetweenThemInACrash) {
    Disc heavy{{0, 0}, {500, 100}};
    Disc light{{2000, 1500}, {-200, 0}};
    EXPECT_GT(collide(heavy, {cart_radius, 35, 30}, light, {cart_radius, 35, 10}), 0);
    EXPECT_NEAR(3 * heavy.velocity.x + light.velocity.x, 3 * 500 - 200, 4);
    EXPECT_NEAR(3 * heavy.velocity.y + light.velocity.y, 3 * 100, 4);
    EXPECT_EQ(collide(heavy, {cart_radius, 35, 30}, light, {cart_radius, 35, 10}), 0) << "They are parting.";
}

TEST(Carts, NeverOverlapAFittingWhateverIsPressed) {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        const Race race{load_shop(generate_shop(seed)).value(), {0, 1, 2, 4}};
        State state = line_up(race, seed);
        Random random(seed);
        std::array<Command, 4> commands{};
        while (!is_over(state)) {
            commands[random.below(4)] = random.below(button::commands) | button::throttle;
            if (state.carts[0].fuel > 0) state.carts[0].held = Ware::boost;
            step(race, state, commands);
            ASSERT_FALSE(broken_invariant(race, state));
            for (const Cart& cart : state.carts) {
                for (int spoke = 0; spoke < 8; ++spoke)
                    ASSERT_FALSE(race.shop.is_solid(
                        cell_of(cart.at + step_along(degrees(45 * spoke), cart_radius - 8))));
            }
        }
    }
}

TEST(PowerUps, AreHeldOneAtATimeAndABoostIsFasterThanTheMotor) {
    Aisle aisle("@.>.B.........................");
    aisle.play(button::throttle, 90);
    EXPECT_EQ(aisle.cart().held, Ware::boost);
    EXPECT_EQ(aisle.state.stock[1], Ware::bomb);
    const std::int32_t cruising = aisle.cart().forward_speed();
    aisle.play(button::throttle | button::use, 30);
    EXPECT_GT(aisle.cart().forward_speed(), cruising * 3 / 2);
    EXPECT_EQ(aisle.cart().held, Ware::none);
}

TEST(PowerUps, ABombSpinsTheCartBehindAndLeavesPeels) {
    Aisle aisle(".........@..@.........");
    aisle.cart().heading = half_turn;
    aisle.cart().held = Ware::bomb;
    aisle.play(button::throttle | button::use, fuse_ticks);
    EXPECT_EQ(aisle.cart().spin, 0);
    EXPECT_EQ(aisle.state.carts[1].spin, 0) << "It is just out of reach.";
    EXPECT_EQ(aisle.state.bananas.size(), peels_of_a_bomb);

    Aisle close(".........@@...........");
    close.cart().heading = half_turn;
    close.cart().held = Ware::bomb;
    close.play(button::throttle | button::use, fuse_ticks);
    EXPECT_GT(close.state.carts[1].spin, 0);
}

TEST(PowerUps, APeelSpinsAFastCartAndIsSquashedByASlowOne) {
    for (const int run_up : {1, 8}) {
        Aisle aisle("@...........");
        aisle.state.bananas = {{{aisle.cart().at + Vec2{run_up * tile - 3 * pixel, 0}, {}}, peel_ticks}};
        aisle.play_until(button::throttle, [&] { return aisle.state.bananas.empty(); });
        EXPECT_EQ(aisle.cart().spin > 0, run_up == 8);
    }
}

/// Just after the cart has hit the stack.
Aisle after_a_crash(std::string_view middle, std::uint64_t seed = 1) {
    Aisle aisle(middle, seed);
    aisle.play_until(button::throttle, [&] { return !aisle.state.cans.empty(); });
    return aisle;
}

TEST(Cans, LieDormantUntilHitThenScatterAndSettleAtQuarterTurns) {
    Aisle aisle("@......O..............");
    aisle.play(0, second);
    EXPECT_TRUE(aisle.state.cans.empty());
    aisle = after_a_crash("@......O..............");
    EXPECT_EQ(aisle.state.cans.size(), stack_places.size());
    aisle.play(button::brake, 10);
    EXPECT_TRUE(
        std::ranges::any_of(aisle.state.cans, [](const Can& can) { return can.tumble % quarter_turn != 0; }));
    aisle.play(button::brake, 5 * second);
    for (const Can& can : aisle.state.cans) {
        EXPECT_EQ(can.velocity, Vec2{});
        EXPECT_EQ(can.height, 0);
        EXPECT_EQ(can.tumble % quarter_turn, 0);
    }
}

TEST(Cans, AreKickedByTheImpactTheirPlaceAndChance) {
    const auto momentum = [](const Aisle& aisle, int side) {
        Vec2 sum;
        for (std::size_t i = 0; i < stack_places.size(); ++i) {
            if (stack_places[i].offset.y * side >= 0) sum += aisle.state.cans[i].velocity;
        }
        return sum;
    };
    const Aisle fast = after_a_crash("@......O......");
    EXPECT_GT(momentum(fast, 0).x, 2 * momentum(after_a_crash("......@O......"), 0).x);
    EXPECT_GT(momentum(fast, 1).y, 0);
    EXPECT_LT(momentum(fast, -1).y, 0);
    EXPECT_NE(momentum(fast, 0), momentum(after_a_crash("@......O......", 2), 0));
}

TEST(Cans, MoveAlikeWhateverTheirHeight) {
    Aisle low = after_a_crash("@......O..O...");
    Aisle high = low;
    for (Can& can : high.state.cans) can.height = highest_can;
    low.play(button::throttle, 2 * second);
    high.play(button::throttle, 2 * second);
    ASSERT_EQ(low.state.cans.size(), 2 * stack_places.size());
    for (std::size_t i = 0; i < low.state.cans.size(); ++i)
        EXPECT_EQ(low.state.cans[i].at, high.state.cans.at(i).at);
}

TEST(Cans, TumbleFasterTheFasterTheyGoAndSettleTheNearerWay) {
    const auto tumble_after = [](std::int32_t speed, Angle from, Tick ticks) {
        Aisle aisle("@.........");
        aisle.state.cans = {{{middle_of({4, 2}), {speed, 0}}, 0, 0, from}};
        aisle.play(0, ticks);
        return aisle.state.cans[0].tumble;
    };
    EXPECT_EQ(tumble_after(2 * pixel, 0, 1), 2 * tumble_after(pixel, 0, 1));
    EXPECT_EQ(tumble_after(settling_speed - 1, degrees(44), second), 0);
    EXPECT_EQ(tumble_after(settling_speed - 1, degrees(46), second), quarter_turn);
    EXPECT_EQ(tumble_after(0, degrees(350), second), 0);
}

TEST(ShopFile, ReadsTheSameHoweverItWasTyped) {
    const auto shops = parse_shops(
        {"mine.txt", "; Two.\r\n NAME : A \r\n\r\n  @@@@o \r\n\r\n\t$.c>b\r\nname: B\nNote: Hi: there\n.#"});
    ASSERT_TRUE(shops) << shops.error().message();
    EXPECT_EQ(*shops, (std::vector<session::LevelText>{{"A", "@@@@O\n$.C>B\n"}, {"B", ".#\n", "Hi: there"}}));
    EXPECT_EQ(parse_shops({"again.txt", session::level_file_of(*shops)}).value(), *shops);
}

TEST(ShopFile, IsRefusedWithTheLineAndTheRemedy) {
    const auto fault_in = [](std::string text) {
        return load_shop({"mine", std::move(text)}).error().message();
    };
    EXPECT_THAT(fault_in("@@@@\n$?.C\n"), AllOf(HasSubstr("mine:2:2"), HasSubstr("= shelf")));
    EXPECT_THAT(fault_in("@@@@\n$.C\n"), AllOf(HasSubstr("mine:2:"), HasSubstr("equally long")));
    EXPECT_THAT(fault_in("@@@.\n$..C\n"), AllOf(HasSubstr("3 carts"), HasSubstr("add some '@'")));
    EXPECT_THAT(fault_in("@@@@\n$..=\n..=C\n"), AllOf(HasSubstr("mine:3:4"), HasSubstr("open a way")));
    EXPECT_THAT(fault_in("nam: A\n"), HasSubstr("did you mean 'name'"));
    EXPECT_THAT(fault_in(std::string(129, '.')), HasSubstr("at most 128"));
    EXPECT_THAT(fault_in(""), HasSubstr("no level in it"));
}

}  // namespace
}  // namespace foothold::carts
