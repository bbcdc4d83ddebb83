#include <fmt/format.h>

#include <foothold/random.hpp>
#include "harness.hpp"
#include "nav/move_graph.hpp"
#include "nav/search/route_search.hpp"
#include "peers/boost_routes.hpp"
#include "peers/lemon_distances.hpp"
#include "support/bodies.hpp"
#include "support/maps.hpp"

namespace foothold::bench {
namespace {

constexpr int map_count = 8;
constexpr int map_side = 256;
constexpr int routes_a_map = 100;
constexpr int sources_a_map = 30;
constexpr int edited_footholds = 20;

struct Query {
    NodeId from = no_node;
    NodeId to = no_node;
};

/// Takes the first move away from a few footholds, as a new block would.
void edit(RouteMap& map, Random& random) {
    for (int count = 0; count < edited_footholds; ++count) {
        const NodeId node = random.below(static_cast<int>(map.graph().size()));
        const std::span<const Arc> arcs = map.graph().forwards().arcs(node);
        if (!arcs.empty()) map.replace_arcs(node, std::vector(arcs.begin() + 1, arcs.end()));
    }
}

std::vector<Link> links_of(const Adjacency& adjacency) {
    std::vector<Link> links;
    for (NodeId from = 0; from < adjacency.size(); ++from) {
        for (const Arc& arc : adjacency.arcs(from)) links.push_back({from, arc.to, arc.cost});
    }
    return links;
}

/// Only pairs with a route, since landmarks refuse most others at once, which would flatter them.
std::vector<Query> random_queries(const RouteMap& map, Random& random) {
    std::vector<Query> queries;
    RouteSearch search(map);
    const auto any_node = [&] { return random.below(static_cast<int>(map.graph().size())); };
    while (queries.size() < routes_a_map) {
        const NodeId from = any_node();
        const NodeId to = any_node();
        search.start(from, to);
        if (search.advance() == SearchStatus::found) queries.push_back({from, to});
    }
    return queries;
}

Times race_routes(const RouteMap& map, BoostRoutes& boost, std::span<const Query> queries) {
    RouteSearch search(map);
    const auto ours = [&](Query query) {
        search.start(query.from, query.to);
        return search.advance() == SearchStatus::found ? search.cost() : no_cost;
    };
    const auto peer = [&](Query query) { return boost.route(query.from, query.to); };
    for (const Query query : queries) require_same_answers(ours(query) == peer(query), "a route's cost");
    return race([&] { std::ranges::for_each(queries, ours); }, [&] { std::ranges::for_each(queries, peer); });
}

Times race_one_to_all(const Adjacency& arcs, std::span<const Query> queries) {
    GraphSearch search;
    LemonDistances lemon(arcs.size(), links_of(arcs));
    const auto ours = [&](Query query) {
        search.restart(arcs.size());
        search.add_source(query.from);
        search.advance(arcs);
    };
    const auto peer = [&](Query query) { lemon.run(query.from); };
    for (const Query query : queries) {
        ours(query);
        peer(query);
        for (NodeId node = 0; node < arcs.size(); ++node)
            require_same_answers(search.cost_to(node) == lemon.cost_to(node), "a distance");
    }
    return race([&] { std::ranges::for_each(queries, ours); }, [&] { std::ranges::for_each(queries, peer); });
}

}  // namespace

Rows search_rows() {
    Times after_edit;
    Times settled;
    Times one_to_all;
    std::size_t footholds = 0;
    for (int seed = 0; seed < map_count; ++seed) {
        const Level level = test::level_of(test::random_map(seed, map_side, map_side));
        const Body body(test::reference_body(), level);
        MoveGraph moves(body);
        moves.seed(level.course.start);
        moves.explore(INT64_MAX);
        footholds += moves.size();

        Random random(seed);
        RouteMap map(moves.adjacency(), moves.places());
        map.settle();
        const std::vector<Query> queries = random_queries(map, random);
        edit(map, random);
        const Adjacency& arcs = map.graph().forwards();
        BoostRoutes boost(arcs.size(), links_of(arcs), map.speed_bound());
        after_edit += race_routes(map, boost, queries);
        map.settle();
        settled += race_routes(map, boost, queries);
        one_to_all += race_one_to_all(arcs, std::span(queries).first(sources_a_map));
    }

    const auto work = [&](int count, std::string_view what) {
        return fmt::format("{} {} on {} move graphs of {} footholds on average", count * map_count, what,
                           map_count, footholds / map_count);
    };
    return {{"routes just after an edit", "Boost.Graph A*", 3, after_edit, work(routes_a_map, "routes")},
            {"routes once settled", "Boost.Graph A*", 12, settled, work(routes_a_map, "routes")},
            {"one-to-all", "LEMON Dijkstra", 2, one_to_all, work(sources_a_map, "searches")}};
}

}  // namespace foothold::bench
