#pragma once
#include <foothold/objectives.hpp>

#include "carts/rules/shop.hpp"

/// The shop in the manager's terms. An objective's kind is its Ware, and its id is its spot; lanes come
/// after.
namespace foothold::carts {

inline constexpr auto lane_kind = static_cast<std::int32_t>(wares.size());

[[nodiscard]] mind::Objective objective_of(const Shop& shop, std::size_t spot, Ware ware);
[[nodiscard]] mind::Objective objective_of_lane(const Shop& shop, std::size_t lane);
[[nodiscard]] std::string_view name_of_kind(std::int32_t kind);

/// The character's own, under whatever `overlay`, the text of a personality file, sets. Its one override is
/// low fuel, whose gauge is the ticks of fuel that would be left after driving to a lane.
[[nodiscard]] formats::Result<mind::Personality> personality_of(const Character& character,
                                                                std::string overlay);

}  // namespace foothold::carts
