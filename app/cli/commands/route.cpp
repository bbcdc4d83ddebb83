#include <fmt/format.h>
#include <oneapi/tbb/enumerable_thread_specific.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <foothold/grid.hpp>
#include <iostream>
#include <nlohmann/json.hpp>

#include "cli/commands/commands.hpp"
#include "cli/print/terminal.hpp"
#include "core/words.hpp"
#include "formats/moving_ai/moving_ai.hpp"
#include "level/cell_names.hpp"

namespace foothold::cli {
namespace {

using formats::GridMap;
using formats::Ground;
using formats::Scenario;
using Json = nlohmann::ordered_json;

struct Answer {
    PathStatus status = PathStatus::unreachable;
    GridLength length;

    [[nodiscard]] bool is_found() const { return status == PathStatus::found; }
    [[nodiscard]] Json json() const { return is_found() ? Json(length.value()) : Json(); }
};

Grid grid_of(const GridMap& map, Ground ground) {
    return Grid::create(map.width, map.height, map.blocked_for(ground)).value();
}

/// The answer, where the ground at the two ends gives it without a search.
std::optional<Answer> refusal(const GridMap& map, Cell from, Cell goal) {
    if (map.at(from) == Ground::none) return Answer{PathStatus::start_blocked};
    if (map.at(goal) == Ground::none) return Answer{PathStatus::goal_blocked};
    if (map.at(from) != map.at(goal)) return Answer{PathStatus::unreachable};
    return std::nullopt;
}

/// Answers the scenarios at these indices. A sample of them shows whether settling the grid would pay.
void answer_on(Grid grid, std::span<const Scenario> scenarios, std::span<const std::size_t> indices,
               std::span<Answer> answers) {
    constexpr std::size_t one_in = 64;
    constexpr std::int64_t work_saved_a_node = 2;
    std::atomic<std::int64_t> expanded = 0;
    tbb::enumerable_thread_specific<GridSearch> searches([&] { return GridSearch(grid); });
    const auto answer_each = [&](bool of_sample) {
        tbb::parallel_for(tbb::blocked_range<std::size_t>(0, indices.size()), [&](const auto& range) {
            GridSearch& search = searches.local();
            for (std::size_t i = range.begin(); i < range.end(); ++i) {
                if ((i % one_in == std::min(one_in, indices.size()) / 2) != of_sample) continue;
                const Scenario& scenario = scenarios[indices[i]];
                answers[indices[i]] = {search.find(scenario.from, scenario.goal), search.length()};
                if (of_sample) expanded += search.expanded();
            }
        });
    };
    answer_each(true);
    const std::int64_t nodes_left =
        expanded * static_cast<std::int64_t>(std::min(one_in, indices.size()) - 1);
    if (nodes_left * work_saved_a_node / tbb::this_task_arena::max_concurrency() > grid.work_to_settle())
        grid.settle();
    answer_each(false);
}

std::vector<Answer> answers_to(const GridMap& map, std::span<const Scenario> scenarios) {
    std::vector<Answer> answers(scenarios.size());
    std::array<std::vector<std::size_t>, 2> by_ground;
    for (std::size_t i = 0; i < scenarios.size(); ++i) {
        if (const std::optional<Answer> refused = refusal(map, scenarios[i].from, scenarios[i].goal))
            answers[i] = *refused;
        else
            by_ground[static_cast<int>(map.at(scenarios[i].from))].push_back(i);
    }
    for (const Ground ground : {Ground::land, Ground::water}) {
        const std::vector<std::size_t>& indices = by_ground[static_cast<int>(ground)];
        if (!indices.empty()) answer_on(grid_of(map, ground), scenarios, indices, answers);
    }
    return answers;
}

/// Tells of the first, and gives how many. Files state 0 or less where there is no path.
std::int64_t report_differences(const std::string& file, std::span<const Scenario> scenarios,
                                std::span<const Answer> answers) {
    std::int64_t count = 0;
    for (std::size_t i = 0; i < answers.size(); ++i) {
        const Scenario& scenario = scenarios[i];
        const Answer& answer = answers[i];
        const bool agrees = answer.is_found()
                                ? scenario.agrees_with(answer.length.value())
                                : scenario.stated_length <= 0 || std::isinf(scenario.stated_length);
        if (agrees || count++ > 0) continue;
        print_error(
            {.file = file,
             .line = scenario.line,
             .what = fmt::format("note: the file states a length of {}, but {}", scenario.stated_length,
                                 answer.is_found() ? fmt::format("it is {:.8f}", answer.length.value())
                                                   : "there is no path")});
    }
    return count;
}

void note_other_maps(const RouteCommand& command, std::span<const std::string> names) {
    const auto stem_of = [](const std::string& name) {
        return formats::folded(std::filesystem::path(name).stem().string());
    };
    const auto is_other = [&](const std::string& name) { return stem_of(name) != stem_of(command.map); };
    if (const auto other = std::ranges::find_if(names, is_other); other != names.end()) {
        print_error({.file = *command.scenarios,
                     .what = fmt::format("note: it names the map '{}', but is answered on '{}'", *other,
                                         command.map)});
    }
}

Status run_scenarios(const RouteCommand& command, const GridMap& map) {
    const auto scenarios =
        formats::read_source(*command.scenarios).and_then([&](const formats::Source& source) {
            return formats::parse_scenarios(source, map);
        });
    if (!scenarios) return refuse(scenarios.error(), command.json);
    const int cores = tbb::info::default_concurrency();
    const std::vector<Answer> answers =
        tbb::task_arena(command.jobs > 0 ? std::min(command.jobs, cores) : cores).execute([&] {
            return answers_to(map, scenarios->list);
        });
    const std::int64_t found = std::ranges::count_if(answers, &Answer::is_found);
    if (!command.json) {
        for (const Answer& answer : answers) {
            answer.is_found() ? fmt::print("{:.8f}\n", answer.length.value())
                              : fmt::print("{}\n", name_of(answer.status));
        }
    }
    const std::int64_t differing = report_differences(*command.scenarios, scenarios->list, answers);
    if (differing > 0) note_other_maps(command, scenarios->map_names);
    if (command.json) {
        Json lengths = Json::array();
        for (const Answer& answer : answers) lengths.push_back(answer.json());
        fmt::print("{}\n",
                   Json{{"lengths", std::move(lengths)}, {"found", found}, {"differing", differing}}.dump());
    } else {
        std::cerr << fmt::format("{}: {} with a path, {} unlike the file's length\n",
                                 counted(std::ssize(answers), "scenario"), found, differing);
    }
    const bool is_well = command.verify ? differing == 0 : found == std::ssize(answers);
    return is_well ? Status::all_well : Status::negative;
}

Status run_one(const RouteCommand& command, const GridMap& map, Cell from, Cell to) {
    for (const Cell end : {from, to}) {
        if (map.contains(end)) continue;
        return refuse({.file = command.map,
                       .what = fmt::format("{} is outside the map", text_of(end)),
                       .remedy = fmt::format("give a cell from 0,0 to {},{}", map.width - 1, map.height - 1)},
                      command.json);
    }
    std::optional<Answer> answer = refusal(map, from, to);
    std::vector<Cell> path;
    if (!answer) {
        const Grid grid = grid_of(map, map.at(from));
        GridSearch search(grid);
        answer = {search.find(from, to), search.length()};
        const std::span<const Cell> shown = command.cells ? search.cells() : search.corners();
        path.assign(shown.begin(), shown.end());
    }
    const GridLength length = answer->length;
    if (command.json) {
        Json document{{"status", name_of(answer->status)},
                      {"lengths", Json::array({answer->json()})},
                      {"straight", length.straight},
                      {"diagonal", length.diagonal},
                      {"path", Json::array()}};
        for (const Cell cell : path) document["path"].push_back({cell.x, cell.y});
        fmt::print("{}\n", document.dump());
    } else if (answer->is_found()) {
        fmt::print("length {:.8f}: {} straight, {} diagonal\n", length.value(), length.straight,
                   length.diagonal);
        for (const Cell cell : path) fmt::print("{}\n", text_of(cell));
    } else {
        fmt::print("{}\n", name_of(answer->status));
    }
    return answer->is_found() ? Status::all_well : Status::negative;
}

}  // namespace

Status run(const RouteCommand& command) {
    if (!command.scenarios && !command.from) {
        return refuse({.file = "foothold route",
                       .what = "there is no path to find",
                       .remedy = "give --scenarios FILE, or --from X,Y --to X,Y"},
                      command.json);
    }
    const auto map = formats::read_source(command.map).and_then(formats::parse_grid_map);
    if (!map) return refuse(map.error(), command.json);
    return command.scenarios ? run_scenarios(command, *map)
                             : run_one(command, *map, *command.from, *command.to);
}

}  // namespace foothold::cli
