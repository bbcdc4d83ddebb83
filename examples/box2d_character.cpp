// A Box2D 2.4 character crosses two pits, calls a winch up a cliff, and jumps to a ledge. It plans on a
// stand-in: a second character in a hidden world. Exits with 0 only if the real one arrives.
#include <box2d/box2d.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <foothold/nav.hpp>
#include <foothold/stand_in.hpp>

namespace {

namespace button = foothold::button;
using foothold::Box;
using foothold::Point;

// The game. Its level is in pixels and its physics in metres; y points down in both.

constexpr float metre = 16;
constexpr float tick_seconds = 1.0F / 60;
constexpr Box bounds{0, 0, 640, 320};
constexpr std::array<Box, 7> blocks{{{-16, 0, 16, 320},
                                     {0, 288, 112, 32},
                                     {160, 288, 64, 32},
                                     {272, 256, 144, 64},
                                     {416, 112, 96, 208},  // The cliff.
                                     {560, 96, 80, 16},
                                     {640, 0, 16, 320}}};
constexpr Point start{24, 288};
constexpr Point winch_foot{392, 256};
constexpr Point winch_head{440, 112};
constexpr Point goal{616, 96};

constexpr float width = 12;
constexpr float height = 14;
/// Box2D keeps shapes this far apart, in pixels.
constexpr float skin = (2 * b2_polygonRadius - b2_linearSlop) * metre;

b2PolygonShape shape_of(const Box& box) {
    b2PolygonShape shape;
    shape.SetAsBox(box.width / 2 / metre, box.height / 2 / metre,
                   {(box.x + box.width / 2) / metre, (box.y + box.height / 2) / metre}, 0);
    return shape;
}

/// A world with the level and one character in it. The character's origin is its feet.
struct Stage {
    b2World world{{0, 70}};
    b2Body* level;
    b2Body* character;

    Stage() {
        b2BodyDef body;
        level = world.CreateBody(&body);
        for (const Box& block : blocks) {
            const b2PolygonShape shape = shape_of(block);
            level->CreateFixture(&shape, 0);
        }
        body.type = b2_dynamicBody;
        body.fixedRotation = true;
        body.position = {start.x / metre, start.y / metre};
        character = world.CreateBody(&body);
        const b2PolygonShape shape = shape_of(box_at({}).grown(-skin, -skin));
        character->CreateFixture(&shape, 1)->SetFriction(0);
    }

    static Box box_at(Point feet) { return {feet.x - width / 2, feet.y - height, width, height}; }

    [[nodiscard]] bool touches_level(const Box& box) const {
        const b2PolygonShape shape = shape_of(box);
        const b2Transform& at_origin = level->GetTransform();
        for (const b2Fixture* block = level->GetFixtureList(); block != nullptr; block = block->GetNext()) {
            if (b2TestOverlap(&shape, 0, block->GetShape(), 0, at_origin, at_origin)) return true;
        }
        return false;
    }
    [[nodiscard]] bool fits(Point feet) const { return !touches_level(box_at(feet).grown(-0.5F, -0.5F)); }
    [[nodiscard]] bool stands(Point feet) const {
        return touches_level({feet.x - width / 2 + 1, feet.y - 1, width - 2, 1});
    }

    [[nodiscard]] Point feet() const {
        return {character->GetPosition().x * metre, character->GetPosition().y * metre};
    }

    void drive(foothold::Buttons held) const {
        const b2Vec2 velocity = character->GetLinearVelocity();
        const float wanted =
            ((held & button::right) != 0 ? 11.0F : 0) - ((held & button::left) != 0 ? 11.0F : 0);
        b2Vec2 change{std::clamp(wanted - velocity.x, -1.5F, 1.5F), 0};
        const bool jumps = (held & button::jump) != 0;
        if (jumps && velocity.y > -1 && stands(feet())) change.y = -21 - velocity.y;
        if (!jumps && velocity.y < -8) change.y = -8 - velocity.y;
        character->ApplyLinearImpulseToCenter(character->GetMass() * change, true);
    }

