#pragma once
#include "carts/agents/driver.hpp"
#include "carts/match.hpp"

namespace foothold::carts {

/// What a shopper's manager is told.
enum class Outlook : std::uint8_t {
    full,     ///< Distances by path, and where its rivals are.
    beeline,  ///< Straight lines, and no rivals. It still drives by the path, and finds its lane by it.
};

/// The bot. Its manager chooses what to go for, its navigator finds the route, its driver follows that, and a
/// state machine says which of them has the say.
class Shopper final : public session::Agent {
public:
    Shopper(const Match& match, int seat, std::uint64_t seed, Outlook outlook);

    [[nodiscard]] session::Decision decide(const session::Match& match) override;
    void transfer(Archive& archive) override;

    // For the debug layer.
    [[nodiscard]] const mind::Manager& manager() const { return manager_; }
    [[nodiscard]] const WaypointNavigator& navigator() const { return navigators_[seat_]; }
    /// Its corners, in pixels.
    [[nodiscard]] std::span<const Vec2> route() const { return route_; }
    [[nodiscard]] std::string_view doing() const;
    /// The gauge of the low-fuel override, in ticks.
    [[nodiscard]] Tick fuel_to_spare(const Cart& cart) const;
    /// The seat of a Candidate::rival, which need not be in range.
    [[nodiscard]] std::optional<int> seat_of_rival(std::int32_t rival) const;

private:
    enum class Doing : std::uint8_t {
        waiting,
        shopping,
        browsing,
        checking_out,
        backing_out,
        spinning,
        coasting,
        finished
    };
    struct Senses;

    void navigate(const State& state);
    void take_stock(const Shop& shop, const State& state);
    bool manage(const Match& match);
    void plan_route(const Shop& shop, const Cart& cart);

    int seat_;
    Outlook outlook_;
    WaypointGraph waypoints_;
    /// For each lane: its nearest waypoint, and the distance on from there.
    std::vector<std::pair<WaypointId, std::int32_t>> lanes_;
    mind::Objectives objectives_;
    std::vector<Ware> stock_;  ///< What `objectives_` holds.
    std::vector<mind::Mover> rivals_;

    std::vector<WaypointNavigator> navigators_;  ///< By seat, to tell how far its rivals have to go as well.
    mind::Manager manager_;
    Driver driver_;
    mind::StateMachine<Doing> machine_;
    std::vector<Vec2> route_;
    std::vector<std::uint8_t> rival_seats_;  ///< As they were at the manager's last look.
    std::uint32_t browsed_spot_ = 0;         ///< Where it heads while nothing is in view.
    Random random_;
};

}  // namespace foothold::carts
