#pragma once
#include <foothold/kit/input.hpp>
#include <foothold/objectives.hpp>

/// Personality files, as docs/objectives.md describes them.
namespace foothold::formats {

/// What a game's personality files may name.
struct PersonalityTerms {
    struct Gauge {
        std::string_view name;  ///< Such as "low_fuel".
        int per_unit = 1;       ///< The gauge's steps in one of the file's units, such as ticks in a second.
        int most = 0;           ///< The highest threshold, in the file's units.
    };

    std::vector<std::string_view>
        kinds;                     ///< By Objective::kind. An empty name is for a kind with no benefit.
    std::vector<Gauge> overrides;  ///< As in Personality::overrides.
};

/// What the file leaves out stays as in `base`, which must have an override for each of the terms'.
[[nodiscard]] Result<mind::Personality> parse_personality(Source source, const PersonalityTerms& terms,
                                                          mind::Personality base);

}  // namespace foothold::formats
