#include "support/random_play.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include <foothold/random.hpp>
#include "support/maps.hpp"

namespace foothold::test {

std::vector<Buttons> random_inputs(std::uint64_t seed, int ticks, Buttons among) {
    Random random(scramble(seed));
    std::vector<Buttons> inputs;
    for (int held = 0; std::ssize(inputs) < ticks; inputs.push_back(held & among)) {
        if (random.percent(8)) held = (held & ~(button::left | button::right)) | random.below(3);
        if (random.percent(15)) held ^= button::jump;
        for (const Buttons rare : {button::up, button::down, button::a}) {
            if (random.percent((held & rare) != 0 ? 15 : 4)) held ^= rare;
        }
        if ((held & button::up) != 0) held &= ~button::down;
    }
    return inputs;
}

Level random_playground(std::uint64_t seed, int columns, int rows) {
    Random random(seed);
    Map map = random_map(seed, columns, rows);
    for (const char symbol : std::string_view("//\\\\HH-_~*")) {
        for (int count = random.percent(50) ? 1 + columns * rows / 60 : 0; count > 0; --count) {
            const int x = random.below(columns);
            int y = random.below(rows);
            // Most of these belong on a floor.
            while (symbol != '-' && y + 1 < rows && map[y + 1][x] == '.') ++y;
            for (int left = symbol == 'H' ? 4 : 1; left > 0 && y >= 0 && map[y][x] == '.'; --left)
                map[y--][x] = symbol;
        }
    }

    Level level = level_of(map);
    const auto any_point = [&] {
        const auto x = static_cast<float>(random.below(level.width()));
        return Point{x, static_cast<float>(random.below(level.height()))};
    };
    for (int count = random.below(3); count > 0; --count) {
        const Point from = any_point();
        const Point to{from.x + 50, from.y + static_cast<float>(random.between(-30, 30))};
        level.shapes.push_back({random.percent(50) ? material::one_way : material::solid, {from, to}, false});
    }
    for (int count = random.below(3); count > 0; --count) {
        const Point corner = any_point();
        level.teleporters.push_back({{corner.x, corner.y, 20, 30}, any_point(), random.percent(50)});
    }
    for (Edge* edge : {&level.edges.left, &level.edges.right, &level.edges.top, &level.edges.bottom}) {
        if (random.percent(30)) *edge = static_cast<Edge>(random.below(3));
    }
    if (random.percent(20)) level.edges.left = level.edges.right = Edge::wrap;
    if (random.percent(5)) level.edges.top = level.edges.bottom = Edge::wrap;
    return level;
}

std::vector<Platform> random_platforms(std::uint64_t seed, const Level& level, Tick cycle) {
    Random random(scramble(seed + 1));
    const auto pixels = [&](int low, int high) { return static_cast<float>(random.between(low, high)); };
    std::vector<Platform> platforms(random.between(1, 3));
    for (Platform& platform : platforms) {
        const Tick half = cycle / random.between(1, 3) / 2;
        const Tick pause = random.percent(30) ? half / 4 : 0;
        const int furthest = std::min(3 * half, 80);
        const int way = random.below(5);
        const Point end{way < 3 ? pixels(-furthest, furthest) : 0, way > 1 ? pixels(-furthest, furthest) : 0};
        platform.box = {pixels(-8, level.width() - 16), pixels(8, level.height() - 8), pixels(12, 40),
                        pixels(2, 16)};
        platform.path = {{{}, 0, pause}, {end, half - pause, pause}};
        platform.phase = random.below(cycle);
        platform.materials =
            std::array{material::one_way, material::no_drop, material::solid}[random.below(3)];
        platform.loops = random.percent(25);
        if (!platform.loops) continue;
        // Round a triangle, or back to the beginning at once.
        const Tick home = random.percent(50) ? (half - pause) / 2 : 0;
        platform.path.front().ticks = home;
        platform.path.push_back({{end.x, 0}, half - pause - home});
    }
    return platforms;
}

}  // namespace foothold::test
