#include "carts/show/sounds.hpp"

namespace foothold::carts {
namespace {

using scene::Sound;
using scene::Wave;

struct Sounds {
    Sound count{{Wave::square, 0, 0.18F, 440, 0, 0.2F}};
    Sound go{{Wave::square, 0, 0.55F, 880, 0, 0.2F}, {Wave::triangle, 0, 0.55F, 440}};
    Sound scan{{Wave::sine, 0, 0.12F, 1568}};
    Sound bargain{
        {Wave::sine, 0, 0.08F, 1568}, {Wave::sine, 0.07F, 0.08F, 1976}, {Wave::sine, 0.14F, 0.25F, 2349}};
    Sound power_up{{Wave::triangle, 0, 0.2F, 392, 1175, 0.4F}};
    Sound boost{{Wave::saw, 0, 0.7F, 110, 520, 0.18F}, {Wave::noise, 0, 0.9F, 2500, 7000, 0.12F}};
    Sound toss{{Wave::sine, 0, 0.3F, 900, 300}};
    Sound blast{{Wave::noise, 0, 0.45F, 1500, 150, 0.45F}, {Wave::sine, 0, 0.3F, 140, 45, 0.5F}};
    Sound slip{{Wave::sine, 0, 0.2F, 500, 1300}, {Wave::sine, 0.18F, 0.5F, 1300, 250}};
    Sound knock{{Wave::noise, 0, 0.09F, 1300, 400, 0.25F}, {Wave::triangle, 0, 0.1F, 130, 70, 0.35F}};
    Sound clash{{Wave::noise, 0, 0.18F, 7000, 2500, 0.22F}, {Wave::square, 0, 0.14F, 622, 587, 0.1F}};
    Sound cans{{Wave::noise, 0, 0.15F, 5000, 2000, 0.25F},    {Wave::triangle, 0.03F, 0.09F, 1245},
               {Wave::triangle, 0.11F, 0.08F, 932},           {Wave::triangle, 0.17F, 0.08F, 1480},
               {Wave::triangle, 0.28F, 0.08F, 1109, 0, 0.2F}, {Wave::triangle, 0.42F, 0.1F, 1319, 0, 0.12F}};
    Sound rattle{{Wave::noise, 0, 0.04F, 3000, 1800, 0.035F}};
    Sound warning{{Wave::square, 0, 0.12F, 740, 0, 0.14F}, {Wave::square, 0.15F, 0.16F, 554, 0, 0.14F}};
    Sound till{{Wave::noise, 0, 0.1F, 4000, 0, 0.25F},
               {Wave::sine, 0.1F, 0.7F, 2093},
               {Wave::sine, 0.1F, 0.7F, 2637, 0, 0.2F}};
    Sound splutter{{Wave::saw, 0, 0.2F, 160, 120, 0.2F},
                   {Wave::saw, 0.25F, 0.2F, 130, 95, 0.2F},
                   {Wave::saw, 0.55F, 0.6F, 105, 40, 0.2F}};
};

}  // namespace

void hear(const State& before, const State& after, std::size_t seat, std::vector<const Sound*>& sounds) {
    static const Sounds all;
    const auto play_if = [&](bool is_heard, const Sound& sound) {
        if (is_heard) sounds.push_back(&sound);
    };
    const Cart& was = before.carts[seat];
    const Cart& cart = after.carts[seat];
    const auto is_near = [&](Vec2 place) { return is_within(place, cart.at, half_view.x * pixel); };
    if (before.tick <= countdown && before.tick % second == 0)
        sounds.push_back(before.tick < countdown ? &all.count : &all.go);
    if (cart.haul > was.haul) sounds.push_back(cart.haul - was.haul >= 12 ? &all.bargain : &all.scan);
    play_if(was.held == Ware::none && cart.held != Ware::none, all.power_up);
    play_if(was.held == Ware::bomb && cart.held == Ware::none, all.toss);
    play_if(cart.boost > was.boost, all.boost);
    play_if(cart.spin > was.spin, all.slip);
    play_if(cart.jolt > pixel / 2, cart.rammed != 0 ? all.clash : all.knock);
    play_if(after.tick % 7 == 0 && !is_within(cart.velocity, {}, pixel), all.rattle);
    play_if(after.cans.size() > before.cans.size() && is_near(after.cans.back().at), all.cans);
    for (const Banana& banana : before.bananas)
        play_if(banana.is_bomb && banana.life == 1 && is_near(banana.at), all.blast);
    // Every three seconds of driving, from when the fuel becomes low.
    const auto warnings = [](const Cart& of) {
        return of.fuel > low_fuel ? -1 : (low_fuel - of.fuel) / (3 * second * driving_burn);
    };
    play_if(warnings(cart) > warnings(was), all.warning);
    play_if(cart.fate != was.fate, cart.fate == Fate::checked_out ? all.till : all.splutter);
}

}  // namespace foothold::carts
