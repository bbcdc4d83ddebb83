#include <cmath>
#include <foothold/kit/personality.hpp>

#include "formats/input/toml.hpp"

namespace foothold::formats {
namespace {

void read_scaled(const Field& field, double most, int scale, std::int32_t& value) {
    if (const auto number = field.number(0, most))
        value = static_cast<std::int32_t>(std::lround(*number * scale));
}

}  // namespace

Result<mind::Personality> parse_personality(Source source, const PersonalityTerms& terms,
                                            mind::Personality base) {
    Result<Tree> tree = parse_toml(std::move(source));
    if (!tree) return tl::unexpected(tree.error());
    constexpr double most_times = mind::Personality::max_percent / 100.0;
    const Field top = tree->top();
    top.allow_only({"commitment", "wariness", "liking", "overrides"});
    read_scaled(top["commitment"], most_times, 100, base.commitment);
    read_scaled(top["wariness"], 1, 100, base.wariness);

    std::vector<std::string_view> names;
    base.liking.resize(terms.kinds.size(), 100);
    for (std::size_t kind = 0; kind < terms.kinds.size(); ++kind) {
        if (terms.kinds[kind].empty()) continue;
        names.push_back(terms.kinds[kind]);
        read_scaled(top["liking"][names.back()], most_times, 100, base.liking[kind]);
    }
    top["liking"].allow_only(names);

    names.clear();
    base.overrides.resize(terms.overrides.size());
    for (std::size_t need = 0; need < terms.overrides.size(); ++need) {
        const PersonalityTerms::Gauge& gauge = terms.overrides[need];
        names.push_back(gauge.name);
        read_scaled(top["overrides"][gauge.name], gauge.most, gauge.per_unit, base.overrides[need].threshold);
    }
    top["overrides"].allow_only(names);
    return tree->unless_failed(std::move(base));
}

}  // namespace foothold::formats
