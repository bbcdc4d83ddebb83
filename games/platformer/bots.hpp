#pragma once
#include <foothold/nav.hpp>

#include "platformer/match.hpp"

namespace foothold::platformer {

/// A live agent in a seat. The player's makes for the goals, and the companion's follows the player. Its map
/// grows under a budget while the play goes on.
class Pathfinder final : public session::Agent {
public:
    Pathfinder(const Match& match, int seat);

    [[nodiscard]] session::Decision decide(const session::Match& match) override;
    void transfer(Archive& archive) override;

    [[nodiscard]] const Navigator& navigator() const { return navigator_; }
    /// One line for people.
    [[nodiscard]] std::string explain() const { return navigator_.explain(id_); }

private:
    enum class Doing : std::uint8_t { steering, hurt };
    struct Senses;

    [[nodiscard]] Navigator new_navigator() const;
    [[nodiscard]] Buttons steer(const Match& match);

    std::shared_ptr<const Match::Fixed> fixed_;
    int seat_;
    std::vector<Destination> goals_;
    Navigator navigator_;
    AgentId id_;
    Tick next_tick_ = 0;
    mind::StateMachine<Doing> machine_;
};

}  // namespace foothold::platformer
