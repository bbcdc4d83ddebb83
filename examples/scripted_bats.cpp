// A thousand bats run one script, and each finds its own way out of a cave.
#include <algorithm>
#include <cstdio>
#include <foothold/assembler.hpp>

using foothold::mind::Monster;

struct Bat {
    int x = 0;  ///< The wall is at 0, and the mouth at 20.
    int way = 1;
};

using Cave = std::vector<Bat>;

constexpr const char* script = R"(
    OUTSIDE
    JUMPIF 0 rest
    SEARCH
    JUMPIF 1 fly
    TURN LEFT
fly:  MOVE
rest: HALT
)";

int main() {
    foothold::mind::Instructions<Cave> set;
    set.define("MOVE", [](Cave& cave, Monster bat) { cave[bat].x += cave[bat].way; });
    set.define("TURN LEFT", [](Cave& cave, Monster bat) { cave[bat].way *= -1; });
    set.define("SEARCH", [](Cave& cave, Monster bat) { return cave[bat].x + cave[bat].way > 0; });
    set.define("OUTSIDE",
               [](Cave& cave, Monster bat) { return cave[bat].x < 20; });  // 0 for yes, as in RANGE.

    const foothold::mind::Assembly assembly = foothold::mind::assemble(script, set);
    for (const foothold::mind::Remark& error : assembly.errors)
        std::printf("%d:%d: %s; %s\n", error.line, error.column, error.what.c_str(), error.remedy.c_str());
    if (!assembly.program) return 1;

    Cave cave;
    for (int i = 0; i < 1000; ++i) cave.push_back({1 + i % 19, i % 2 == 0 ? 1 : -1});
    foothold::mind::Troop bats(*assembly.program, cave.size());
    for (int tick = 0; tick < 40; ++tick) bats.tick(set, cave);

    const auto outside = std::ranges::count(cave, 20, &Bat::x);
    std::printf("%d bats got out\n", static_cast<int>(outside));
    return outside == 1000 ? 0 : 1;
}
