#include "carts/rules/race.hpp"

#include <numeric>
#include <tuple>

#include "carts/rules/bananas.hpp"
#include "carts/rules/cans.hpp"
#include "carts/rules/driving.hpp"

namespace foothold::carts {
namespace {

constexpr std::int32_t stalling_speed = pixel / 8;

Ware put_out(const Spot& spot, Random& random) {
    if (spot.ware != Ware::none) return spot.ware;
    std::size_t ware = 0;
    for (int draw = random.below(100); draw >= wares[ware].share; ++ware) draw -= wares[ware].share;
    return static_cast<Ware>(ware);
}

/// All face the way in which the most hemmed-in of them has the longest clear run.
Angle starting_heading(const Shop& shop) {
    std::array<int, sides.size()> runs{};
    for (std::size_t side = 0; side < sides.size(); ++side) {
        runs[side] = Shop::max_side;
        for (const Vec2 start : shop.starts) {
            int run = 1;
            const auto cell = [&] { return cell_of(start) + sides[side] * run; };
            while (!shop.is_solid(cell()) && shop.at(cell()) != symbol::start) ++run;
            // Another cart in the way is worse than any wall.
            runs[side] = std::min(runs[side], shop.is_solid(cell()) ? run : 0);
        }
    }
    return static_cast<Angle>((std::ranges::max_element(runs) - runs.begin()) * quarter_turn);
}

void use_power_up(State& state, Cart& cart) {
    if (cart.held == Ware::bomb) drop_bomb(state, cart);
    if (cart.held == Ware::boost) cart.boost = boost_ticks;
    cart.held = Ware::none;
}

/// The nearest cart in reach takes it. One that holds a power-up leaves another where it is.
void offer(State& state, std::size_t spot, Vec2 at) {
    const Ware ware = state.stock[spot];
    Cart* taker = nullptr;
    for (Cart& cart : state.carts) {
        if (!is_within(cart.at, at, grab_distance) || !cart.is_shopping()) continue;
        if (is_power_up(ware) && cart.held != Ware::none) continue;
        if (taker == nullptr || squared(cart.at - at) < squared(taker->at - at)) taker = &cart;
    }
    if (taker == nullptr) return;
    if (is_power_up(ware)) taker->held = ware;
    taker->items += static_cast<int>(!is_power_up(ware));
    taker->haul += facts_of(ware).price;
    state.stock[spot] = Ware::none;
    state.restock[spot] = state.random.between(longest_restock / 2, longest_restock);
}

void tend_stock(const Shop& shop, State& state) {
    for (std::size_t spot = 0; spot < shop.spots.size(); ++spot) {
        if (state.stock[spot] != Ware::none) {
            offer(state, spot, shop.spots[spot].at);
        } else if (--state.restock[spot] == 0) {
            state.stock[spot] = put_out(shop.spots[spot], state.random);
        }
    }
}

/// A cart with no fuel may still coast into a lane. An empty one is let be until its fuel is low, so that a
/// wrong turn at the start does not end its race.
void settle_fate(const Shop& shop, Cart& cart, Tick tick) {
    if (shop.at(cell_of(cart.at)) == symbol::lane && (cart.haul > 0 || cart.fuel <= low_fuel)) {
        cart.fate = Fate::checked_out;
    } else if (cart.fuel == 0 && cart.boost == 0 && is_within(cart.velocity, {}, stalling_speed)) {
        cart.fate = Fate::stranded;
    } else {
        return;
    }
    cart.finished = tick;
    cart.velocity = {};
    cart.boost = cart.spin = 0;
}

}  // namespace

State line_up(const Race& race, std::uint64_t seed) {
    const Shop& shop = race.shop;
    State state{.random = Random(seed)};
    const Angle heading = starting_heading(shop);
    for (const Vec2 start : shop.starts) {
        state.carts.push_back({{start, {}}, heading});
        std::swap(state.carts.back(), state.carts[state.random.below(static_cast<int>(state.carts.size()))]);
    }
    for (const Spot& spot : shop.spots) state.stock.push_back(put_out(spot, state.random));
    state.restock.resize(shop.spots.size());
    state.standing.resize(shop.stacks.size(), 1);
    return state;
}

void step(const Race& race, State& state, std::span<const Command> commands) {
    if (state.tick++ < countdown) return;
    for (std::size_t seat = 0; seat < state.carts.size(); ++seat) {
        Cart& cart = state.carts[seat];
        cart.rammed = 0;
        cart.jolt = 0;
        if (!cart.is_shopping()) continue;
        if ((commands[seat] & button::use) != 0 && cart.spin == 0) use_power_up(state, cart);
        drive(race, seat, cart, commands[seat]);
    }
    jostle(race, state.carts);
    move_cans(race, state);
    move_bananas(race.shop, state);
    tend_stock(race.shop, state);
    for (Cart& cart : state.carts) {
        if (cart.is_shopping()) settle_fate(race.shop, cart, state.tick);
    }
}

bool is_over(const State& state) {
    return std::ranges::none_of(state.carts, &Cart::is_shopping);
}

std::vector<std::size_t> standings(const State& state) {
    std::vector<std::size_t> seats(state.carts.size());
    std::iota(seats.begin(), seats.end(), 0);
    std::ranges::sort(seats, {}, [&](std::size_t seat) {
        const Cart& cart = state.carts[seat];
        return std::tuple(cart.fate == Fate::stranded, -cart.haul, cart.is_shopping(), cart.finished, seat);
    });
    return seats;
}

}  // namespace foothold::carts
