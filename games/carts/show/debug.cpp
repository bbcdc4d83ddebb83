#include "carts/show/debug.hpp"

#include <fmt/format.h>

#include <foothold/kit/draw.hpp>
#include <numeric>

#include "carts/agents/shopper.hpp"
#include "carts/agents/wants.hpp"

namespace foothold::carts {
namespace {

using scene::Figures;
using scene::Line;

constexpr scene::Colour tree_ink{70, 190, 255};
constexpr scene::Colour reached_ink{255, 130, 220};

const Shopper* shopper_in(std::size_t seat, const session::Viewpoint& viewpoint) {
    return seat < viewpoint.agents.size() ? dynamic_cast<const Shopper*>(viewpoint.agents[seat].get())
                                          : nullptr;
}

void draw_disc(Figures& figures, Point at, float radius, scene::Colour ink, float outline = 0) {
    figures.emplace_back(
        scene::RoundedBox{scene::centred_on(at, 2 * radius, 2 * radius), radius, ink, outline});
}

/// The last finished sweep as a tree from its origin, and the waypoints that the next has come to.
void draw_sweep(Figures& figures, const Shot& shot, std::span<const Vec2> places,
                const WaypointNavigator& navigator) {
    for (WaypointId id = 0; id < places.size(); ++id) {
        if (navigator.distance(id)) {
            const Vec2 from = navigator.previous(id) ? places[*navigator.previous(id)] : *navigator.origin();
            figures.emplace_back(
                Line{{shot.of_pixels(from), shot.of_pixels(places[id])}, 1.5F, tree_ink.faded(0.7F)});
        }
        if (navigator.has_reached(id)) draw_disc(figures, shot.of_pixels(places[id]), 6, reached_ink, 2);
    }
}

void draw_candidates(Figures& figures, const Shot& shot, const mind::Manager& manager) {
    for (const mind::Candidate& candidate : manager.candidates()) {
        const bool is_choice = &candidate.objective == manager.choice();
        const Point at = shot.of_pixels(candidate.objective.at);
        const scene::Colour ink = is_choice               ? colour::green
                                  : candidate.chance < 50 ? colour::red
                                                          : colour::white;
        draw_disc(figures, at, 11 * shot.view.zoom, ink, is_choice ? 4 : 1.5F);
        if (manager.overridden_by() && !is_choice) continue;
        const std::string text =
            fmt::format("{:g} / {}{}", candidate.benefit / 100.0, candidate.cost,
                        candidate.chance == 100 ? "" : fmt::format("  {}%", candidate.chance));
        const scene::Font font{12, is_choice};
        const Box label =
            scene::centred_on({at.x, at.y - 11 * shot.view.zoom - 10}, scene::width_of(text, font) + 8, 16);
        figures.emplace_back(scene::RoundedBox{label, 4, colour::night.faded(0.85F)});
        figures.emplace_back(scene::Text{{label.x + 4, label.y + 8}, text, font, ink});
    }
}

session::Readout manager_readout(const Race& race, const Shopper& shopper) {
    const mind::Manager& manager = shopper.manager();
    session::Readout readout{.title = "Manager", .text = "Nothing in view is worth going for."};
    if (manager.choice() == nullptr) return readout;
    readout.text = manager.overridden_by()
                       ? "Fuel is low, which overrides all else. It makes for the cheapest lane."
                       : fmt::format(
                             "The {} has the best benefit over cost{}. Cost is path times factor, and chance "
                             "allows for rivals.",
                             name_of_kind(manager.choice()->kind),
                             manager.candidates()[0].was_chosen
                                 ? fmt::format(", with {}% for commitment", manager.personality().commitment)
                                 : "");
    readout.rows.push_back({"", "Benefit", "Path", "Factor", "Cost", "Chance"});
    readout.marked_row = 1;
    for (const mind::Candidate& candidate : manager.candidates()) {
        const std::optional<int> rival = shopper.seat_of_rival(candidate.rival);
        readout.rows.push_back(
            {std::string(name_of_kind(candidate.objective.kind)),
             fmt::format("{:g}", candidate.benefit / 100.0), fmt::format("{}", candidate.distance),
             fmt::format("{:.2f}", candidate.factor / 100.0), fmt::format("{}", candidate.cost),
             fmt::format("{}% {}", candidate.chance, rival ? name_of(race.cast[*rival]) : "")});
    }
    return readout;
}

}  // namespace

std::vector<session::Switch> debug_switches() {
    return {{"Waypoints"},     {"Links and walls", false}, {"Dijkstra's sweep"},
            {"Field of view"}, {"Benefit / cost"},         {"Route"},
            {"Whole shop"}};
}

bool is_on(const session::Viewpoint& viewpoint, Overlay overlay) {
    return viewpoint.is_debugging && (viewpoint.switches >> static_cast<unsigned>(overlay) & 1U) != 0;
}

std::vector<std::size_t> subject_seats(const State& state, const session::Viewpoint& viewpoint) {
    std::vector<std::size_t> seats(state.carts.size());
    std::iota(seats.begin(), seats.end(), 0);
    std::stable_partition(seats.begin(), seats.end(),
                          [&](std::size_t seat) { return shopper_in(seat, viewpoint) != nullptr; });
    return seats;
}

void draw_mind(Figures& figures, const Shot& shot, const WaypointGraph& graph,
               const session::Viewpoint& viewpoint) {
    const WaypointPlan& plan = graph.plan();
    const auto draw_line = [&](Vec2 from, Vec2 to, scene::Colour ink) {
        figures.emplace_back(Line{{shot.of_pixels(from), shot.of_pixels(to)}, 1, ink});
    };
    if (is_on(viewpoint, Overlay::links)) {
        for (const WaypointLink& link : plan.links)
            draw_line(plan.waypoints[link.from], plan.waypoints[link.to], colour::white.faded(0.25F));
        for (const Segment& wall : plan.walls) draw_line(wall.from, wall.to, colour::gold);
    }
    if (is_on(viewpoint, Overlay::waypoints)) {
        for (const Vec2 place : plan.waypoints) draw_disc(figures, shot.of_pixels(place), 3, tree_ink);
    }
    const Shopper* shopper = shopper_in(shot.seat, viewpoint);
    const Cart& cart = shot.state.carts[shot.seat];
    if (shopper == nullptr || !cart.is_shopping()) return;
    if (is_on(viewpoint, Overlay::sweep)) draw_sweep(figures, shot, plan.waypoints, shopper->navigator());
    if (is_on(viewpoint, Overlay::view)) {
        const Vec2 half = shopper->manager().options().view;
        const Box view =
            scene::centred_on(shot.of(cart.at), 2 * half.x * shot.view.zoom, 2 * half.y * shot.view.zoom);
        figures.emplace_back(scene::RoundedBox{view, 4, colour::gold, 2});
    }
    if (is_on(viewpoint, Overlay::route)) {
        Line route{{shot.of(cart.at)}, 4, colour::green};
        for (const Vec2 corner : shopper->route()) route.points.push_back(shot.of_pixels(corner));
        figures.emplace_back(std::move(route));
    }
    if (is_on(viewpoint, Overlay::candidates)) draw_candidates(figures, shot, shopper->manager());
}

std::vector<session::Readout> readouts_of(const Match& match, std::size_t seat,
                                          const session::Viewpoint& viewpoint) {
    const Cart& cart = match.state().carts[seat];
    const auto in_seconds = [](Tick ticks) { return fmt::format("{:.1f} s", 1.0 * ticks / second); };
    session::Readout own{.title = name_of(match.race().cast[seat]),
                         .rows = {{"Haul", fmt::format("${} in {} items", cart.haul, cart.items)},
                                  {"Speed", fmt::format("{} px/s", cart.forward_speed() * second / pixel)},
                                  {"Fuel", in_seconds(cart.fuel / driving_burn)}}};
    const Shopper* shopper = shopper_in(seat, viewpoint);
    if (shopper == nullptr) {
        own.text = "No bot here drives this cart, so there is no mind to show.";
        return {own};
    }
    own.rows.push_back(
        {"To spare", fmt::format("{}; leaves at {}", in_seconds(shopper->fuel_to_spare(cart)),
                                 in_seconds(shopper->manager().personality().overrides[0].threshold))});
    own.rows.push_back({"State", std::string(shopper->doing())});
    const session::Readout navigator{
        .title = "Navigator",
        .rows = {{"Sweep", fmt::format("{} of {} waypoints", shopper->navigator().expanded(),
                                       match.waypoints().plan().waypoints.size())},
                 {"Route", fmt::format("{} legs", shopper->route().size())}}};
    return {own, navigator, manager_readout(match.race(), *shopper)};
}

}  // namespace foothold::carts
