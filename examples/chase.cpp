// A hundred enemies chase the player across the jumps of game.hpp. Exits with 0 only if all catch up alive.
#include <cstdio>
#include <foothold/check.hpp>
#include <foothold/nav.hpp>
#include <vector>

#include "game.hpp"

namespace {

struct Enemy {
    Actor actor;
    foothold::AgentId id;
    foothold::Status status = foothold::Status::idle;
};

struct Horde {
    static constexpr Controller controller{};
    foothold::Navigator navigator{controller};
    std::vector<Enemy> enemies;

    void spawn(foothold::Point feet) {
        if (const auto actor = Controller::place(feet)) enemies.push_back({*actor, navigator.add_agent()});
    }

    void chase(const Actor& player, foothold::Tick tick) {
        navigator.update(tick);  // All planning, within one budget.
        for (Enemy& enemy : enemies) {
            navigator.follow(enemy.id, Controller::read(player), 24);
            const foothold::Steering steering = navigator.steer(enemy.id, enemy.actor);
            Controller::step(enemy.actor, steering.buttons, tick);  // As if a person held them.
            enemy.status = steering.status;
        }
    }
};

}  // namespace

int main() {
    constexpr int crowd = 100;
    Horde horde;
    for (int i = 0; i < crowd; ++i) horde.spawn({8 + static_cast<float>(i), start.y});

    // In place of a keyboard, the player replays a run to the flag, and then stands there.
    const foothold::Report run =
        foothold::check(Controller{}, {.start = start, .goals = {{"flag", flag}}}, {.findings = false});
    if (run.verdict != foothold::Verdict::pass) return 1;
    Actor player = *Controller::place(run.start);

    const auto has_caught_up = [&](const Enemy& enemy) {
        return enemy.status == foothold::Status::arrived && enemy.actor.on_ground &&
               Controller::read(enemy.actor).box.overlaps(flag.grown(3 * tile, 0));
    };
    for (foothold::Tick tick = 0; tick < 60 * 60; ++tick) {
        Controller::step(player, tick < std::ssize(run.proof) ? run.proof[tick] : 0, tick);
        horde.chase(player, tick);
        if (std::ranges::count_if(horde.enemies, has_caught_up) == crowd) {
            std::printf("the player took %zu ticks to the flag, and all %d enemies took %d\n",
                        run.proof.size(), crowd, tick);
            return 0;
        }
    }
    for (const Enemy& enemy : horde.enemies) {
        if (!has_caught_up(enemy))
            std::printf("at %g,%g: %s\n", enemy.actor.x, enemy.actor.y,
                        horde.navigator.explain(enemy.id).c_str());
    }
    return 1;
}
