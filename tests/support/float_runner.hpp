#pragma once
#include <algorithm>
#include <cmath>
#include <foothold/controller.hpp>
#include <optional>
#include <utility>

#include "support/maps.hpp"

namespace foothold::test {

/// A controller as a game might write it: floats, seconds, drag, and a run button. Only `#` means anything.
class FloatRunner {
public:
    struct State {
        Point corner;
        Point speed;  ///< In pixels a second.
        bool stands = false;
    };

    explicit FloatRunner(Map map) : map_(std::move(map)) {}

    [[nodiscard]] World world() const {
        return {.bounds = {0, 0, tile * static_cast<float>(map_.front().size()),
                           tile * static_cast<float>(map_.size())},
                .buttons = button::left | button::right | button::jump | button::a};
    }

    [[nodiscard]] std::optional<State> place(Point feet) const {
        const Point corner{feet.x - width / 2, feet.y - height};
        if (is_blocked(corner)) return std::nullopt;
        return State{corner, {}, is_blocked({corner.x, corner.y + 0.01F})};
    }

    void step(State& state, Buttons buttons, Tick /*tick*/) const {
        const auto held = [&](Buttons wanted) { return (buttons & wanted) != 0 ? 1.0F : 0.0F; };
        const float wish = (held(button::right) - held(button::left)) * (130 + 90 * held(button::a));
        state.speed.x += (wish - state.speed.x) * 0.17F;
        if (state.stands && held(button::jump) > 0) state.speed.y = -330;
        state.speed.y = std::min(state.speed.y + 980 * seconds, 500.0F);

        Point& at = state.corner;
        at.x += state.speed.x * seconds;
        if (is_blocked(at)) at.x = flush(at.x, width, std::exchange(state.speed.x, 0));
        at.y += state.speed.y * seconds;
        state.stands = is_blocked(at) && state.speed.y > 0;
        if (is_blocked(at)) at.y = flush(at.y, height, std::exchange(state.speed.y, 0));
    }

    [[nodiscard]] Pose read(const State& state) const {
        return {.box = {state.corner.x, state.corner.y, width, height},
                .velocity = {state.speed.x * seconds, state.speed.y * seconds},
                .support = state.stands ? Support::ground : Support::none,
                .hurt = state.corner.y > world().bounds.bottom()};
    }

private:
    static constexpr float tile = 16;
    static constexpr float width = 11;
    static constexpr float height = 15;
    static constexpr float seconds = 1.0F / 60;

    static float flush(float start, float size, float speed) {
        return speed > 0 ? std::floor((start + size) / tile) * tile - size : std::ceil(start / tile) * tile;
    }

    [[nodiscard]] bool is_blocked(Point corner) const {
        if (corner.x < 0 || corner.y < 0 || corner.x + width > world().bounds.right()) return true;
        const auto first = [](float start) { return static_cast<std::size_t>(start / tile); };
        const auto last = [](float end) { return static_cast<std::size_t>(std::ceil(end / tile)); };
        for (std::size_t y = first(corner.y); y < std::min(last(corner.y + height), map_.size()); ++y) {
            for (std::size_t x = first(corner.x); x < last(corner.x + width); ++x) {
                if (map_[y][x] == '#') return true;
            }
        }
        return false;
    }

    Map map_;
};

}  // namespace foothold::test
