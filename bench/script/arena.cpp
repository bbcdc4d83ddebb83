#include "script/arena.hpp"

namespace foothold::bench {

Arena::Arena(int monsters, std::uint64_t seed) : shots_(monsters), random_(seed) {
    constexpr int wall_percent = 25;
    for (int y = 1; y < side - 1; ++y) {
        for (int x = 1; x < side - 1; ++x) is_open_[y * side + x] = !random_.percent(wall_percent);
    }
    const auto somewhere = [&] {
        Body body{.heading = static_cast<std::uint16_t>(random_.below(4))};
        while (!is_open_[body.cell]) body.cell = static_cast<std::uint16_t>(random_.below(side * side));
        return body;
    };
    player_ = somewhere();
    for (int monster = 0; monster < monsters; ++monster) bodies_.push_back(somewhere());
}

void Arena::begin_tick() {
    constexpr int turn_percent = 10;
    if (!is_open(player_, ahead) || random_.percent(turn_percent))
        turn(player_, random_.percent(50) ? left : right);
    step(player_, ahead);
}

}  // namespace foothold::bench
