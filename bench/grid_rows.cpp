#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <foothold/grid.hpp>
#include <foothold/random.hpp>
#include <stdexcept>

#include "formats/moving_ai/moving_ai.hpp"
#include "harness.hpp"
#include "peers/boost_routes.hpp"

namespace foothold::bench {
namespace {

using formats::GridMap;
using formats::Ground;
using formats::Scenario;

constexpr std::size_t most_routes_a_map = 400;
constexpr int edits_a_map = 2000;
constexpr int rounds = 2;
constexpr const char* peer_name = "Boost.Graph A*";

struct Course {
    std::string name;
    GridMap map;
    std::vector<Scenario> scenarios;
};

struct Figures {
    Times after_edit;
    Times settled;
    bool allocates = false;  ///< Once warm.
};

template <class T>
T value_of(formats::Result<T> result) {
    if (!result) throw std::runtime_error(result.error().message());
    return *std::move(result);
}

/// Scenario files are in order of length, so an even spread of them is a fair sample.
Course course_in(const std::filesystem::path& file) {
    Course course{file.stem().string(),
                  value_of(formats::read_source(file).and_then(formats::parse_grid_map))};
    const formats::Source source = value_of(formats::read_source(file.string() + ".scen"));
    const std::vector<Scenario> all = value_of(formats::parse_scenarios(source, course.map)).list;
    const std::size_t count = std::min(all.size(), most_routes_a_map);
    for (std::size_t i = 0; i < count; ++i)
        course.scenarios.push_back(all[(2 * i + 1) * all.size() / (2 * count)]);
    return course;
}

std::vector<Course> courses_in(const std::filesystem::path& folder) {
    std::vector<Course> courses;
    std::error_code absent;
    for (const auto& entry : std::filesystem::directory_iterator(folder, absent)) {
        if (entry.path().extension() == ".map") courses.push_back(course_in(entry.path()));
    }
    std::ranges::sort(courses, {}, &Course::name);
    return courses;
}

Grid grid_of(const GridMap& map) {
    return Grid::create(map.width, map.height, map.blocked_for(Ground::land)).value();
}

/// Blocks of up to `block` cells a side, over about a quarter of the map.
Course generated_course(int side, int block) {
    Course course{fmt::format("generated {0}x{0}, blocks to {1}", side, block),
                  {side, side, std::vector(side * side, Ground::land)}};
    Random random(side + block);
    for (int count = side * side / ((block + 1) * (block + 1)); count > 0; --count) {
        const Cell size{random.between(1, block), random.between(1, block)};
        const Cell corner{random.between(0, side - size.x), random.between(0, side - size.y)};
        for (int y = corner.y; y < corner.y + size.y; ++y)
            std::fill_n(&course.map.cells[y * side + corner.x], size.x, Ground::none);
    }
    const Grid grid = grid_of(course.map);
    GridSearch search(grid);
    while (course.scenarios.size() < most_routes_a_map) {
        const Scenario scenario{{random.below(side), random.below(side)},
                                {random.below(side), random.below(side)}};
        if (search.find(scenario.from, scenario.goal) == PathStatus::found)
            course.scenarios.push_back(scenario);
    }
    return course;
}

/// The peer's graph has a node for each open cell, and no others.
class PeerGrid {
public:
    explicit PeerGrid(const GridMap& map) : width_(map.width), nodes_(map.cells.size(), no_node) {
        const auto is_open = [&](Cell cell) { return map.contains(cell) && map.at(cell) == Ground::land; };
        for (int y = 0; y < map.height; ++y) {
            for (int x = 0; x < map.width; ++x) {
                if (!is_open({x, y})) continue;
                nodes_[y * width_ + x] = static_cast<NodeId>(bound_.places.size());
                bound_.places.push_back({x, y});
            }
        }
        std::vector<Link> links;
        for (const Cell from : bound_.places) {
            for (int y = from.y - 1; y <= from.y + 1; ++y) {
                for (int x = from.x - 1; x <= from.x + 1; ++x) {
                    if (Cell{x, y} == from || !is_open({x, y}) || !is_open({x, from.y}) ||
                        !is_open({from.x, y}))
                        continue;
                    const NodeId to = node_at({x, y});
                    links.push_back({node_at(from), to, bound_.least_cost(node_at(from), to)});
                }
            }
        }
        routes_.emplace(static_cast<NodeId>(bound_.places.size()), links, bound_);
    }

    Cost route(const Scenario& scenario) {
        return routes_->route(node_at(scenario.from), node_at(scenario.goal));
    }

private:
    [[nodiscard]] NodeId node_at(Cell cell) const { return nodes_[cell.y * width_ + cell.x]; }

