#include "maze/rules/rules.hpp"

namespace foothold::maze {
namespace {

bool is_known(Heading heading) {
    return heading <= Heading::left;
}

/// In units.
bool is_in_the_open(const Board& board, Vec2 at) {
    constexpr int far = 2 * max_columns * cell_units;
    return at.x > -cell_units && at.x < far && at.y > -cell_units && at.y < far &&
           board.is_open(nearest_cell(at));
}

/// On a cell, or a whole number of ticks along the way between two.
bool is_on_his_way(const Board& board, const Player& player) {
    if (!is_known(player.heading) || !is_in_the_open(board, player.at)) return false;
    const Vec2 off = player.at - player.cell() * cell_units;
    const int units = Board::steps_in(off);
    return units == 0 || (cross(off, step_of(player.heading)) == 0 && units % player_speed == 0 &&
                          board.is_open(player.cell() + off / units));
}

bool has_sound_counts(const Player& player) {
    return player.hearts <= most_hearts && player.sparks <= most_sparks && player.recharge < recharge_ticks &&
           player.grace <= grace_ticks;
}

bool is_sound(const Board& board, const Monster& monster) {
    return board.is_open(monster.from) && board.is_open(monster.via) && board.is_open(monster.cell) &&
           Board::steps_in(monster.via - monster.from) <= 1 &&
           Board::steps_in(monster.cell - monster.via) <= 1 && is_known(monster.heading) &&
           monster.sleep <= banished_beats && monster.noticed <= Choice::none;
}

}  // namespace

std::string place_of(const Board& board, Vec2 cell) {
    const auto ways = std::ranges::count_if(headings, [&](Heading way) { return board.is_open(cell, way); });
    return ways <= 1 ? "in a dead end" : ways == 2 ? "in a passage" : "at a fork";
}

std::optional<session::Trouble> Rules::broken_invariant(const State& state) const {
    const auto is_open = [&](Vec2 cell) { return board.is_open(cell); };
    const auto is_count = [&](std::int32_t count) { return count >= 0 && count <= state.tick; };
    const bool must_be_over = state.player.hearts == 0 || state.tick == last_tick;
    if (state.tick < 0 || state.tick > last_tick || state.outcome > Outcome::lost ||
        (state.outcome == Outcome::lost) != must_be_over) {
        return session::Trouble{"the tick or the outcome cannot be", "in the match"};
    }
    if (!is_count(state.banished) || !is_count(state.wounds) || state.last_wound.breed >= breeds.size() ||
        !has_sound_counts(state.player)) {
        return session::Trouble{"a count is out of range", "in the match"};
    }
    if (!is_on_his_way(board, state.player))
        return session::Trouble{"the player is off the passages", "on the board"};
    if (state.gems.size() > gems || !std::ranges::all_of(state.gems, is_open) ||
        !std::ranges::all_of(state.hearts, is_open))
        return session::Trouble{"an item is where none was", "on the board"};
    for (const Shot& shot : state.shots) {
        if (!is_known(shot.heading) || shot.owner > Shot::players || !is_in_the_open(board, shot.at))
            return session::Trouble{"a shot is off the passages", "on the board"};
    }
    for (std::size_t breed = 0; breed < breeds.size(); ++breed) {
        const Pack& pack = state.packs[breed];
        if (pack.monsters.size() != homes[breed].size() || pack.troop.size() != homes[breed].size())
            return session::Trouble{"a monster has come or gone", "in the match"};
        if (!std::ranges::all_of(pack.monsters, [&](const Monster& each) { return is_sound(board, each); }))
            return session::Trouble{"a monster is off the passages", "on the board"};
    }
    return std::nullopt;
}

}  // namespace foothold::maze
