#include "runner/rules/engine.hpp"

#include "runner/rules/tick.hpp"

namespace foothold::runner {

formats::Result<Loaded> load(const session::LevelText& level, std::uint64_t seed) {
    const formats::Result<Layout> layout = layout_of(level);
    if (!layout) return tl::unexpected(layout.error());
    if (std::ranges::find(layout->tiles, Tile::runner) == layout->tiles.end()) {
        return tl::unexpected(formats::Error{.file = level.name,
                                             .what = "the level has no runner",
                                             .remedy = "put one where the play starts"});
    }
    Board board(*layout);
    State state = load_level<ClassicPolicy>(*layout, board, seed);
    return Loaded{std::move(board), std::move(state)};
}

std::optional<ClassicState> compact(const Board& board, const State& state) {
    if (!fits_compact(board)) return std::nullopt;
    ClassicState small{state};
    small.runners[0] = state.runners[0];
    for (const Guard& guard : state.guards) small.guards.push_back(guard);
    for (const Hole& hole : state.holes) small.holes.push_back(hole);
    std::ranges::copy(state.cells, small.cells.begin());
    return small;
}

// Flattened, so that the World lives in registers and each guard's Reasoning is never built.

[[gnu::flatten]] void step(const Board& board, ClassicState& state, Key key, Witness* witness) {
    play_tick(
        board, state, [key](int /*runner*/) { return key; }, [](int /*guard*/) { return Key::none; },
        witness);
}

[[gnu::flatten]] void step(const Board& board, State& state, std::span<const session::Command> commands,
                           Witness* witness) {
    const auto key_of = [commands](std::size_t seat) {
        return seat < commands.size() ? static_cast<Key>(commands[seat]) : Key::none;
    };
    play_tick(
        board, state, key_of, [&](int guard) { return key_of(state.runners.size() + guard); }, witness);
}

void step(const Board& board, State& state, Key key, Witness* witness) {
    step(board, state, std::array{static_cast<session::Command>(key)}, witness);
}

}  // namespace foothold::runner
