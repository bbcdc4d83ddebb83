#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <foothold/assembler.hpp>
#include <stdexcept>
#include <utility>

#include "harness.hpp"
#include "maze/agents/trial.hpp"
#include "script/arena_calls.hpp"
#include "script/lua_peers.hpp"

namespace foothold::bench {
namespace {

constexpr int monsters = 10'000;
constexpr int worlds = 3;
constexpr int stretches = 8;
constexpr int stretch_ticks = 50;
constexpr std::size_t most_bytes = 16;

struct File {
    std::string_view stem;
    std::string_view text;
};

// The same behaviours three times, each list in the order of their names.
constexpr auto programs = std::to_array<File>({
#include "programs.inc"
});
/// Turned by hand into state machines, which is the fastest form for either Lua.
constexpr auto machines = std::to_array<File>({
#include "machines.inc"
});
/// As the programs are written, with a yield for each HALT.
constexpr auto coroutines = std::to_array<File>({
#include "coroutines.inc"
});
static_assert(programs.size() == machines.size() && programs.size() == coroutines.size());

constexpr std::string_view resume_each = R"(
    local threads = {}
    for monster = FIRST, LAST do
        threads[monster] = coroutine.wrap(function() live(monster) end)
    end
    local function tick()
        for monster = FIRST, LAST do threads[monster]() end
    end
)";

using MakePlay = std::function<Play(Arena&)>;

mind::Instructions<Arena> arena_instructions() {
    mind::Instructions<Arena> set;
#define FOOTHOLD_DEFINE(member, name) \
    set.define(name, [](Arena& arena, mind::Monster monster) { return arena.member(monster); });
    FOOTHOLD_ARENA_CALLS(FOOTHOLD_DEFINE, FOOTHOLD_DEFINE)
    return set;
}

mind::Program program_of(const File& file) {
    const mind::Assembly assembly = mind::assemble(file.text, arena_instructions());
    if (!assembly.program)
        throw std::runtime_error(fmt::format("{}: {}", file.stem, assembly.errors[0].what));
    return *assembly.program;
}

Play our_play(const mind::Program& program, Arena& arena) {
    return [&arena, set = arena_instructions(), troop = mind::Troop(program, monsters)](int ticks) mutable {
        for (int tick = 0; tick < ticks; ++tick) {
            arena.begin_tick();
            troop.tick(set, arena);
        }
    };
}

/// The hunter with no script at all, to show what scripting costs.
Play compiled_hunter(Arena& arena) {
    return [&arena, has_turned = std::vector<int>(monsters)](int ticks) mutable {
        const auto hunt = [&](std::uint32_t monster) {
            if (std::exchange(has_turned[monster], 0) != 0) return arena.move(monster);
            const bool is_seen = !arena.range(monster);
            const bool is_behind = is_seen && arena.verify_f(monster);
            if (!is_behind) {
                if (is_seen) arena.fire(monster);
                if (arena.search(monster)) return arena.move(monster);
            }
            if (is_behind ? arena.verify_l(monster) : !arena.search_left(monster))
                return arena.turn_right(monster);
            arena.turn_left(monster);
            has_turned[monster] = 1;
        };
        for (int tick = 0; tick < ticks; ++tick) {
            arena.begin_tick();
            for (std::uint32_t monster = 0; monster < monsters; ++monster) hunt(monster);
        }
    };
}

/// The two play by turns. The first stretch is not timed, so LuaJIT is not charged for compiling.
Row compare(const File& file, std::string peer, double target, const MakePlay& make_peer) {
    Row row{fmt::format("script: {}", file.stem), std::move(peer), target};
    row.work = fmt::format("{} ticks of {} monsters", worlds * stretches * stretch_ticks, monsters);
    for (int seed = 1; seed <= worlds; ++seed) {
        Arena our_arena(monsters, seed);
        Arena peer_arena = our_arena;
        const Play ours = our_play(program_of(file), our_arena);
        const Play theirs = make_peer(peer_arena);
        for (int stretch = 0; stretch <= stretches; ++stretch) {
            const Times times = race([&] { ours(stretch_ticks); }, [&] { theirs(stretch_ticks); }, 1);
            require_same_answers(our_arena == peer_arena, row.name);
            if (stretch > 0) row.times += times;
        }
    }
    return row;
}

/// A row for each behaviour, and one for their geometric mean.
void add_rows(Rows& rows, const std::string& peer, double target,
              const std::function<Play(std::size_t behaviour, Arena&)>& make_peer) {
    double logs = 0;
    for (std::size_t i = 0; i < programs.size(); ++i) {
        rows.push_back(compare(programs[i], peer, target, [&](Arena& arena) { return make_peer(i, arena); }));
        logs += std::log(rows.back().ratio());
    }
    rows.push_back({"script: geometric mean",
                    peer,
                    target,
                    {},
                    fmt::format("{} behaviours", programs.size()),
                    std::exp(logs / programs.size())});
}

Row state_row() {
    std::size_t bytes = 0;
    for (const File& file : programs)
        bytes = std::max(bytes, mind::Troop(program_of(file)).bytes_a_monster());
    return {"script: state",
            fmt::format("{} bytes a monster", most_bytes),
            1,
            {},
            fmt::format("{} bytes for the learner, {} for the others", bytes, sizeof(mind::Mind)),
            static_cast<double>(most_bytes) / static_cast<double>(bytes)};
}

}  // namespace

Rows learning_rows() {
    constexpr std::uint64_t first_seed = 1'000'000;  // Beyond those of tuning and of the tests.
    constexpr int mazes = 1000;
    const double with = maze::owl_trial(first_seed, mazes, true).seconds_a_catch();
    const double without = maze::owl_trial(first_seed, mazes, false).seconds_a_catch();
    return {{"script: the owl's time to a catch",
             "the owl with learning off",
             0,
             {},
             fmt::format("{:.2f} s against {:.2f} s of play, in {} mazes", with, without, mazes),
             without / with}};
}

Rows script_rows() {
    Rows rows;
    add_rows(rows, "LuaJIT FFI, state machines", 2,
             [](std::size_t i, Arena& arena) { return luajit_peer(machines[i].text, arena); });
    add_rows(rows, "Lua 5.4, coroutines", 20, [](std::size_t i, Arena& arena) {
        return lua_peer(fmt::format("{}{}", coroutines[i].text, resume_each), arena);
    });
    add_rows(rows, "Lua 5.4, state machines", 20,
             [](std::size_t i, Arena& arena) { return lua_peer(machines[i].text, arena); });
    rows.push_back(compare(*std::ranges::find(programs, "hunter", &File::stem), "C++ with no script", 0,
                           compiled_hunter));
    rows.push_back(state_row());
    return rows;
}

}  // namespace foothold::bench
