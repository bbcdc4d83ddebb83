#include <foothold/body.hpp>

#include "body/collider.hpp"
#include "body/motion.hpp"
#include "body/rules.hpp"
#include "body/step.hpp"

namespace foothold {

Body::Body(const BodySpec& spec, const Level& level) : rules_(std::make_shared<BodyRules>(spec, level)) {}

World Body::world() const {
    const Terrain& terrain = rules_->terrain;
    const Rect& alive = rules_->range.alive;
    return {.bounds = {0, 0, static_cast<float>(terrain.width()), static_cast<float>(terrain.height())},
            .cell_width = static_cast<float>(terrain.cell_width()),
            .cell_height = static_cast<float>(terrain.cell_height()),
            .sense_margin = static_cast<float>(1 + rules_->spec.run.step_height),
            .buttons = rules_->buttons_used,
            .headroom = static_cast<float>(
                std::max({-alive.left, -alive.top, alive.right - terrain.width()}) + max_body_pixels)};
}

std::optional<BodyState> Body::place(Point feet) const {
    return rules_->place(feet);
}

void Body::step(State& state, Buttons buttons, Tick /*tick*/) const {
    // Up and down cancel, as left and right do.
    constexpr Buttons both = button::up | button::down;
    if ((buttons & both) == both) buttons &= ~both;
    if (rules_->plain) {
        Step<false>(*rules_, state, buttons).run();
    } else {
        Step<true>(*rules_, state, buttons).run();
    }
}

void Body::nudge(State& state, Point offset) const {
    const auto travel = [](float pixels) {
        return static_cast<Fixed>(std::clamp(pixels, -256.0F, 256.0F) * pixel);
    };
    Collider box(rules_->terrain, state, rules_->spec.width, static_cast<int>(rules_->box_of(state).height));
    box.move_across(travel(offset.x));
    if (offset.y < 0) box.rise(travel(offset.y));
    if (offset.y > 0) box.descend(travel(offset.y), rules_->all_floors);
}

bool Body::set_cell(Cell cell, Materials materials) {
    const Terrain& terrain = rules_->terrain;
    if (cell.x < 0 || cell.y < 0 || cell.x >= terrain.columns() || cell.y >= terrain.rows()) return false;
    if (rules_.use_count() > 1) rules_ = std::make_shared<BodyRules>(*rules_);
    rules_->set_cell(cell, materials);
    return true;
}

Pose Body::read(const State& state) const {
    constexpr float per_unit = 1.0F / pixel;
    const BodySpec& spec = rules_->spec;
    const bool swims = spec.swim.strokes && motion::has(state, motion::flag::in_water);
    const Support support = state.stance == motion::stance::ground         ? Support::ground
                            : state.stance != motion::stance::air || swims ? Support::hold
                                                                           : Support::none;
    return {.box = rules_->box_of(state),
            .velocity = {static_cast<float>(state.vx) * per_unit, static_cast<float>(state.vy) * per_unit},
            .support = support,
            .hurt = motion::has(state, motion::flag::hurt)};
}

}  // namespace foothold