    /// Hauls the character up beside the cliff, and swings it over the top.
    void winch() const {
        const bool is_clear = feet().y < winch_head.y - 8;
        const bool is_over = feet().x > winch_head.x - 2;
        const bool beside_cliff = feet().x < winch_head.x - 24;
        character->SetLinearVelocity(
            {!is_over && (is_clear || !beside_cliff) ? 6.0F : 0, beside_cliff && !is_clear ? -12.0F
                                                                 : is_over                 ? 6.0F
                                                                                           : -1});
    }

    void step() { world.Step(tick_seconds, 8, 3); }
};

// What Foothold needs.

struct Saved {
    b2Vec2 position;
    b2Vec2 velocity;
    bool stands;
};

Saved save(const Stage& stage) {
    const b2Vec2 velocity = stage.character->GetLinearVelocity();
    return {stage.character->GetPosition(), velocity, velocity.y > -1 && stage.stands(stage.feet())};
}

class Hidden {
public:
    using State = Saved;

    Hidden() {
        // Each of these would carry something from one step to the next that Saved does not hold.
        stage_.world.SetWarmStarting(false);
        stage_.world.SetAllowSleeping(false);
    }

    static foothold::World world() {
        return {.bounds = bounds, .buttons = button::left | button::right | button::jump};
    }

    [[nodiscard]] std::optional<Saved> place(Point feet) const {
        if (!stage_.fits(feet)) return std::nullopt;
        return Saved{{feet.x / metre, feet.y / metre}, {0, 0}, stage_.stands(feet)};
    }

    static foothold::Pose read(const Saved& saved) {
        const Box box = Stage::box_at({saved.position.x * metre, saved.position.y * metre});
        return {
            .box = box,
            .velocity = {saved.velocity.x * metre * tick_seconds, saved.velocity.y * metre * tick_seconds},
            .support = saved.stands ? foothold::Support::ground : foothold::Support::none,
            .hurt = box.y > bounds.bottom()};
    }

    static void nudge(Saved& saved, Point change) {
        saved.velocity += {change.x / metre / tick_seconds, change.y / metre / tick_seconds};
    }

    void restore(const Saved& saved) const {
        b2Body& body = *stage_.character;
        body.SetEnabled(false);  // Drops its contacts, whose order depends on where it has been.
        body.SetTransform(saved.position, 0);
        body.SetLinearVelocity(saved.velocity);
        body.SetEnabled(true);
    }

    void advance(foothold::Buttons held, foothold::Tick /*tick*/) {
        stage_.drive(held);
        stage_.step();
    }

    [[nodiscard]] Saved save() const { return ::save(stage_); }

private:
    Stage stage_;
};

}  // namespace

int main() {
    Stage game;  // With Box2D's usual warm starting and sleeping.
    Hidden hidden;
    const foothold::StandIn stand_in(hidden);
    // A step of Box2D costs many times one of hand-written code, so the budget is smaller.
    foothold::Navigator navigator(stand_in, {.work_per_tick = 2000, .name = "Box2D character"});
    navigator.prepare();
    const foothold::OwnMoveId winch =
        navigator.add_move({}, {.from = {winch_foot}, .to = {winch_head}, .ticks = 90});
    const foothold::AgentId agent = navigator.add_agent();
    navigator.go_to(agent, goal);

    for (foothold::Tick tick = 0; tick < 30 * 60; ++tick) {
        navigator.update(tick);
        const foothold::Steering steering = navigator.steer(agent, save(game));
        if (steering.own_move == winch) {
            game.winch();
        } else {
            game.drive(steering.buttons);
        }
        game.step();
        if (steering.status == foothold::Status::arrived && game.stands(game.feet()) &&
            Stage::box_at(game.feet()).overlaps(Stage::box_at(goal))) {
            std::printf("arrived after %d ticks\n", tick);
            return 0;
        }
    }
    std::printf("at %g,%g: %s\n", game.feet().x, game.feet().y, navigator.explain(agent).c_str());
    return 1;
}
