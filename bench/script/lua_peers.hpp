#pragma once
#include <functional>
#include <string>
#include <string_view>

#include "script/arena.hpp"

/// The peers run Lua that defines `tick()`, for the monsters from FIRST to LAST. It calls the arena as
/// `world.move(monster)`, and gets a 0 for each monster from `array()`.
namespace foothold::bench {

/// Plays that many more ticks.
using Play = std::function<void(int ticks)>;

/// It calls the arena through the FFI's C namespace, and its arrays are the FFI's.
[[nodiscard]] Play luajit_peer(std::string_view behaviour, Arena& arena);
/// It has the arena's functions in local variables, and its arrays are sequences.
[[nodiscard]] Play lua_peer(std::string_view behaviour, Arena& arena);

/// Adds `play(ticks)`, so that Lua is entered once for many ticks. Each "world." becomes `prefix`, which is
/// that Lua's fastest way to call C.
[[nodiscard]] inline std::string chunk_of(std::string_view behaviour, std::string_view prefix) {
    constexpr std::string_view world = "world.";
    std::string chunk(behaviour);
    chunk += "\nfunction play(ticks) for _ = 1, ticks do world.begin_tick() tick() end end";
    for (std::size_t at = chunk.find(world); at != std::string::npos; at = chunk.find(world, at))
        chunk.replace(at, world.size(), prefix);
    return chunk;
}

}  // namespace foothold::bench
