// LuaJIT and Lua 5.4 have functions of the same names. Lua 5.4 is linked in and not exported, and LuaJIT is
// loaded here with its names kept to itself.
#include <dlfcn.h>
#include <fmt/format.h>

#include <lua.hpp>
#include <memory>
#include <stdexcept>

#include "script/arena_calls.hpp"
#include "script/lua_peers.hpp"

namespace {

/// Cheaper to reach than an argument.
foothold::bench::Arena* current = nullptr;

}  // namespace

// The program exports these, for ffi.C to find.
extern "C" {
#define FOOTHOLD_TEST(member, name)              \
    int arena_##member(int monster) {            \
        return current->member(monster) ? 1 : 0; \
    }
#define FOOTHOLD_ACTION(member, name)  \
    void arena_##member(int monster) { \
        current->member(monster);      \
    }
FOOTHOLD_ARENA_CALLS(FOOTHOLD_TEST, FOOTHOLD_ACTION)

void arena_begin_tick() {
    current->begin_tick();
}
}

namespace foothold::bench {
namespace {

#define FOOTHOLD_DECLARE_TEST(member, name) "int arena_" #member "(int monster);"
#define FOOTHOLD_DECLARE_ACTION(member, name) "void arena_" #member "(int monster);"
constexpr std::string_view declarations =
    FOOTHOLD_ARENA_CALLS(FOOTHOLD_DECLARE_TEST, FOOTHOLD_DECLARE_ACTION) "void arena_begin_tick(void);";

constexpr std::string_view prelude = R"(
    assert(jit.status(), "LuaJIT's compiler is off")
    jit.opt.start("maxtrace=10000", "maxside=1000", "maxmcode=16384", "sizemcode=1024")
    local C = ffi.C
    local function array() return ffi.new("int32_t[?]", LAST + 1) end
)";

template <class Function>
Function* find(const char* name) {
    static void* const library = dlopen(FOOTHOLD_LUAJIT_LIBRARY, RTLD_NOW | RTLD_LOCAL);
    void* const symbol = library == nullptr ? nullptr : dlsym(library, name);
    if (symbol == nullptr) throw std::runtime_error(fmt::format("no {} in " FOOTHOLD_LUAJIT_LIBRARY, name));
    return reinterpret_cast<Function*>(symbol);
}
#define FOOTHOLD_LUAJIT(function) find<decltype(function)>(#function)

void run(lua_State* lua, const std::string& source) {
    if (FOOTHOLD_LUAJIT(luaL_loadstring)(lua, source.c_str()) != 0 ||
        FOOTHOLD_LUAJIT(lua_pcall)(lua, 0, 0, 0) != 0)
        throw std::runtime_error(FOOTHOLD_LUAJIT(lua_tolstring)(lua, -1, nullptr));
}

}  // namespace

Play luajit_peer(std::string_view behaviour, Arena& arena) {
    const std::shared_ptr<lua_State> lua(FOOTHOLD_LUAJIT(luaL_newstate)(), FOOTHOLD_LUAJIT(lua_close));
    FOOTHOLD_LUAJIT(luaL_openlibs)(lua.get());
    run(lua.get(), fmt::format("local ffi = require('ffi')\nffi.cdef('{}')\nlocal FIRST, LAST = 0, {}\n{}{}",
                               declarations, arena.monsters() - 1, prelude, chunk_of(behaviour, "C.arena_")));
    return [lua, &arena](int ticks) {
        current = &arena;
        run(lua.get(), fmt::format("play({})", ticks));
    };
}

}  // namespace foothold::bench
