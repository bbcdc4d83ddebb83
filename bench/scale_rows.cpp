#include <fmt/format.h>
#include <sys/resource.h>

#include <foothold/check.hpp>

#include <foothold/random.hpp>
#include "harness.hpp"
#include "support/bodies.hpp"
#include "support/maps.hpp"

namespace foothold::bench {
namespace {

constexpr int large_side = 1024;
constexpr int small_side = 324;  ///< A tenth of the cells.
constexpr double allowed_growth = 15;
constexpr double allowed_megabytes = 500;

/// Scattered blocks, nearly all within reach, with the start and the goal at opposite corners.
Level scattered(int side, bool sealed) {
    Random random(side);
    test::Map map(side, std::string(side, '.'));
    for (std::string& row : map) {
        for (char& cell : row) {
            const int draw = random.below(100);
            cell = draw < 13 ? '#' : draw < 17 ? '=' : draw < 18 ? '^' : '.';
        }
    }
    const auto room = [&](int x, int y, char marker, char wall) {
        map[y - 1].replace(x - 3, 7, 7, wall);
        map[y].replace(x - 3, 7, std::string{wall, '.', '.', marker, '.', '.', wall});
        map[y + 1].replace(x - 3, 7, 7, wall == '#' ? '#' : '=');
    };
    map.back().assign(side, '#');
    room(4, side - 3, 'S', '.');
    room(side - 5, 8, 'G', sealed ? '#' : '.');
    return test::level_of(map);
}

double seconds_to_check(int side, bool sealed) {
    const Level level = scattered(side, sealed);
    const BodySpec body = test::reference_body();
    return seconds_of([&] {
        const Report report = check(body, level);
        require_same_answers(report.verdict == (sealed ? Verdict::impossible : Verdict::pass) &&
                                 std::ssize(report.ground) > side * side / 10,
                             "the check of a large level");
    });
}

}  // namespace

/// These have no peer, so each is set against what it is allowed.
Rows scale_rows() {
    Rows rows;
    for (const bool sealed : {false, true}) {
        const double small = seconds_to_check(small_side, sealed);
        const double large = seconds_to_check(large_side, sealed);
        rows.push_back({fmt::format("check of 1024x1024, goal {}", sealed ? "sealed" : "open"),
                        "15 times that of 324x324",
                        1,
                        {large, allowed_growth * small},
                        fmt::format("{:.1f} times the time for 10 times the cells", large / small)});
    }
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    const double megabytes = static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
    rows.push_back({"check of 1024x1024: memory",
                    "500 MB",
                    1,
                    {},
                    fmt::format("{:.0f} MB at the peak of this process", megabytes),
                    allowed_megabytes / megabytes});
    return rows;
}

}  // namespace foothold::bench
