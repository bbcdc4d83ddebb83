#include <fmt/format.h>

#include <algorithm>
#include <exception>
#include <nlohmann/json.hpp>
#include <span>

#include "harness.hpp"

namespace foothold::bench {
namespace {

struct Group {
    std::string_view name;
    std::vector<Rows (*)()> files;
};

std::vector<Group> all_groups() {
    return {
        {"nav", {check_rows, search_rows}},
        {"scale", {scale_rows}},
    };
}

void print_usage(std::FILE* stream) {
    fmt::print(stream, "usage: scripts/bench [GROUP] [--json]\ngroups:");
    for (const Group& group : all_groups()) fmt::print(stream, " {}", group.name);
    fmt::print(stream, "\n");
}

void print_json(const Rows& rows) {
    auto list = nlohmann::ordered_json::array();
    for (const Row& row : rows) {
        list.push_back({{"name", row.name},
                        {"peer", row.peer},
                        {"ratio", row.ratio()},
                        {"target", row.target},
                        {"seconds", row.times.ours},
                        {"peer_seconds", row.times.peer},
                        {"work", row.work}});
    }
    fmt::print("{}\n", nlohmann::ordered_json{{"rows", list}}.dump(2));
}

void print_table(const Rows& rows) {
    std::size_t name_width = 0;
    std::size_t peer_width = 0;
    for (const Row& row : rows) {
        name_width = std::max(name_width, row.name.size());
        peer_width = std::max(peer_width, row.peer.size());
    }
    fmt::print("{:{}}  {:{}}  {:>9}  {:>9}  {:>8}  {:>6}  {:6}  work\n", "name", name_width, "peer",
               peer_width, "our ms", "peer ms", "ratio", "target", "");
    for (const Row& row : rows) {
        fmt::print("{:{}}  {:{}}  {:9.1f}  {:9.1f}  {:7.1f}x  {:5g}x  {:6}  {}\n", row.name, name_width,
                   row.peer, peer_width, row.times.ours * 1e3, row.times.peer * 1e3, row.ratio(), row.target,
                   row.ratio() >= row.target ? "met" : "MISSED", row.work);
    }
}

int run(std::span<char*> arguments) {
    const std::vector<Group> groups = all_groups();
    std::string_view wanted;
    bool as_json = false;
    for (const std::string_view argument : arguments) {
        if (argument == "--json") {
            as_json = true;
        } else if (argument == "--help" || argument == "-h") {
            print_usage(stdout);
            return 0;
        } else if (wanted.empty() && std::ranges::count(groups, argument, &Group::name) != 0) {
            wanted = argument;
        } else {
            fmt::print(stderr, "unexpected argument '{}'\n", argument);
            print_usage(stderr);
            return 2;
        }
    }

    Rows rows;
    for (const Group& group : groups) {
        if (!wanted.empty() && group.name != wanted) continue;
        fmt::print(stderr, "Timing {}...\n", group.name);
        for (const auto measure : group.files) std::ranges::move(measure(), std::back_inserter(rows));
    }
    (as_json ? print_json : print_table)(rows);
    return 0;
}

}  // namespace
}  // namespace foothold::bench

int main(int count, char** arguments) {
    try {
        return foothold::bench::run(std::span(arguments, count).subspan(1));
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
