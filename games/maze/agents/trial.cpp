#include "maze/agents/trial.hpp"

#include "maze/agents/bots.hpp"
#include "maze/levels/generator.hpp"

namespace foothold::maze {

namespace {

void play(std::uint64_t seed, bool learns, Hunt& hunt) {
    session::Setup setup{generate(seed), seed, {{"learning", learns ? "on" : "off"}}};
    const auto is_other_monster = [](char cell) {
        return breed_of(cell) && breeds[*breed_of(cell)].name != "owl";
    };
    std::ranges::replace_if(setup.level.text, is_other_monster, symbol::floor);
    const auto rules = std::make_shared<const Rules>(Rules::of(setup).value());
    const std::unique_ptr<session::Agent> player =
        make_creature_of_habit(seed % 2 == 0 ? Side::left : Side::right, seed);

    State state = rules->first_state(seed);
    for (int tick = 0; tick < 120 * tick_rate; ++tick) {
        const bool has_choice = state.player.is_on_cell();
        rules->step(state, has_choice ? Order::of(player->decide(Match(rules, state)).output) : Order{});

        for (const Pack& pack : state.packs)
            hunt.ticks_awake += std::ranges::count(pack.monsters, 0, &Monster::sleep);
        state.player.hearts = most_hearts;
        state.outcome = Outcome::running;
    }
    hunt.catches += state.wounds;
}

}  // namespace

double Hunt::seconds_a_catch() const {
    return static_cast<double>(ticks_awake) / static_cast<double>(tick_rate * catches);
}

Hunt owl_trial(std::uint64_t first_seed, int seeds, bool learns) {
    Hunt hunt;
    for (int i = 0; i < seeds; ++i) play(first_seed + i, learns, hunt);
    return hunt;
}

}  // namespace foothold::maze
