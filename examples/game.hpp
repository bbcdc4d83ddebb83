// A small game with hand-written float physics, and the controller that shows it to Foothold.
#pragma once
#include <algorithm>
#include <array>
#include <cmath>
#include <foothold/controller.hpp>
#include <string_view>

// The game: a map, an actor, and the function that moves it. None of this knows of Foothold.

inline constexpr float tile = 16;
inline constexpr std::array<std::string_view, 14> map{
    "........................................",  //
    "........................................",  //
    "........................................",  //
    ".F......................................",  //
    "########...#####..####...####...........",  //
    "...............................###......",  //
    "........................................",  //
    "....................................####",  //
    "........................................",  //
    "..............................####......",  //
    "..................####..................",  //
    ".............###........####............",  //
    "........................................",  //
    "#######..####...........................",
};
inline constexpr foothold::Point start{1.5F * tile, 13 * tile};
inline constexpr foothold::Box flag{1 * tile, 3 * tile, tile, tile};

struct Actor {
    static constexpr float size = 12;

    float x = 0;  // The top left corner.
    float y = 0;
    float vx = 0;
    float vy = 0;
    bool on_ground = false;
};

inline bool is_solid(float x, float y) {
    if (x < 0 || x >= tile * map[0].size()) return true;
    return y >= 0 && y < tile * map.size() &&
           map[static_cast<int>(y / tile)][static_cast<int>(x / tile)] == '#';
}

inline bool collides(float x, float y) {
    constexpr float side = Actor::size - 0.01F;
    return is_solid(x, y) || is_solid(x + side, y) || is_solid(x, y + side) || is_solid(x + side, y + side);
}

inline void move(Actor& actor, int direction, bool jump) {
    actor.vx = (actor.vx + 0.5F * static_cast<float>(direction)) * 0.85F;
    actor.vy = jump && actor.on_ground ? -5.5F : std::min(actor.vy + 0.35F, 8.0F);
    if (collides(actor.x + actor.vx, actor.y)) actor.vx = 0;
    actor.x += actor.vx;
    const bool blocked = collides(actor.x, actor.y + actor.vy);
    actor.on_ground = blocked && actor.vy > 0;
    if (actor.on_ground) actor.y = std::floor((actor.y + actor.vy + Actor::size) / tile) * tile - Actor::size;
    if (blocked) actor.vy = 0;
    actor.y += actor.vy;
}

// All that Foothold needs: a few functions over a copyable state.

struct Controller {
    using State = Actor;

    static foothold::World world() {
        namespace button = foothold::button;
        return {.bounds = {0, 0, tile * map[0].size(), tile * map.size()},
                .buttons = button::left | button::right | button::jump};
    }

    static std::optional<Actor> place(foothold::Point feet) {
        const float x = feet.x - Actor::size / 2;
        const float y = feet.y - Actor::size;
        if (collides(x, y)) return std::nullopt;
        return Actor{.x = x, .y = y, .on_ground = collides(x, y + 0.1F)};
    }

    static void step(Actor& actor, foothold::Buttons held, foothold::Tick /*tick*/) {
        const auto holds = [&](foothold::Buttons button) { return (held & button) != 0; };
        move(actor, holds(foothold::button::right) - holds(foothold::button::left),
             holds(foothold::button::jump));
    }

    static foothold::Pose read(const Actor& actor) {
        return {.box = {actor.x, actor.y, Actor::size, Actor::size},
                .velocity = {actor.vx, actor.vy},
                .support = actor.on_ground ? foothold::Support::ground : foothold::Support::none,
                .hurt = actor.y > tile * map.size()};
    }

    /// Optional. It lets agents try each jump with a little too much or too little gravity before they trust
    /// it.
    static void nudge(Actor& actor, foothold::Point change) {
        actor.vx += change.x;
        actor.vy += change.y;
    }
};
