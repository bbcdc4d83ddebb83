#pragma once
#include <foothold/body.hpp>
#include <optional>
#include <vector>

#include "body/collider.hpp"
#include "body/motion.hpp"
#include "body/range.hpp"
#include "level/terrain.hpp"
#include "level/track.hpp"

namespace foothold {

/// What one body's settings mean in one level, worked out once.
struct BodyRules {
    BodyRules(const BodySpec& body, const Level& level);

    void set_cell(Cell cell, Materials materials);

    /// What stops falling feet while `buttons` are held.
    [[nodiscard]] Materials floors(Buttons buttons) const {
        return (buttons & button::down) != 0 ? floors_with_down : all_floors;
    }
    /// Whether the level holds any of these, and the body models it.
    [[nodiscard]] bool has(Materials materials) const {
        return (terrain.present() & ~unmodelled & materials) != 0;
    }
    [[nodiscard]] bool uses_walls() const {
        return spec.wall_jump.speed > 0 || spec.wall_jump.slide_speed > 0 || spec.climb.grabs_ledges;
    }
    [[nodiscard]] int height_of(const BodyState& state) const {
        return motion::has(state, motion::flag::crouched) ? spec.crawl.height : spec.height;
    }
    [[nodiscard]] Rect cover_of(BodyState state) const {
        return Collider(terrain, state, spec.width, height_of(state)).cover();
    }
    /// All that the box can meet within a tick, generously, with what platforms may do to it.
    [[nodiscard]] Rect reach_of(const BodyState& state) const {
        const int across = std::abs(state.vx + motion::drift_of(state)) / pixel + spare_reach_across_;
        const int down = std::abs(state.vy) / pixel + spare_reach_down_ +
                         (follows_slopes ? 2 * across * spec.run.step_height : 0);
        return Rect{state.x, state.y - spec.height, state.x + spec.width, state.y}.grown(across, down);
    }
    [[nodiscard]] Box box_of(const BodyState& state) const {
        constexpr float per_unit = 1.0F / pixel;
        const int height = height_of(state);
        return {static_cast<float>(state.x) + static_cast<float>(state.x_fraction) * per_unit,
                static_cast<float>(state.y - height) + static_cast<float>(state.y_fraction) * per_unit,
                static_cast<float>(spec.width), static_cast<float>(height)};
    }
    [[nodiscard]] std::optional<BodyState> place(Point feet) const;
    /// The buttons that can change what the next tick does.
    [[nodiscard]] Buttons useful_buttons(const BodyState& state) const;

    BodySpec spec;
    Terrain terrain;
    Tracks tracks;
    Materials unmodelled = 0;  ///< Present in the level, but the body has no settings for them.
    Materials harmful = 0;     ///< Hurt on any overlap.
    Materials holdable = 0;    ///< Ladders and ropes, if present and the body can hold them.
    Materials all_floors = 0;
    Materials floors_with_down = 0;
    Range range;
    Buttons buttons_used = 0;
    Fixed grain = 0;  ///< Every place that the left side can reach is a multiple of this.
    bool follows_slopes = false;
    bool only_runs_and_jumps = false;  ///< Away from platforms, so that a step takes its short path.
    bool plain = false;                ///< The same, and there are no platforms.
    std::vector<std::optional<BodyState>> teleporter_exits;  ///< Empty where the body does not fit.

private:
    /// Works out all that depends on which materials are present.
    void suit_terrain();
    void find_teleporter_exits();

    int spare_reach_across_;  ///< In pixels, beyond what the body's present speed gives.
    int spare_reach_down_;
};

}  // namespace foothold