    int width_;
    std::vector<NodeId> nodes_;
    OctileBound bound_;
    std::optional<BoostRoutes> routes_;
};

/// Flips random cells and flips them back, half of them walls and half open. Gives the seconds for one flip.
double edit(Grid& grid) {
    Random random(1);
    std::vector<Cell> cells;
    while (cells.size() < edits_a_map / 2) {
        const Cell cell{random.below(grid.width()), random.below(grid.height())};
        // Only walls that can be walked up to, since opening a cell deep in the rock costs next to nothing.
        const bool is_open_beside =
            !grid.is_blocked({cell.x + 1, cell.y}) || !grid.is_blocked({cell.x - 1, cell.y});
        if (is_open_beside && grid.is_blocked(cell) == (cells.size() % 2 == 0)) cells.push_back(cell);
    }
    const auto flip_twice = [&](Cell cell) {
        for (int flip = 0; flip < 2; ++flip) grid.set_blocked(cell, !grid.is_blocked(cell));
    };
    return seconds_of([&] { std::ranges::for_each(cells, flip_twice); }) / edits_a_map;
}

Cost cost_by(GridSearch& search, const Scenario& scenario) {
    if (search.find(scenario.from, scenario.goal) != PathStatus::found) return no_cost;
    return OctileBound::cost_of(search.length().straight, search.length().diagonal);
}

/// The two grids and the peer take turns, so each finds the caches as another left them.
Figures measure(const Course& course, Rows& rows) {
    Grid edited = grid_of(course.map);
    const double edit_seconds = edit(edited);
    Grid settled = grid_of(course.map);
    edit(settled);
    const double settle_seconds = seconds_of([&] { settled.settle(); });
    PeerGrid peer(course.map);

    std::array searches{GridSearch(edited), GridSearch(settled)};
    const auto answer = [&](std::size_t side, const Scenario& scenario) {
        return side < searches.size() ? cost_by(searches[side], scenario) : peer.route(scenario);
    };
    std::array<std::vector<Cost>, 3> costs;
    std::array<double, 3> best{INFINITY, INFINITY, INFINITY};
    bool allocates = false;
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t side = 0; side < costs.size(); ++side) {
            costs[side].resize(course.scenarios.size());
            const auto answer_all = [&] {
                const std::int64_t before = allocations();
                std::ranges::transform(course.scenarios, costs[side].begin(), std::bind_front(answer, side));
                if (round > 0 && side < searches.size() && allocations() != before) allocates = true;
            };
            best[side] = std::min(best[side], seconds_of(std::cref(answer_all)));
        }
        require_same_answers(costs[0] == costs[2] && costs[1] == costs[2],
                             "a path's length on " + course.name);
    }

    const Figures figures{{best[0], best[2]}, {best[1], best[2]}, allocates};
    const auto work = [&](const Grid& grid, std::string_view upkeep) {
        return fmt::format("{} paths; {}; {:.2f} MB", course.scenarios.size(), upkeep,
                           grid.memory_bytes() / 1e6);
    };
    rows.push_back({course.name + ", just after an edit", peer_name, 0, figures.after_edit,
                    work(edited, fmt::format("an edit takes {:.1f} us", edit_seconds * 1e6))});
    rows.push_back({course.name + ", once settled", peer_name, 0, figures.settled,
                    work(settled, fmt::format("settling takes {:.1f} ms", settle_seconds * 1e3))});
    return figures;
}

Times geometric_mean(std::span<const Figures> all, Times Figures::*part) {
    Times logarithms;
    for (const Figures& one : all) logarithms += {std::log((one.*part).ours), std::log((one.*part).peer)};
    return {std::exp(logarithms.ours / all.size()), std::exp(logarithms.peer / all.size())};
}

}  // namespace

Rows grid_rows() {
    const auto folder = std::filesystem::path(FOOTHOLD_SOURCE_DIR).parent_path() / "shared" / "movingai";
    std::vector<Course> courses = courses_in(folder);
    const bool are_published = !courses.empty();
    if (!are_published) {
        fmt::print(stderr,
                   "There are no maps in {}, so generated ones are timed. The targets are not for these.\n",
                   folder.string());
        courses = {generated_course(64, 8), generated_course(256, 2), generated_course(512, 32)};
    }
    Rows rows;
    std::vector<Figures> figures;
    figures.reserve(courses.size());
    for (const Course& course : courses) figures.push_back(measure(course, rows));
    const std::string work = fmt::format("geometric mean over {} {} maps", courses.size(),
                                         are_published ? "Moving AI" : "generated");
    rows.insert(rows.begin(), {{"grid paths just after an edit", peer_name, are_published ? 75.0 : 0,
                                geometric_mean(figures, &Figures::after_edit), work},
                               {"grid paths once settled", peer_name, are_published ? 235.0 : 0,
                                geometric_mean(figures, &Figures::settled), work}});
    const auto quiet = static_cast<double>(std::ranges::count(figures, false, &Figures::allocates));
    rows.push_back({"grid searches that do not allocate",
                    "none",
                    1,
                    {},
                    "the share of maps, once warm",
                    quiet / figures.size()});
    return rows;
}

}  // namespace foothold::bench
