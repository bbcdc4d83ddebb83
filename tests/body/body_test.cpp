#include <gtest/gtest.h>

#include <foothold/body.hpp>

#include "body/collider.hpp"
#include "body/rules.hpp"
#include "support/bodies.hpp"
#include "support/random_play.hpp"
#include "support/rule_book.hpp"

namespace foothold::test {
namespace {

/// Calls `visit(body, state, buttons)` before each tick of random play by random bodies in random levels.
template <class Visit>
void play_at_random(Visit visit) {
    for (std::uint64_t seed = 0; seed < 400; ++seed) {
        SCOPED_TRACE(seed);
        const Level level = random_playground(seed, 14, 10);
        const Body body(random_body(seed, Mechanics::any), level);
        const std::optional<BodyState> start = body.place(level.course.start);
        if (!start) continue;
        BodyState state = *start;
        for (const Buttons buttons : random_inputs(seed, 600)) {
            visit(body, state, buttons);
            if (testing::Test::HasFailure()) return;
            body.step(state, buttons, 0);
            if (body.read(state).hurt) state = *start;
        }
    }
}

TEST(Body, EachReferenceBodyMovesAsThePublishedRulesSay) {
    for (const std::string_view variant : variants) {
        const BodySpec spec = reference_body(variant);
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            const Map map = random_map(seed, 16, 12);
            const Level level = level_of(map);
            const Body body(spec, level);
            const RuleBook rules(map, variant);
            BodyState ours = body.place(level.course.start).value();
            RuleBook::State theirs = rules.place(level.course.start).value();
            for (const Buttons buttons : random_inputs(seed, 500, button::standard)) {
                body.step(ours, buttons, 0);
                rules.step(theirs, buttons, 0);
                ASSERT_EQ(body.read(ours).hurt, rules.read(theirs).hurt) << variant << " seed " << seed;
                if (body.read(ours).hurt) break;
                ASSERT_EQ(body.read(ours).box, rules.read(theirs).box) << variant << " seed " << seed;
                ASSERT_EQ(body.read(ours).support, rules.read(theirs).support) << variant << " seed " << seed;
            }
        }
    }
}

TEST(Body, ItIsNeverInsideASolid) {
    play_at_random([](const Body& body, const BodyState& state, Buttons) {
        BodyState copy = state;
        const Box box = body.read(state).box;
        ASSERT_TRUE(
            Collider(body.rules().terrain, copy, static_cast<int>(box.width), static_cast<int>(box.height))
                .fits());
    });
}

TEST(Body, ButtonsThatAreNotCalledUsefulChangeNothing) {
    play_at_random([](const Body& body, const BodyState& state, Buttons buttons) {
        BodyState with_all = state;
        BodyState with_useful = state;
        body.step(with_all, buttons, 0);
        body.step(with_useful, buttons & body.rules().useful_buttons(state), 0);
        ASSERT_EQ(with_all, with_useful);
    });
}

TEST(Body, OppositeButtonsCancel) {
    // A search tries no opposite pairs, so they must offer nothing new.
    play_at_random([](const Body& body, const BodyState& state, Buttons buttons) {
        const auto after = [&](int held) {
            BodyState next = state;
            body.step(next, held, 0);
            return next;
        };
        for (const auto& [one, other] :
             {std::pair{button::left, button::right}, {button::up, button::down}}) {
            const int rest = buttons & ~(one | other);
            ASSERT_EQ(after(rest | one | other), after(rest));
        }
    });
}

}  // namespace
}  // namespace foothold::test
