#include "carts/agents/wants.hpp"

#include <foothold/kit/personality.hpp>

namespace foothold::carts {
namespace {

constexpr std::int32_t bomb_worth = 5;
constexpr std::int32_t boost_worth = 4;

constexpr auto files = std::to_array<formats::EmbeddedFile>({
#include "personalities.inc"
});

}  // namespace

mind::Objective objective_of(const Shop& shop, std::size_t spot, Ware ware) {
    return {static_cast<mind::ObjectiveId>(spot), static_cast<std::int32_t>(ware),
            in_pixels(shop.spots[spot].at),
            ware == Ware::bomb    ? bomb_worth
            : ware == Ware::boost ? boost_worth
                                  : facts_of(ware).price};
}

mind::Objective objective_of_lane(const Shop& shop, std::size_t lane) {
    return {static_cast<mind::ObjectiveId>(shop.spots.size() + lane), lane_kind, in_pixels(shop.lanes[lane])};
}

std::string_view name_of_kind(std::int32_t kind) {
    return kind >= 0 && kind < lane_kind ? wares[kind].name : "lane";
}

formats::Result<mind::Personality> personality_of(const Character& character, std::string overlay) {
    formats::PersonalityTerms terms{.overrides = {{"low_fuel", second, 60}}};
    for (const WareFacts& ware : wares) terms.kinds.push_back(ware.name);
    const auto* own = std::ranges::find(files, character.name, &formats::EmbeddedFile::stem);
    const mind::Personality base =
        formats::parse_personality({std::string(own->stem), std::string(own->text)}, terms,
                                   {.overrides = {{lane_kind}}})
            .value();
    return formats::source_of("personality", std::move(overlay)).and_then([&](formats::Source source) {
        return formats::parse_personality(std::move(source), terms, base);
    });
}

}  // namespace foothold::carts
