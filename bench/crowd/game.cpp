#include "crowd/game.hpp"

#include <array>
#include <cmath>
#include <deque>
#include <utility>

#include <foothold/random.hpp>
#include "harness.hpp"
#include "support/bodies.hpp"

namespace foothold::bench {
namespace {

constexpr int side = 256;
constexpr int storey_rows = 3;  ///< The most that the body can jump up.
constexpr int warm_up_ticks = 300;
constexpr int post_count = 7;
constexpr std::size_t standing_changes = 30;  ///< Each is undone when this many have come after it.
constexpr float following_distance = 32;
constexpr int patience_ticks = 60;  ///< With a target that is out of reach.
constexpr int leader = 0;

/// The empty cells over floors.
std::vector<Cell> spots_in(const Level& level) {
    std::vector<Cell> spots;
    for (int y = 0; y + 1 < level.rows; ++y) {
        for (int x = 0; x < level.columns; ++x) {
            if (level.at({x, y}) == 0 && (level.at({x, y + 1}) & (material::solid | material::one_way)) != 0)
                spots.push_back({x, y});
        }
    }
    return spots;
}

class Game {
public:
    Game(Pilot& pilot, const Level& level, const Setting& setting)
        : pilot_(pilot),
          level_(level),
          setting_(setting),
          body_(test::reference_body(), level),
          spots_(spots_in(level)),
          agents_(setting.agents),
          states_(setting.agents),
          steerings_(setting.agents) {
        for (Point& post : posts_) post = any_spot();
        for (int agent = 0; agent < setting.agents; ++agent) spawn(agent);
    }

    Played play() && {
        std::vector<TickCost> warm_up;
        for (; tick_ < warm_up_ticks; ++tick_) warm_up.push_back(run_tick());
        played_ = {.warm_up = std::move(warm_up)};
        for (Agent& agent : agents_) agent.begin_trip(tick_);
        for (; tick_ < warm_up_ticks + setting_.ticks; ++tick_) {
            const Agent& sampled = agents_[sampler_.below(setting_.agents)];
            played_.errands.push_back({sampled.stood, target_of(sampled)});
            played_.costs.push_back(run_tick());
        }
        for (const Agent& agent : agents_) end_trip(agent);
        return std::move(played_);
    }

private:
    struct Agent {
        Point stood;
        std::optional<Point> target;  ///< Nothing while it follows the leader.
        bool has_been_told = false;
        int refused_ticks = 0;
        Point trip_from;
        Tick trip_start = 0;

        void begin_trip(Tick tick) {
            trip_from = stood;
            trip_start = tick;
        }
    };

    [[nodiscard]] Point target_of(const Agent& agent) const {
        return agent.target.value_or(agents_[leader].stood);
    }
    Cell any_cell() { return spots_[random_.below(static_cast<int>(spots_.size()))]; }
    Point any_spot() { return level_.box_of(any_cell()).feet(); }

    TickCost run_tick() {
        const Box changed = change_terrain();
        const Pose leading = body_.read(states_[leader]);
        const Work navigate = [&] {
            pilot_.changed(changed);
            for (int index = 0; index < setting_.agents; ++index) {
                Agent& agent = agents_[index];
                if (!agent.target) {
                    pilot_.follow(index, leading, following_distance);
                } else if (!std::exchange(agent.has_been_told, true)) {
                    pilot_.go_to(index, *agent.target);
                }
            }
            pilot_.steer(tick_, states_, steerings_);
        };
        const std::int64_t allocations_before = allocations();
        const double seconds = seconds_of(navigate);
        const TickCost cost{seconds, pilot_.work().total(), pilot_.work().budget,
                            allocations() - allocations_before};
        for (int agent = 0; agent < setting_.agents; ++agent) step(agent);
        return cost;
    }

