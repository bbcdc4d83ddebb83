#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include <foothold/random.hpp>
#include "crowd/game.hpp"
#include "harness.hpp"
#include "peers/boost_routes.hpp"

namespace foothold::bench {
namespace {

constexpr int peer_period = 15;  ///< Ticks between one agent's searches.
constexpr int timed_errands = 600;
constexpr int compared_errands = 50;
constexpr int sampled_trips = 300;
constexpr double nearly_whole = 0.9;  ///< Of a tick's budget.

/// Boost.Graph's A* over the moves that agents of the default caution take.
class Peer {
public:
    explicit Peer(const std::vector<MoveInfo>& moves) {
        // Numbered in reading order, which keeps neighbours together in memory.
        std::map<std::pair<float, float>, NodeId> nodes;
        const auto node_at = [&](const Place& place) -> NodeId& {
            return nodes[{place.feet.y, place.feet.x}];
        };
        for (const MoveInfo& move : moves) node_at(move.from) = node_at(move.to) = 0;
        for (auto& [place, node] : nodes) {
            node = places_.size();
            places_.push_back({place.second, place.first});
            bound_.add_node(places_.back());
        }
        std::vector<Link> links;
        for (const MoveInfo& move : moves) {
            if (move.slack >= default_caution)
                links.push_back({node_at(move.from), node_at(move.to), static_cast<Cost>(move.ticks)});
        }
        std::ranges::stable_sort(links, {}, &Link::from);
        for (const Link& link : links) bound_.allow(link.from, {link.to, link.cost});
        routes_.emplace(places_.size(), links, bound_);
        moves_ = links.size();
    }

