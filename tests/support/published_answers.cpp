#include "support/published_answers.hpp"

#include <fstream>
#include <regex>

#include "support/shared_data.hpp"

namespace foothold::test {

std::vector<Scenario> published_answers() {
    const std::regex answer("`([a-z-]+)`: (no|yes, ([0-9]+))");
    std::ifstream file(shared_data() / "nav-scenarios.md");
    std::vector<Scenario> scenarios;
    Map map;
    bool in_map = false;
    for (std::string line; std::getline(file, line) && !line.starts_with("## Part 2");) {
        if (line.starts_with("```")) {
            in_map = !in_map;
            if (in_map) map.clear();
        } else if (in_map) {
            map.push_back(line);
        }
        for (std::sregex_iterator match(line.begin(), line.end(), answer), end; match != end; ++match) {
            const auto ticks = (*match)[3].matched ? std::optional(std::stoi((*match)[3])) : std::nullopt;
            for (const Map& side : {map, mirrored(map)}) scenarios.push_back({side, (*match)[1], ticks});
        }
    }
    return scenarios;
}

}  // namespace foothold::test