    /// Digs a floor, drops a block or raises spikes somewhere, or undoes the oldest of those.
    Box change_terrain() {
        Cell cell;
        Materials materials = 0;
        if (changes_.size() == standing_changes) {
            cell = changes_.front();
            materials = level_.at(cell);
            changes_.pop_front();
        } else {
            do {
                materials = std::array<Materials, 3>{0, material::solid, material::deadly}[random_.below(3)];
                cell = any_cell();
                cell.y += static_cast<int>(materials == 0);
            } while (std::ranges::count(changes_, cell) > 0);
            changes_.push_back(cell);
        }
        body_.set_cell(cell, materials);
        pilot_.set_cell(cell, materials);
        const Box box = level_.box_of(cell);
        for (int agent = 0; agent < setting_.agents && materials == material::solid; ++agent) {
            if (body_.read(states_[agent]).box.overlaps(box)) respawn(agent);
        }
        return box;
    }

    void step(int index) {
        Agent& agent = agents_[index];
        body_.step(states_[index], steerings_[index].buttons, tick_);
        const Pose pose = body_.read(states_[index]);
        if (pose.hurt) return respawn(index);
        if (pose.support != Support::none) agent.stood = pose.box.feet();

        // The agent's word is not enough.
        const Status status = steerings_[index].status;
        const Point target = target_of(agent);
        const float near = level_.cell_width + (agent.target ? 0 : following_distance);
        const bool arrived = status == Status::arrived &&
                             std::hypot(agent.stood.x - target.x, agent.stood.y - target.y) <= near;
        const bool stays =
            status == Status::unreachable || status == Status::gave_up || status == Status::arrived;
        agent.refused_ticks = stays ? agent.refused_ticks + 1 : 0;
        if (!arrived && agent.refused_ticks < patience_ticks) return;
        ++(arrived ? played_.arrivals : played_.refusals);
        end_trip(agent);
        send_on(index);
    }

    void end_trip(const Agent& agent) {
        if (agent.target)
            played_.trips.push_back({agent.trip_from, agent.stood, *agent.target, tick_ - agent.trip_start});
    }

    void send_on(int index) {
        Agent& agent = agents_[index];
        for (const std::optional<Point> last = agent.target; agent.target == last;) {
            const int choice = random_.below(post_count + 1);
            agent.target = index == leader || !setting_.shares_targets ? any_spot()
                           : choice < post_count                       ? std::optional(posts_[choice])
                                                                       : std::nullopt;
            if (tick_ == 0) break;
        }
        agent.has_been_told = false;
        agent.refused_ticks = 0;
        agent.begin_trip(tick_);
    }

    void spawn(int index) {
        std::optional<BodyState> state;
        while (!state || body_.read(*state).hurt) state = body_.place(any_spot());
        states_[index] = *state;
        agents_[index].stood = body_.read(*state).box.feet();
        send_on(index);
    }

    void respawn(int index) {
        ++played_.respawns;
        end_trip(agents_[index]);
        spawn(index);
    }

    Pilot& pilot_;
    const Level& level_;  ///< As it was before any change.
    const Setting& setting_;
    Body body_;
    std::vector<Cell> spots_;
    std::array<Point, post_count> posts_;
    std::deque<Cell> changes_;
    std::vector<Agent> agents_;
    std::vector<BodyState> states_;
    std::vector<Steering> steerings_;
    Random random_{2};
    Random sampler_{3};
    Tick tick_ = 0;
    Played played_;
};

}  // namespace

Level crowd_level() {
    Level level{.columns = side, .rows = side, .cells = std::vector<Materials>(side * side)};
    Random random(1);
    for (int x = 0; x < side; ++x) level.at({x, side - 1}) = material::solid;
    for (int y = side - 1 - storey_rows; y >= storey_rows; y -= storey_rows) {
        for (int x = random.below(4); x < side; x += random.between(2, 5)) {
            const Materials ledge = random.percent(50) ? material::solid : material::one_way;
            for (const int end = std::min(x + random.between(3, 9), side); x < end; ++x) {
                level.at({x, y}) = ledge;
                if (ledge == material::solid && random.percent(6))
                    level.at({x, y - 1}) = random.percent(25) ? material::deadly : material::solid;
            }
        }
    }
    return level;
}

Played play(Pilot& pilot, const Level& level, const Setting& setting) {
    return Game(pilot, level, setting).play();
}

}  // namespace foothold::bench
