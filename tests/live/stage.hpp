#pragma once
#include <gmock/gmock.h>

#include <deque>
#include <foothold/body.hpp>
#include <foothold/nav.hpp>
#include <functional>

#include "support/bodies.hpp"
#include "support/maps.hpp"

namespace foothold {

inline void PrintTo(Status status, std::ostream* out) {
    *out << name_of(status);
}

inline void PrintTo(Reason reason, std::ostream* out) {
    *out << name_of(reason);
}

}  // namespace foothold

namespace foothold::test {

[[nodiscard]] inline Point feet_in(int column, int row) {
    return {16 * static_cast<float>(column) + 8, 16 * static_cast<float>(row + 1)};
}

struct Actor {
    AgentId id;
    BodyState state;
    Pose pose;
    Steering steering;
    std::vector<Pose> trail;
    std::vector<Buttons> pressed;

    [[nodiscard]] Point feet() const { return pose.box.feet(); }
    [[nodiscard]] bool has_arrived() const { return steering.status == Status::arrived; }
    [[nodiscard]] int take_offs() const {
        int count = 0;
        for (std::size_t tick = 1; tick < trail.size(); ++tick)
            count += static_cast<int>(trail[tick - 1].support != Support::none && trail[tick].velocity.y < 0);
        return count;
    }
    /// How often it has changed direction while on the ground.
    [[nodiscard]] int turns() const {
        int count = 0;
        float way = 0;
        for (const Pose& at : trail) {
            if (at.support == Support::none || std::abs(at.velocity.x) < 3) continue;
            count += static_cast<int>(way * at.velocity.x < 0);
            way = at.velocity.x;
        }
        return count;
    }
};

/// A small game: built-in bodies in one level, steered by one navigator. Every tick checks the budget.
class Stage {
public:
    explicit Stage(Level in, const BodySpec& spec = reference_body(), NavigatorOptions options = {},
                   bool prepares = true)
        : level(std::move(in)),
          planned(spec, level),
          truth(spec, level),
          navigator(planned, std::move(options)) {
        if (prepares) navigator.prepare();
    }
    explicit Stage(std::string_view map, const BodySpec& spec = reference_body(),
                   NavigatorOptions options = {})
        : Stage(level_of(map), spec, std::move(options)) {}
    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;
    ~Stage() = default;

    Actor& add(Point feet, const Temperament& temperament = {}) {
        const BodyState state = truth.place(feet).value();
        return actors.emplace_back(Actor{navigator.add_agent({}, temperament), state, truth.read(state)});
    }
    void send(const Actor& actor) {
        const Destination goal{level.course.goals.at(0).box};
        navigator.go_to(actor.id, std::span(&goal, 1));
    }
    /// From `S` to `G`.
    Actor& add_traveller(const Temperament& temperament = {}) {
        send(add(level.course.start, temperament));
        return actors.back();
    }

    void set_cell(Cell cell, Materials materials, bool reports = true) {
        level.at(cell) = materials;
        planned.set_cell(cell, materials);
        truth.set_cell(cell, materials);
        if (reports) navigator.changed(level.box_of(cell));
    }

    void step() {
        navigator.update(now);
        EXPECT_LE(navigator.work().total(), navigator.work().budget);
        for (Actor& actor : actors) {
            actor.steering = navigator.steer(actor.id, actor.state);
            actor.pressed.push_back(actor.steering.buttons);
            truth.step(actor.state,
                       actor.pressed.size() > lag ? actor.pressed.rbegin()[static_cast<int>(lag)] : 0, now);
            actor.trail.push_back(actor.pose = truth.read(actor.state));
        }
        ++now;
    }
    void run(int ticks) {
        while (ticks-- > 0) step();
    }
    bool run_until(const std::function<bool()>& is_done, int most_ticks = 2000) {
        for (; most_ticks > 0 && !is_done(); --most_ticks) step();
        return is_done();
    }

    /// Runs until it says that it has arrived, and judges that by where its body is.
    testing::AssertionResult arrives(const Actor& actor, int most_ticks = 2000) {
        step();
        run_until([&] { return actor.has_arrived() || actor.pose.hurt; }, most_ticks);
        if (actor.has_arrived() && !actor.pose.hurt && actor.pose.support != Support::none &&
            actor.pose.box.overlaps(level.course.goals.at(0).box))
            return testing::AssertionSuccess();
        return testing::AssertionFailure() << "at " << actor.feet().x << ',' << actor.feet().y << " at tick "
                                           << now << ", " << navigator.explain(actor.id);
    }

    Level level;
    Body planned;
    Body truth;
    Navigator navigator;
    std::deque<Actor> actors;
    std::size_t lag = 0;
    Tick now = 0;
};

/// Calls `test` with the level of a map, and with that of its mirror image.
inline void both_ways(std::string_view map, const std::function<void(const Level&)>& test) {
    for (const Map& side : {map_of(map), mirrored(map_of(map))}) {
        SCOPED_TRACE(text_of(side));
        test(level_of(side));
    }
}

}  // namespace foothold::test
