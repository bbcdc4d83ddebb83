#pragma once
#include <array>

#include "carts/rules/units.hpp"

/// Who shops, and for what.
namespace foothold::carts {

enum class Ware : std::uint8_t { apple, milk, bread, cheese, cake, ham, lobster, telly, bomb, boost, none };

struct WareFacts {
    std::string_view name;
    std::int32_t price = 0;  ///< In dollars.
    int share = 0;           ///< In percent, of the groceries that are put out.
};

inline constexpr auto wares = std::to_array<WareFacts>({
    {"apple", 1, 18},
    {"milk", 2, 18},
    {"bread", 3, 16},
    {"cheese", 5, 16},
    {"cake", 8, 12},
    {"ham", 12, 10},
    {"lobster", 20, 6},
    {"telly", 30, 4},
    {"bomb"},
    {"boost"},
});

[[nodiscard]] constexpr const WareFacts& facts_of(Ware ware) {
    return wares[static_cast<std::size_t>(ware)];
}
[[nodiscard]] constexpr bool is_power_up(Ware ware) {
    return ware == Ware::bomb || ware == Ware::boost;
}

struct Character {
    std::string_view name;
    std::int32_t top_speed = 0;
    std::int32_t pick_up = 0;  ///< The ticks in which it makes up two thirds of what it lacks of that speed.
    std::int32_t turning = 0;  ///< The angle of a tick, at speed.
    std::int32_t mass = 0;     ///< A can has 1.
};

inline constexpr auto characters = std::to_array<Character>({
    {"mabel", 600, 24, 800, 20},
    {"gus", 630, 32, 720, 30},
    {"pip", 570, 18, 900, 14},
    {"dot", 585, 22, 860, 18},
    {"rex", 645, 30, 700, 20},
    {"ivy", 600, 20, 760, 16},
});

inline constexpr std::size_t least_carts = 4;
inline constexpr std::size_t most_carts = characters.size();

}  // namespace foothold::carts
