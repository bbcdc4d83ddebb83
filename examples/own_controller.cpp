// A game checks its own level with its own movement code. Exits with 0 only if the level can be finished.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <foothold/check.hpp>
#include <string_view>

namespace {

// The game: a map, a player, and the function that moves it. None of this knows of Foothold.

constexpr float tile = 16;
constexpr std::array<std::string_view, 7> map{
    "....................", "....................", "...................F", "..............######",
    "..........##........", "....................", "######..####........",
};

struct Player {
    float x = 0;  // The top left corner.
    float y = 0;
    float vx = 0;
    float vy = 0;
    int on_ground = 0;
};

constexpr float size = 12;

bool is_solid(float x, float y) {
    if (x < 0 || x >= tile * map[0].size()) return true;
    return y >= 0 && y < tile * map.size() &&
           map[static_cast<int>(y / tile)][static_cast<int>(x / tile)] == '#';
}

bool collides(float x, float y) {
    constexpr float far = size - 0.01F;
    return is_solid(x, y) || is_solid(x + far, y) || is_solid(x, y + far) || is_solid(x + far, y + far);
}

void move_player(Player& player, int direction, bool jump) {
    player.vx = (player.vx + 0.5F * static_cast<float>(direction)) * 0.85F;
    player.vy = jump && player.on_ground != 0 ? -5.5F : std::min(player.vy + 0.35F, 8.0F);
    if (collides(player.x + player.vx, player.y)) player.vx = 0;
    player.x += player.vx;
    const bool blocked = collides(player.x, player.y + player.vy);
    player.on_ground = static_cast<int>(blocked && player.vy > 0);
    if (player.on_ground != 0) player.y = std::floor((player.y + player.vy + size) / tile) * tile - size;
    if (blocked) player.vy = 0;
    player.y += player.vy;
}

// All that Foothold needs: four functions over a copyable state.

struct Controller {
    using State = Player;

    static foothold::World world() { return {.bounds = {0, 0, tile * map[0].size(), tile * map.size()}}; }

    static std::optional<Player> place(foothold::Point feet) {
        const float x = feet.x - size / 2;
        const float y = feet.y - size;
        if (collides(x, y)) return std::nullopt;
        return Player{.x = x, .y = y, .on_ground = static_cast<int>(collides(x, y + 0.1F))};
    }

    static void step(Player& player, foothold::Buttons held, foothold::Tick /*tick*/) {
        const auto holds = [&](foothold::Buttons button) { return static_cast<int>((held & button) != 0); };
        move_player(player, holds(foothold::button::right) - holds(foothold::button::left),
                    holds(foothold::button::jump) != 0);
    }

    static foothold::Pose read(const Player& player) {
        return {.box = {player.x, player.y, size, size},
                .velocity = {player.vx, player.vy},
                .support = player.on_ground != 0 ? foothold::Support::ground : foothold::Support::none,
                .hurt = player.y > tile * map.size()};
    }
};

}  // namespace

int main() {
    const foothold::Course course{.start = {8, 6 * tile},
                                  .goals = {{"flag", {19 * tile, 2 * tile, tile, tile}}}};
    const foothold::Report report = foothold::check(Controller{}, course);
    std::puts(report.reason.c_str());
    if (report.tightest_jump)
        std::printf("the tightest jump has %g px of slack\n", report.tightest_jump->slack);
    return report.verdict == foothold::Verdict::pass ? 0 : 1;
}