    [[nodiscard]] NodeId nearest(Point feet) const {
        const auto distance = [&](Point place) {
            return std::abs(place.x - feet.x) + 2 * std::abs(place.y - feet.y);
        };
        return std::ranges::min_element(places_, {}, distance) - places_.begin();
    }
    [[nodiscard]] Point place(NodeId node) const { return places_[node]; }
    [[nodiscard]] std::string size() const {
        return fmt::format("{} footholds and {} moves", places_.size(), moves_);
    }
    Cost cost(NodeId from, NodeId to) { return routes_->route(from, to); }

private:
    std::vector<Point> places_;
    std::size_t moves_ = 0;
    SpeedBound bound_;
    std::optional<BoostRoutes> routes_;
};

/// The mean time of a search. Those that find no route would flood the map, so they are left out.
double seconds_a_search(Peer& peer, const Pilot& pilot, std::span<const Errand> errands) {
    std::vector<std::pair<NodeId, NodeId>> searches;
    for (std::size_t i = 0; i < timed_errands; ++i) {
        const Errand& errand = errands[i * errands.size() / timed_errands];
        const NodeId from = peer.nearest(errand.from);
        const NodeId to = peer.nearest(errand.target);
        const Cost cost = peer.cost(from, to);
        if (cost != no_cost) searches.emplace_back(from, to);
        if (i % (timed_errands / compared_errands) != 0) continue;
        const std::optional<int> ours = pilot.route_cost(peer.place(from), peer.place(to));
        require_same_answers((ours ? static_cast<Cost>(*ours) : no_cost) == cost, "a route's cost");
    }
    require_same_answers(searches.size() > timed_errands * 9 / 10, "the level is not well connected");
    const auto search_all = [&] {
        for (const auto& [from, to] : searches) peer.cost(from, to);
    };
    return std::min(seconds_of(search_all), seconds_of(search_all)) / searches.size();
}

/// The ticks of the peer's routes that agents put behind them, for each tick that they took.
double pace_of(Peer& peer, std::span<const Trip> trips) {
    Random random(4);
    double gained = 0;
    double taken = 0;
    for (int count = 0; count < sampled_trips; ++count) {
        const Trip& trip = trips[random.below(static_cast<int>(trips.size()))];
        const NodeId target = peer.nearest(trip.target);
        const Cost before = peer.cost(peer.nearest(trip.from), target);
        const Cost after = peer.cost(peer.nearest(trip.reached), target);
        if (before == no_cost || after == no_cost) continue;
        gained += static_cast<double>(before) - after;
        taken += trip.ticks;
    }
    return gained / taken;
}

double quantile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    return values[static_cast<std::size_t>(std::ceil(share * values.size())) - 1];
}

Row budget_row(const std::string& name, const Played& played) {
    double fullest = 0;
    int over = 0;
    for (const std::vector<TickCost>* costs : {&played.warm_up, &played.costs}) {
        for (const TickCost& cost : *costs) {
            fullest = std::max(fullest, static_cast<double>(cost.work) / cost.budget);
            over += static_cast<int>(cost.work > cost.budget);
        }
    }
    return {.name = name + ": fullest tick",
            .peer = "its work budget",
            .target = 1,
            .work = fmt::format("{} of {} ticks over {} units", over,
                                played.warm_up.size() + played.costs.size(), played.costs.back().budget),
            .untimed_ratio = 1 / fullest};
}

Row spike_row(const std::string& name, const Played& played) {
    std::vector<double> all;
    std::vector<double> full;
    for (const std::vector<TickCost>* costs : {&played.warm_up, &played.costs}) {
        for (const TickCost& cost : *costs) {
            all.push_back(cost.seconds);
            if (cost.work >= nearly_whole * cost.budget) full.push_back(cost.seconds);
        }
    }
    // If no tick is full, the median of all is the stricter measure.
    const double typical = quantile(full.empty() ? all : full, 0.5);
    return {name + ": 99.9th-percentile tick",
            "twice a full tick",
            1,
            {quantile(all, 0.999), 2 * typical},
            fmt::format("{} of {} ticks are full; the median of all takes {:.3f} ms, and the worst {:.3f}",
                        full.size(), all.size(), quantile(all, 0.5) * 1e3, quantile(all, 1) * 1e3)};
}

Row allocation_row(const std::string& name, const Played& played) {
    std::int64_t total = 0;
    for (const TickCost& cost : played.costs) total += cost.allocations;
    const auto clean = std::ranges::count(played.costs, 0, &TickCost::allocations);
    return {.name = name + ": ticks that allocate nothing",
            .peer = "all steady ticks",
            .target = 1,
            .work = fmt::format("{} allocations in {} of {} ticks", total, std::ssize(played.costs) - clean,
                                played.costs.size()),
            .untimed_ratio = static_cast<double>(clean) / played.costs.size()};
}

/// Keeps each tick's lesser time.
void take_least_times(std::span<TickCost> least, std::span<const TickCost> again) {
    for (std::size_t tick = 0; tick < least.size(); ++tick) {
        require_same_answers(least[tick].work == again[tick].work, "two runs of one game");
        least[tick].seconds = std::min(least[tick].seconds, again[tick].seconds);
    }
}

struct Trial {
    std::string name;
    Setting setting;
    int runs = 2;
    double target = 0;
    decltype(&cpp_pilot) make_pilot = cpp_pilot;
};

Rows rows_of(const Trial& trial) {
    static const Level level = crowd_level();
    static const std::vector<std::byte> map = prepared_map(level);
    std::unique_ptr<Pilot> pilot = trial.make_pilot(level, map, trial.setting.agents);
    Played played = play(*pilot, level, trial.setting);
    for (int run = 1; run < trial.runs; ++run) {
        pilot = trial.make_pilot(level, map, trial.setting.agents);
        const Played again = play(*pilot, level, trial.setting);
        take_least_times(played.warm_up, again.warm_up);
        take_least_times(played.costs, again.costs);
    }
    Times times;
    for (const TickCost& cost : played.costs) times.ours += cost.seconds;

    Peer peer(pilot->settled_moves());
    const double search = seconds_a_search(peer, *pilot, played.errands);
    const double pace = pace_of(peer, played.trips);
    // Agents that keep to the peer's routes would have got as far in less time, and so with fewer searches.
    times.peer =
        search * trial.setting.agents * trial.setting.ticks / peer_period * std::clamp(pace, 0.0, 1.0);
    return {
        {trial.name, "Boost.Graph A* every 15 ticks", trial.target, times,
         fmt::format("{} ticks: {} arrivals, {} refusals, {} respawns; pace {:.2f}; {:.0f} µs a search of {}",
                     trial.setting.ticks, played.arrivals, played.refusals, played.respawns, pace,
                     search * 1e6, peer.size())},
        budget_row(trial.name, played),
        spike_row(trial.name, played),
        allocation_row(trial.name, played)};
}

}  // namespace

std::vector<Part> crowd_parts() {
    const auto part = [](std::string_view name, const Trial& trial) {
        return Part{name, [trial] { return rows_of(trial); }};
    };
    return {
        part("1000", {.name = "1,000 agents", .setting = {1000, 2000}, .runs = 3, .target = 20}),
        part("10", {.name = "10 agents", .setting = {10, 700}}),
        part("10000", {.name = "10,000 agents", .setting = {10'000, 300}, .runs = 1}),
        part("c", {.name = "1,000 through C", .setting = {1000, 700}, .make_pilot = c_pilot}),
        part("apart", {.name = "1,000 with own targets", .setting = {1000, 700, false}}),
    };
}

}  // namespace foothold::bench
