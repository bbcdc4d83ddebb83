#pragma once
#include <foothold/body.hpp>
#include <foothold/nav.hpp>
#include <memory>

namespace foothold::bench {

/// A navigator for `reference` bodies, behind the C++ or the C interface. Agents count from 0.
class Pilot {
public:
    virtual ~Pilot() = default;

    /// The game's side of a change. It is followed by changed().
    virtual void set_cell(Cell cell, Materials materials) = 0;
    virtual void changed(const Box& area) = 0;
    virtual void go_to(int agent, Point feet) = 0;
    virtual void follow(int agent, const Pose& leader, float distance) = 0;
    /// Updates the navigator and steers every agent.
    virtual void steer(Tick tick, std::span<const BodyState> states, std::span<Steering> steerings) = 0;
    [[nodiscard]] virtual foothold::Work work() const = 0;

    /// Of the map once it is up to date. They need no inputs.
    [[nodiscard]] virtual std::vector<MoveInfo> settled_moves() = 0;
    [[nodiscard]] virtual std::optional<int> route_cost(Point from, Point to) const = 0;
};

/// A navigator's save with the level's map prepared, which takes longer than some games do.
[[nodiscard]] std::vector<std::byte> prepared_map(const Level& level);

/// Each starts from that save.
[[nodiscard]] std::unique_ptr<Pilot> cpp_pilot(const Level& level, std::span<const std::byte> map,
                                               int agents);
[[nodiscard]] std::unique_ptr<Pilot> c_pilot(const Level& level, std::span<const std::byte> map, int agents);

}  // namespace foothold::bench
