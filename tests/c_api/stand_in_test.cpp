#include <gtest/gtest.h>

#include <foothold/check.hpp>
#include <foothold/stand_in.hpp>

#include "c_api/callbacks.hpp"
#include "support/maps.hpp"

namespace foothold::test {
namespace {

const Level level = level_of("........... ........... ........... S.........G ###...#..##");

/// An engine that can move only its one hidden body.
struct Engine {
    using State = BodyState;

    Body physics{{.width = 12,
                  .height = 14,
                  .run = {3 * pixel, pixel, pixel, pixel, pixel},
                  .fall = {pixel, pixel, 12 * pixel},
                  .jump = {11 * pixel}},
                 level};
    State hidden;
    int restores = 0;
    int advances = 0;

    [[nodiscard]] World world() const { return physics.world(); }
    [[nodiscard]] std::optional<State> place(Point feet) const { return physics.place(feet); }
    [[nodiscard]] Pose read(const State& state) const { return physics.read(state); }
    void restore(const State& state) {
        hidden = state;
        ++restores;
    }
    void advance(Buttons buttons, Tick tick) {
        physics.step(hidden, buttons, tick);
        ++advances;
    }
    [[nodiscard]] State save() const { return hidden; }
};

struct FullEngine : Engine {
    [[nodiscard]] static State key(const State& state) { return state; }
    void nudge(State& state, Point change) const { physics.nudge(state, change); }
};

TEST(StandIn, PlansAsThePlainControllerDoesAndABatchedOneRestoresLess) {
    FullEngine each;
    FullEngine batched;
    const Report plain = check(each.physics, level.course);
    ASSERT_EQ(plain.verdict, Verdict::pass);
    EXPECT_EQ(check(StandIn(each), level.course).proof, plain.proof);
    EXPECT_EQ(check(BatchedStandIn(batched), level.course).proof, plain.proof);
    EXPECT_EQ(each.restores, each.advances);
    EXPECT_EQ(batched.advances, each.advances);
    EXPECT_LT(batched.restores, batched.advances / 2);
}

TEST(StandIn, HasJustTheOptionalMembersOfItsBody) {
    Engine bare;
    FullEngine full;
    const StandIn without(bare);
    const BatchedStandIn with(full);
    EXPECT_FALSE(AnyController(without).can_nudge());
    EXPECT_EQ(AnyController(without).key_size(), 0U);
    EXPECT_TRUE(AnyController(with).can_nudge());
    EXPECT_EQ(AnyController(with).key_size(), sizeof(BodyState));
}

TEST(StandIn, DoesTheSameFromC) {
    for (const bool batched : {false, true}) {
        Engine in_cpp;
        const Report expected =
            batched ? check(BatchedStandIn(in_cpp), level.course) : check(StandIn(in_cpp), level.course);
        ASSERT_EQ(expected.verdict, Verdict::pass);

        Engine in_c;
        foothold_callbacks callbacks = callbacks_of(in_c);
        callbacks.stand_in = {
            [](void* user, const void* state) {
                static_cast<Engine*>(user)->restore(*static_cast<const BodyState*>(state));
            },
            [](void* user, Buttons held, Tick tick) { static_cast<Engine*>(user)->advance(held, tick); },
            [](void* user, void* state) {
                *static_cast<BodyState*>(state) = static_cast<Engine*>(user)->save();
            },
            batched};
        const auto report =
            report_of(controller_of(callbacks), level.course.start, level.course.goals[0].box);
        EXPECT_EQ(proof_of(report), expected.proof);
        EXPECT_EQ(in_c.restores, in_cpp.restores);
    }
}

}  // namespace
}  // namespace foothold::test
