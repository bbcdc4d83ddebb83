#include <fmt/format.h>

#include "carts/rules/bananas.hpp"
#include "carts/rules/cans.hpp"
#include "carts/rules/race.hpp"

namespace foothold::carts {
namespace {

/// Each of these gives what is wrong, or null.
using Fault = const char*;

/// Long after the last cart must have stopped.
constexpr Tick last_tick = 2 * (countdown + full_tank / idle_burn);

bool is_between(std::int64_t least, std::int64_t value, std::int64_t most) {
    return least <= value && value <= most;
}

Fault fault_of_disc(const Shop& shop, const Disc& disc) {
    if (shop.is_solid(cell_of(disc.at))) return "inside a fitting";
    if (!Bounds::around({}, {speed_limit, speed_limit}).holds(disc.velocity)) return "over the speed limit";
    return nullptr;
}

Fault fault_of(const Shop& shop, const State& state, const Cart& cart) {
    if (!is_between(0, cart.fuel, full_tank)) return "fuel out of range";
    if (!is_between(0, cart.items, std::int64_t{state.tick} * Shop::max_spots) ||
        !is_between(cart.items, cart.haul, std::int64_t{cart.items} * facts_of(Ware::telly).price))
        return "a haul that its items do not add up to";
    if (cart.held != Ware::none && !is_power_up(cart.held)) return "holding what is no power-up";
    if (!is_between(0, cart.boost, boost_ticks) || !is_between(0, cart.spin, spin_ticks) ||
        !is_between(0, cart.finished, state.tick))
        return "a timer out of range";
    if (!is_between(-quarter_turn, cart.swing, quarter_turn) || !is_between(0, cart.jolt, 4 * speed_limit))
        return "a turn or a knock out of range";
    if (cart.fate > Fate::stranded) return "an unknown fate";
    if (cart.fate == Fate::stranded && cart.fuel > 0) return "stranded with fuel";
    if (cart.fate == Fate::checked_out && shop.at(cell_of(cart.at)) != symbol::lane)
        return "checked out of no lane";
    return fault_of_disc(shop, cart);
}

Fault fault_of(const Shop& shop, const State& /*state*/, const Can& can) {
    if (!is_between(0, can.height, highest_can) || !is_between(-speed_limit, can.rise, speed_limit))
        return "a height out of range";
    return fault_of_disc(shop, can);
}

Fault fault_of(const Shop& shop, const State& /*state*/, const Banana& banana) {
    if (!is_between(1, banana.life, banana.is_bomb ? fuse_ticks : peel_ticks)) return "a timer out of range";
    return fault_of_disc(shop, banana);
}

Fault fault_of_whole(const Shop& shop, const State& state) {
    if (!is_between(0, state.tick, last_tick)) return "a race that outlasts its fuel";
    if (state.carts.size() != shop.starts.size() || state.stock.size() != shop.spots.size() ||
        state.restock.size() != shop.spots.size() || state.standing.size() != shop.stacks.size() ||
        state.bananas.size() > most_bananas)
        return "a list of the wrong length";
    if (state.cans.size() != std::ranges::count(state.standing, 0) * stack_places.size())
        return "cans lost or gained";
    for (std::size_t spot = 0; spot < shop.spots.size(); ++spot) {
        const Ware ware = state.stock[spot];
        const Ware always = shop.spots[spot].ware;
        if (ware == Ware::none     ? !is_between(1, state.restock[spot], longest_restock)
            : always == Ware::none ? ware > Ware::telly
                                   : ware != always)
            return "a spot with the wrong stock";
    }
    return nullptr;
}

}  // namespace

std::optional<session::Trouble> broken_invariant(const Race& race, const State& state) {
    if (const Fault fault = fault_of_whole(race.shop, state)) return session::Trouble{fault, "the shop"};
    std::optional<session::Trouble> trouble;
    const auto check = [&](const auto& things, const char* kind) {
        for (std::size_t i = 0; i < things.size() && !trouble; ++i) {
            if (const Fault fault = fault_of(race.shop, state, things[i]))
                trouble = {
                    fault, kind,
                    fmt::format("number {} at {},{}", i, things[i].at.x / pixel, things[i].at.y / pixel)};
        }
    };
    check(state.carts, "a cart");
    check(state.cans, "a can");
    check(state.bananas, "a banana");
    return trouble;
}

}  // namespace foothold::carts
