#include "support/judged_maps.hpp"

#include <fstream>

#include <foothold/random.hpp>

namespace foothold::test {

Map JudgedMap::map() const {
    if (set == "ledges") return random_ledges(seed);
    // The heavy body has 16 times the states, so it is judged on smaller maps. One in ten has the full size.
    const Cell largest = variant == "heavy" ? Cell{20, 14} : Cell{40, 32};
    if (seed % 10 == 0) return random_map(seed, largest.x, largest.y);
    Random random(seed);
    const int columns = random.between(8, largest.x);
    return random_map(seed, columns, random.between(6, largest.y));
}

std::vector<JudgedMap> judged_maps(std::string_view set, std::string_view variant) {
    std::ifstream file(FOOTHOLD_SOURCE_DIR "/tests/data/judged_maps.txt");
    std::vector<JudgedMap> maps;
    JudgedMap judged;
    for (int ticks = 0; file >> judged.set >> judged.variant >> judged.seed >> ticks;) {
        judged.least_ticks = ticks < 0 ? std::nullopt : std::optional(ticks);
        if (judged.set == set && (variant.empty() || judged.variant == variant)) maps.push_back(judged);
    }
    return maps;
}

}  // namespace foothold::test
