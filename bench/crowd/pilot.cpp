#include "crowd/pilot.hpp"

#include <foothold/foothold.h>

#include <stdexcept>

#include "support/bodies.hpp"

namespace foothold::bench {
namespace {

class CppPilot : public Pilot {
public:
    CppPilot(const Level& level, std::span<const std::byte> map, int agents)
        : body_(test::reference_body(), level), navigator_(body_) {
        if (navigator_.load(map) != LoadResult::loaded) throw std::runtime_error("the map does not load");
        while (std::ssize(agents_) < agents) agents_.push_back(navigator_.add_agent());
    }

    void set_cell(Cell cell, Materials materials) override { body_.set_cell(cell, materials); }
    void changed(const Box& area) override { navigator_.changed(area); }
    void go_to(int agent, Point feet) override { navigator_.go_to(agents_[agent], feet); }
    void follow(int agent, const Pose& leader, float distance) override {
        navigator_.follow(agents_[agent], leader, distance);
    }
    void steer(Tick tick, std::span<const BodyState> states, std::span<Steering> steerings) override {
        navigator_.update(tick);
        for (std::size_t i = 0; i < agents_.size(); ++i)
            steerings[i] = navigator_.steer(agents_[i], states[i]);
    }
    [[nodiscard]] foothold::Work work() const override { return navigator_.work(); }

    [[nodiscard]] std::vector<MoveInfo> settled_moves() override {
        navigator_.prepare();
        return navigator_.moves();
    }
    [[nodiscard]] std::optional<int> route_cost(Point from, Point to) const override {
        const auto route = navigator_.route({from}, {to});
        if (!route) return std::nullopt;
        int ticks = 0;
        for (const MoveInfo& move : *route) ticks += move.ticks;
        return ticks;
    }

private:
    Body body_;
    Navigator navigator_;
    std::vector<AgentId> agents_;
};

void require(foothold_result result) {
    if (result != FOOTHOLD_OK) throw std::runtime_error(foothold_result_text(result));
}

foothold_box c_box(const Box& box) {
    return {box.x, box.y, box.width, box.height};
}

class CPilot : public Pilot {
public:
    CPilot(const Level& level, std::span<const std::byte> map, int agents)
        : agents_(agents), steerings_(agents) {
        const foothold_body body = foothold_default_body();
        foothold_grid grid = foothold_default_grid();
        grid.columns = level.columns;
        grid.rows = level.rows;
        grid.cells = level.cells.data();
        grid.cell_count = level.cells.size();
        require(foothold_controller_create_body(&body, &grid, &controller_, nullptr));
        require(foothold_navigator_create(controller_, nullptr, &navigator_));
        require(foothold_load(navigator_, map.data(), map.size()));
        for (foothold_agent& agent : agents_) require(foothold_add_agent(navigator_, 0, nullptr, &agent));
    }
    CPilot(const CPilot&) = delete;
    CPilot& operator=(const CPilot&) = delete;
    ~CPilot() override {
        foothold_navigator_destroy(navigator_);
        foothold_controller_destroy(controller_);
    }

    void set_cell(Cell cell, Materials materials) override {
        require(foothold_controller_set_cell(controller_, cell.x, cell.y, materials));
    }
    void changed(const Box& area) override {
        const foothold_box box = c_box(area);
        require(foothold_changed(navigator_, &box, 0));
    }
    void go_to(int agent, Point feet) override {
        const foothold_place place{{feet.x, feet.y}};
        require(foothold_go_to(navigator_, agents_[agent], &place));
    }
    void follow(int agent, const Pose& leader, float distance) override {
        const foothold_pose pose{c_box(leader.box),
                                 {leader.velocity.x, leader.velocity.y},
                                 static_cast<std::uint8_t>(leader.support)};
        require(foothold_follow(navigator_, agents_[agent], &pose, distance));
    }
    void steer(Tick tick, std::span<const BodyState> states, std::span<Steering> steerings) override {
        require(foothold_update(navigator_, tick));
        require(foothold_steer_crowd(navigator_, agents_.data(), agents_.size(), states.data(),
                                     sizeof(BodyState), sizeof(BodyState), steerings_.data()));
        for (std::size_t i = 0; i < agents_.size(); ++i)
            steerings[i] = {steerings_[i].buttons, static_cast<Status>(steerings_[i].status)};
    }
    [[nodiscard]] foothold::Work work() const override {
        foothold_work work;
        require(foothold_last_work(navigator_, &work));
        return {work.budget, work.map, work.search, work.agents};
    }

    [[nodiscard]] std::vector<MoveInfo> settled_moves() override {
        const auto add = [](void* list, const foothold_move* move) {
            static_cast<std::vector<MoveInfo>*>(list)->push_back({{{move->from.feet.x, move->from.feet.y}},
                                                                  {{move->to.feet.x, move->to.feet.y}},
                                                                  move->from_foothold,
                                                                  move->to_foothold,
                                                                  static_cast<MoveType>(move->type),
                                                                  move->ticks,
                                                                  move->slack});
        };
        std::vector<MoveInfo> moves;
        require(foothold_prepare(navigator_));
        require(foothold_moves(navigator_, 0, add, &moves));
        return moves;
    }
    [[nodiscard]] std::optional<int> route_cost(Point from, Point to) const override {
        const foothold_place start{{from.x, from.y}};
        const foothold_place end{{to.x, to.y}};
        const auto add = [](void* sum, const foothold_move* move) { *static_cast<int*>(sum) += move->ticks; };
        int ticks = 0;
        return foothold_route(navigator_, &start, &end, 0, nullptr, add, &ticks) == FOOTHOLD_OK
                   ? std::optional(ticks)
                   : std::nullopt;
    }

private:
    foothold_controller* controller_ = nullptr;
    foothold_navigator* navigator_ = nullptr;
    std::vector<foothold_agent> agents_;
    std::vector<foothold_steering> steerings_;
};

}  // namespace

std::vector<std::byte> prepared_map(const Level& level) {
    const Body body(test::reference_body(), level);
    Navigator navigator(body);
    navigator.prepare();
    return navigator.save();
}

std::unique_ptr<Pilot> cpp_pilot(const Level& level, std::span<const std::byte> map, int agents) {
    return std::make_unique<CppPilot>(level, map, agents);
}

std::unique_ptr<Pilot> c_pilot(const Level& level, std::span<const std::byte> map, int agents) {
    return std::make_unique<CPilot>(level, map, agents);
}

}  // namespace foothold::bench
