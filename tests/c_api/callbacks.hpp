#pragma once
#include <foothold/foothold.h>
#include <gtest/gtest.h>

#include <foothold/controller.hpp>
#include <memory>
#include <vector>

namespace foothold::test {

struct Destroy {
    void operator()(foothold_controller* made) const { foothold_controller_destroy(made); }
    void operator()(foothold_navigator* made) const { foothold_navigator_destroy(made); }
    void operator()(foothold_report* made) const { foothold_report_destroy(made); }
};
template <class Handle>
using Owned = std::unique_ptr<Handle, Destroy>;

inline foothold_box c_box(const Box& box) {
    return {box.x, box.y, box.width, box.height};
}

inline foothold_pose c_pose(const Pose& pose) {
    return {c_box(pose.box),
            {pose.velocity.x, pose.velocity.y},
            static_cast<std::uint8_t>(pose.support),
            pose.hurt,
            pose.carrier,
            pose.layer};
}

/// A C++ controller as a C game would give it, casting each state. It refers to `game`.
template <class Game>
foothold_callbacks callbacks_of(Game& game) {
    using State = typename Game::State;
    const World world = game.world();
    foothold_callbacks callbacks = foothold_default_callbacks();
    callbacks.user = &game;
    callbacks.world = {c_box(world.bounds), world.cell_width, world.cell_height, world.sense_margin,
                       world.headroom,      world.buttons,    world.layers,      world.carriers};
    callbacks.state_size = sizeof(State);
    callbacks.place = [](void* user, const foothold_place* at, void* state) {
        const auto placed = static_cast<Game*>(user)->place({at->feet.x, at->feet.y});
        if (placed) *static_cast<State*>(state) = *placed;
        return placed.has_value();
    };
    callbacks.read = [](void* user, const void* state, foothold_pose* pose) {
        *pose = c_pose(static_cast<Game*>(user)->read(*static_cast<const State*>(state)));
    };
    if constexpr (Controller<Game>) {
        callbacks.step = [](void* user, void* state, foothold_buttons held, std::int32_t tick) {
            static_cast<Game*>(user)->step(*static_cast<State*>(state), held, tick);
        };
    }
    return callbacks;
}

inline Owned<foothold_controller> controller_of(const foothold_callbacks& callbacks) {
    foothold_controller* made = nullptr;
    EXPECT_EQ(foothold_controller_create(&callbacks, &made), FOOTHOLD_OK);
    return Owned<foothold_controller>(made);
}

inline Owned<foothold_report> report_of(const Owned<foothold_controller>& controller, Point start, Box goal) {
    const foothold_box area = c_box(goal);
    const foothold_course course{{start.x, start.y}, &area, 1};
    foothold_report* made = nullptr;
    EXPECT_EQ(foothold_check(controller.get(), &course, &made), FOOTHOLD_OK);
    return Owned<foothold_report>(made);
}

inline std::vector<Buttons> proof_of(const Owned<foothold_report>& report) {
    return {report->proof, report->proof + report->proof_ticks};
}

}  // namespace foothold::test
