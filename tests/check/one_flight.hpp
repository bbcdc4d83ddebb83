#pragma once
#include <algorithm>
#include <bit>
#include <cstdint>
#include <unordered_set>
#include <utility>
#include <vector>

#include "support/rule_book.hpp"

namespace foothold::test {

/// Every single flight of the base reference body from one level floor, by trying all inputs at each tick.
class OneFlight {
public:
    /// `feet` is on the floor.
    OneFlight(const Map& map, Point feet) : rules_(map, "base"), floor_(floor_at(feet)) {}

    /// How many pixels of the floor it can take off from to land on the floor at `feet`, which is no lower.
    [[nodiscard]] int take_offs_for(Point feet) const {
        int count = 0;
        for (int x = floor_.left; x <= floor_.right; ++x) count += static_cast<int>(lands(x, floor_at(feet)));
        return count;
    }

private:
    struct Stretch {
        int left = 0;
        int right = 0;
        int y = 0;
    };

    [[nodiscard]] std::optional<RuleBook::State> standing(int x, int y) const {
        const auto state = rules_.place({static_cast<float>(x), static_cast<float>(y)});
        return state && state->status == RuleBook::State::standing ? state : std::nullopt;
    }

    [[nodiscard]] Stretch floor_at(Point feet) const {
        Stretch floor{static_cast<int>(feet.x), static_cast<int>(feet.x), static_cast<int>(feet.y)};
        while (standing(floor.left - 1, floor.y)) --floor.left;
        while (standing(floor.right + 1, floor.y)) ++floor.right;
        return floor;
    }

    [[nodiscard]] bool lands(int x, const Stretch& target) const {
        std::vector<RuleBook::State> states(9, standing(x, floor_.y).value());
        for (int speed = -4; speed <= 4; ++speed) states[speed + 4].vx = static_cast<std::int8_t>(speed);
        std::unordered_set<std::uint64_t> seen;
        while (!states.empty()) {
            const RuleBook::State from = states.back();
            states.pop_back();
            for (const Buttons jump : {Buttons{0}, button::jump}) {
                for (const Buttons across : {Buttons{0}, button::left, button::right}) {
                    RuleBook::State state = from;
                    rules_.step(state, jump | across, 0);
                    const Point feet = rules_.read(state).box.feet();
                    const auto [feet_x, feet_y] = std::pair<int, int>(feet.x, feet.y);
                    if (state.status == RuleBook::State::standing && feet_y == target.y &&
                        feet_x >= target.left && feet_x <= target.right)
                        return true;
                    // It gains a pixel a tick of fall, and is back at its height before that is 13.
                    const bool is_hopeless =
                        std::max(target.left - feet_x, feet_x - target.right) > 4 * (13 - state.vy);
                    if (state.status == RuleBook::State::airborne && feet_y <= std::max(target.y, floor_.y) &&
                        !is_hopeless && seen.insert(std::bit_cast<std::uint64_t>(state)).second)
                        states.push_back(state);
                }
            }
        }
        return false;
    }

    RuleBook rules_;
    Stretch floor_;
};

}  // namespace foothold::test
