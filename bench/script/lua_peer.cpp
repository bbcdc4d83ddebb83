#include <fmt/format.h>

#include <array>
#include <lua.hpp>
#include <memory>
#include <stdexcept>

#include "script/arena_calls.hpp"
#include "script/lua_peers.hpp"

namespace foothold::bench {
namespace {

/// Cheaper to reach than an upvalue or an argument.
Arena* current = nullptr;

/// Lua's sequences count from 1.
std::uint32_t monster_in(lua_State* lua) {
    return static_cast<std::uint32_t>(lua_tointeger(lua, 1) - 1);
}

template <auto test>
int call_test(lua_State* lua) {
    lua_pushinteger(lua, (current->*test)(monster_in(lua)) ? 1 : 0);
    return 1;
}

template <auto action>
int call_action(lua_State* lua) {
    (current->*action)(monster_in(lua));
    return 0;
}

int begin_tick(lua_State* /*lua*/) {
    current->begin_tick();
    return 0;
}

#define FOOTHOLD_TEST(member, name) luaL_Reg{"arena_" #member, call_test<&Arena::member>},
#define FOOTHOLD_ACTION(member, name) luaL_Reg{"arena_" #member, call_action<&Arena::member>},
constexpr std::array functions{FOOTHOLD_ARENA_CALLS(FOOTHOLD_TEST, FOOTHOLD_ACTION)
                                   luaL_Reg{"arena_begin_tick", begin_tick}};

constexpr std::string_view prelude = R"(
    local function array()
        local numbers = {}
        for monster = FIRST, LAST do numbers[monster] = 0 end
        return numbers
    end
)";

}  // namespace

Play lua_peer(std::string_view behaviour, Arena& arena) {
    const std::shared_ptr<lua_State> lua(luaL_newstate(), lua_close);
    luaL_openlibs(lua.get());
    std::string source =
        fmt::format("local FIRST <const>, LAST <const> = 1, {}\n{}", arena.monsters(), prelude);
    for (const luaL_Reg& function : functions) {
        lua_register(lua.get(), function.name, function.func);
        source += fmt::format("local {0} = {0}\n", function.name);
    }
    source += chunk_of(behaviour, "arena_");
    if (luaL_dostring(lua.get(), source.c_str())) throw std::runtime_error(lua_tostring(lua.get(), -1));

    return [lua, &arena](int ticks) {
        current = &arena;
        if (luaL_dostring(lua.get(), fmt::format("play({})", ticks).c_str()))
            throw std::runtime_error(lua_tostring(lua.get(), -1));
    };
}

}  // namespace foothold::bench
