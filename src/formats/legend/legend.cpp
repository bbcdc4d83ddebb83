#include "formats/legend/legend.hpp"

#include <fnmatch.h>

namespace foothold::formats {

Section Legend::for_level(const std::string& name) const {
    Section section = common;
    const auto replace = [](auto& setting, const auto& by) {
        if (by) setting = by;
    };
    for (const auto& [pattern, special] : overrides) {
        if (pattern != name && fnmatch(pattern.c_str(), name.c_str(), FNM_CASEFOLD) != 0) continue;
        section.rules.insert(section.rules.begin(), special.rules.begin(), special.rules.end());
        for (std::size_t side = 0; side < side_names.size(); ++side) {
            replace(section.edges[side], special.edges[side]);
        }
        replace(section.start, special.start);
        replace(section.cell_size, special.cell_size);
        replace(section.assume, special.assume);
        if (!special.goals.empty()) section.goals = special.goals;
    }
    return section;
}

}  // namespace foothold::formats
