#include "carts/agents/shopper.hpp"

#include <cstdlib>
#include <cstring>

#include "carts/agents/wants.hpp"

namespace foothold::carts {
namespace {

using mind::Will;

// A sweep of the waypoints takes this long, whatever their number.
constexpr Tick own_sweep = 20;
constexpr Tick rival_sweep = 60;
constexpr Tick route_interval = 4;
/// What it counts on making on the way to a lane, corners and all.
constexpr std::int32_t cruising_speed = 15 * pixel / 8;
constexpr Tick turning_round = second;

mind::ManagerOptions manager_options(int seat, std::size_t seats) {
    return {.period = second,
            .turn = seat,
            .managers = static_cast<std::int32_t>(seats),
            .view = half_view,
            .starting_loss = 45,
            .turning_loss = 110,
            .braking_loss = 70};
}

/// A bomb is for a rival close behind, and a boost for a long straight.
bool wants_to_use(const State& state, const Cart& cart, std::span<const Vec2> route) {
    if (cart.held == Ware::boost) {
        return !route.empty() && !is_within(route[0] * pixel, cart.at, 8 * tile) &&
               std::abs(turn_between(cart.heading, angle_of(route[0] * pixel - cart.at))) < degrees(10);
    }
    if (cart.held != Ware::bomb || cart.forward_speed() < 3 * pixel / 2) return false;
    const Vec2 behind = cart.at - step_along(cart.heading, 4 * tile);
    return std::ranges::any_of(state.carts, [&](const Cart& other) {
        return other.is_shopping() && is_within(other.at, behind, 3 * tile);
    });
}

}  // namespace

struct Shopper::Senses {
    Shopper& self;
    const Match& match;
    const Cart& cart;

    using Chart = mind::Chart<Doing, Senses, Command>;

    static Command follow(Senses& now) {
        const State& state = now.match.state();
        return now.self.driver_.follow(now.match.race(), state, now.self.seat_, now.self.route_) |
               (wants_to_use(state, now.cart, now.self.route_) ? button::use : 0);
    }
    static Command back_out(Senses& now) { return now.self.driver_.back_out(now.cart, now.self.route_); }
    static Command roll_on(Senses& now) { return follow(now) & (button::left | button::right | button::use); }

    static Chart chart() {
        static constexpr auto states = std::to_array<Chart::State>({
            {"waiting for the start", Will::forced},
            {"shopping", Will::chosen, follow},
            {"browsing", Will::chosen, follow},
            {"checking out", Will::chosen, follow},
            {"backing out", Will::chosen, back_out},
            {"spinning", Will::forced},
            {"coasting", Will::chosen, roll_on},
            {"finished", Will::forced},
        });
        static constexpr auto transitions = std::to_array<Chart::Transition>({
            {.to = Doing::waiting, .when = [](const Senses& now) { return now.match.tick() < countdown; }},
            {.to = Doing::finished, .when = [](const Senses& now) { return !now.cart.is_shopping(); }},
            {.to = Doing::spinning, .when = [](const Senses& now) { return now.cart.spin > 0; }},
            {.to = Doing::coasting, .when = [](const Senses& now) { return now.cart.fuel == 0; }},
            {.from = Doing::backing_out, .to = Doing::shopping, .after = 24},
            {.from = Doing::backing_out, .to = Doing::backing_out},
            {.to = Doing::backing_out, .when = [](const Senses& now) { return now.self.driver_.is_stuck(); }},
            {.to = Doing::checking_out,
             .when = [](const Senses& now) { return now.self.manager_.overridden_by().has_value(); }},
            {.to = Doing::shopping,
             .when = [](const Senses& now) { return now.self.manager_.choice() != nullptr; }},
            {.to = Doing::browsing},
        });
        return {states, transitions};
    }
};

Shopper::Shopper(const Match& match, int seat, std::uint64_t seed, Outlook outlook)
    : seat_(seat),
      outlook_(outlook),
      waypoints_(match.waypoints()),
      objectives_(match.race().shop.size_in_pixels(), match.race().shop.spots.size()),
      stock_(match.race().shop.spots.size(), Ware::none),
      manager_(match.personality(seat), manager_options(seat, match.seats().size())),
      random_(seed) {
    const Shop& shop = match.race().shop;
    for (std::size_t lane = 0; lane < shop.lanes.size(); ++lane) {
        const mind::Objective objective = objective_of_lane(shop, lane);
        objectives_.put(objective);
        if (const auto nearest = waypoints_.nearest(objective.at))
            lanes_.emplace_back(*nearest, length(waypoints_.plan().waypoints[*nearest] - objective.at));
    }
    while (navigators_.size() < match.seats().size()) navigators_.emplace_back(waypoints_);
    browsed_spot_ = random_.below(static_cast<int>(shop.spots.size()));
}

session::Decision Shopper::decide(const session::Match& any_match) {
    const Match& match = Match::of(any_match);
    const Cart& cart = match.state().carts[seat_];
    if (cart.is_shopping()) {
        navigate(match.state());
        take_stock(match.race().shop, match.state());
        // It first looks when it has distances for every cart.
        const bool has_looked = match.tick() > rival_sweep + 1 && manage(match);
        if (has_looked || match.tick() % route_interval == 0) plan_route(match.race().shop, cart);
    }
    Senses senses{*this, match, cart};
    return machine_.decide(Senses::chart(), senses);
}

void Shopper::navigate(const State& state) {
    const auto waypoints = static_cast<int>(waypoints_.plan().waypoints.size());
    for (int seat = 0; seat < std::ssize(state.carts); ++seat) {
        if (seat != seat_ && (outlook_ == Outlook::beeline || !state.carts[seat].is_shopping())) continue;
        navigators_[seat].advance(in_pixels(state.carts[seat].at),
                                  waypoints / (seat == seat_ ? own_sweep : rival_sweep) + 1);
    }
}

void Shopper::take_stock(const Shop& shop, const State& state) {
    static_assert(sizeof(Ware) == 1);
    if (std::memcmp(stock_.data(), state.stock.data(), stock_.size()) == 0) return;
    for (std::size_t spot = 0; spot < stock_.size(); ++spot) {
        const Ware ware = state.stock[spot];
        if (std::exchange(stock_[spot], ware) == ware) continue;
        objectives_.remove(spot);
        if (ware != Ware::none) objectives_.put(objective_of(shop, spot, ware));
    }
}

Tick Shopper::fuel_to_spare(const Cart& cart) const {
    std::optional<std::int32_t> nearest;
    for (const auto& [waypoint, rest] : lanes_) {
        if (const auto distance = navigator().distance(waypoint))
            nearest = std::min(nearest.value_or(INT32_MAX), *distance + rest);
    }
    // It may have been driving away from the lanes since the sweep began.
    const std::int32_t since = length(in_pixels(cart.at) - navigator().origin().value_or(in_pixels(cart.at)));
    return cart.fuel / driving_burn - turning_round - (nearest.value_or(0) + since) * pixel / cruising_speed;
}

bool Shopper::manage(const Match& match) {
    const std::vector<Cart>& carts = match.state().carts;
    const auto mover_of = [&](int seat) {
        const Cart& cart = carts[seat];
        return mind::Mover{in_pixels(cart.at), cart.heading,
                           cart.forward_speed() * 100 / match.race().character(seat).top_speed,
                           &navigators_[seat]};
    };
    const std::array gauges{fuel_to_spare(carts[seat_])};
    mind::Situation now{.tick = match.tick(), .self = mover_of(seat_), .gauges = gauges};
    constexpr std::array power_ups{static_cast<std::int32_t>(Ware::bomb),
                                   static_cast<std::int32_t>(Ware::boost)};
    if (carts[seat_].held != Ware::none) now.unwanted_kinds = power_ups;

    const auto is_rival = [&](int seat) {
        return outlook_ == Outlook::full && seat != seat_ && carts[seat].is_shopping();
    };
    rivals_.clear();
    for (int seat = 0; seat < std::ssize(carts); ++seat) {
        if (is_rival(seat)) rivals_.push_back(mover_of(seat));
    }
    now.rivals = rivals_;
    const bool is_low =
        manager_.overridden_by() || gauges[0] <= manager_.personality().overrides[0].threshold;
    if (outlook_ == Outlook::beeline && !is_low) now.self.ways = nullptr;

    if (!manager_.update(objectives_, now)) return false;
    rival_seats_.clear();
    for (int seat = 0; seat < std::ssize(carts); ++seat) {
        if (is_rival(seat)) rival_seats_.push_back(seat);
    }
    return true;
}

void Shopper::plan_route(const Shop& shop, const Cart& cart) {
    const mind::Objective* choice = manager_.choice();
    if (browsed_spot_ >= shop.spots.size() || is_within(shop.spots[browsed_spot_].at, cart.at, 3 * tile))
        browsed_spot_ = random_.below(static_cast<int>(shop.spots.size()));
    navigator().route(in_pixels(cart.at),
                      choice != nullptr ? choice->at : in_pixels(shop.spots[browsed_spot_].at), route_);
}

std::string_view Shopper::doing() const {
    const auto states = Senses::chart().states;
    return states[static_cast<std::size_t>(machine_.state()) % states.size()].name;
}

std::optional<int> Shopper::seat_of_rival(std::int32_t rival) const {
    if (rival < 0 || rival >= std::ssize(rival_seats_) || rival_seats_[rival] >= navigators_.size())
        return std::nullopt;
    return rival_seats_[rival];
}

void Shopper::transfer(Archive& archive) {
    for (WaypointNavigator& navigator : navigators_) archive("navigator", navigator);
    archive("manager", manager_, "driver", driver_, "machine", machine_, "route", route_, "rival_seats",
            rival_seats_, "browsed_spot", browsed_spot_, "random", random_);
    if (!archive.is_loading()) return;
    for (Vec2& corner : route_) corner = Bounds{{}, waypoints_.plan().size}.clamped(corner);
}

}  // namespace foothold::carts
