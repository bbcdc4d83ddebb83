#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <foothold/kit/session.hpp>

#include "maze/agents/trial.hpp"
#include "maze/match.hpp"
#include "maze/maze.hpp"
#include "maze/rules/turn.hpp"
#include "maze/show/debugger.hpp"

namespace foothold::maze {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

/// A level whose monsters are awake from the start.
struct Play {
    explicit Play(const std::string& rows, const session::Options& options = {})
        : rules(Rules::of({{"test", rows}, 0, options}).value()), state(rules.first_state(0)) {
        for (Pack& pack : state.packs) {
            for (Monster& each : pack.monsters) each.sleep = 0;
        }
    }

    Play& go(int ticks, Order order = {}) {
        for (int tick = 0; tick < ticks && state.outcome == Outcome::running; ++tick)
            rules.step(state, order);
        return *this;
    }

    [[nodiscard]] MonsterId id() const { return monsters_in(state).at(0); }
    Monster& monster() { return state.packs[id().breed].monsters[0]; }

    Rules rules;
    State state;
};

/// What a test tells a monster that faces up, while the player faces down.
int answer(const std::string& test, const std::string& rows) {
    Play play(rows, {{"script", test + "\nHALT"}});
    play.monster().heading = Heading::up;
    return play.go(1).state.packs[play.id().breed].troop.mind(0).value;
}

Outcome outcome_for_the_bot(const session::Setup& setup) {
    session::Session session(std::move(session::start(game(), setup).value()));
    session.seat_bots(game(), setup.seed);
    while (session.match().tick() < game().patience && session.advance()) {
    }
    return session.match().outcome();
}

TEST(MazeInstructions, EachStandardTestAnswersAsTheManualSays) {
    EXPECT_EQ(answer("RANGE", "@..SE\n"), 0);
    EXPECT_EQ(answer("RANGE", "@.#S\n...E\n"), 1);
    EXPECT_EQ(answer("RANGE", "@...\n..SE\n"), 1);
    const std::string player_ahead_and_left = "@...\n..#E\n..S#\n";
    EXPECT_EQ(answer("SEARCH", player_ahead_and_left), 0);
    EXPECT_EQ(answer("SEARCH LEFT", player_ahead_and_left), 1);
    EXPECT_EQ(answer("SEARCH RIGHT", player_ahead_and_left), 0);
    EXPECT_EQ(answer("VERIFY L", player_ahead_and_left), 0);
    EXPECT_EQ(answer("VERIFY F", player_ahead_and_left), 0);
    EXPECT_EQ(answer("VERIFY R", player_ahead_and_left), 1);
    EXPECT_EQ(answer("TYPE", player_ahead_and_left), 0);
    EXPECT_EQ(answer("NEAR 4", player_ahead_and_left), 0);
    EXPECT_EQ(answer("NEAR 3", player_ahead_and_left), 1);
    const std::string player_behind_and_right = "E..\nS..\n..@\n";
    EXPECT_EQ(answer("SEARCH", player_behind_and_right), 1);
    EXPECT_EQ(answer("SEARCH LEFT", player_behind_and_right), 0);
    EXPECT_EQ(answer("SEARCH RIGHT", player_behind_and_right), 1);
    EXPECT_EQ(answer("VERIFY L", player_behind_and_right), 1);
    EXPECT_EQ(answer("VERIFY F", player_behind_and_right), 1);
    EXPECT_EQ(answer("TYPE", player_behind_and_right), 1);
}

TEST(MazeInstructions, AMonsterTakesAtMostTwoStepsAndOneShotInABeat) {
    Play play("@E.......S\n", {{"script", "MOVE\nFIRE"}});
    play.go(beat_ticks);
    EXPECT_EQ(play.monster().cell, (Vec2{7, 0}));
    EXPECT_EQ(play.state.shots.size(), 1U);
}

TEST(Maze, TheGateOpensOnceEveryGemIsTaken) {
    Play play("@E*\n");
    EXPECT_EQ(play.go(4, {Heading::right}).state.outcome, Outcome::running);
    EXPECT_EQ(play.go(4, {Heading::right}).go(4, {Heading::left}).state.outcome, Outcome::won);
    EXPECT_EQ(play.rules.score_of(play.state), 100 + 3 * 250 + 120 * 10);
}

TEST(Maze, ThreeWoundsLoseAndEachSendsItsMonsterHome) {
    Play play("@E*..H\n");
    while (play.state.wounds == 0) play.go(1);
    EXPECT_EQ(play.monster().cell, (Vec2{5, 0}));
    EXPECT_EQ(play.state.player.hearts, 2);
    EXPECT_EQ(play.go(1000).state.outcome, Outcome::lost);
    EXPECT_EQ(play.state.wounds, 3);
}

TEST(Maze, ASparkNeverPassesThroughARunningMonster) {
    for (int wait = 0; wait < beat_ticks; ++wait) {
        Play play("@.E*.........S\n", {{"script", "MOVE\nMOVE\nHALT"}});
        play.go(wait).go(1, {Heading::right, true}).go(20);
        EXPECT_EQ(play.state.banished, 1) << wait;
        EXPECT_EQ(play.state.player.sparks, 2);
    }
}

TEST(Maze, PeacefulLeavesTheMonstersOutAndABadScriptIsRefusedAtItsLine) {
    EXPECT_TRUE(monsters_in(Play("@EHO\n", {{"peaceful", "true"}}).state).empty());
    EXPECT_THAT(game().start({{"a", "@E\n"}, 0, {{"script", "HALT\nFLY"}}}).error().message(),
                HasSubstr("script:2:1"));
}

TEST(MazeMonsters, TheirScriptsHaveNoWarnings) {
    for (const Breed& breed : breeds) {
        const mind::Assembly assembly = mind::assemble(behaviour_of(breed), instructions());
        EXPECT_TRUE(assembly.program && assembly.warnings.empty()) << breed.name;
    }
}

TEST(MazeMonsters, EachHasItsOwnWayWithAPlayerWhoStandsInSight) {
    // For each beat: the steps that it took, or F for a shot.
    const auto beats_of = [](char breed) {
        Play play(std::string("@\n*\nE\n.\n.\n.\n.\n.\n.\n") + breed + "\n");
        std::string beats;
        for (int beat = 0; beat < 6; ++beat) {
            const Monster& monster = play.go(beat_ticks).monster();
            beats += monster.has_fired ? "F" : std::to_string(Board::steps_in(monster.cell - monster.from));
        }
        return beats;
    };
    EXPECT_EQ(beats_of('S'), "111111");
    EXPECT_EQ(beats_of('H'), "022000");
    EXPECT_EQ(beats_of('N'), "0F000F");
    EXPECT_EQ(beats_of('P'), "000000");
    Play crab("@.E*#\n#.###\n#....\n#C...\n");
    EXPECT_EQ(crab.go(1).monster().heading, Heading::up);
    while (crab.monster().from == crab.monster().cell) crab.go(1);
    EXPECT_EQ(dot(crab.monster().cell - crab.monster().from, step_of(crab.monster().heading)), 0);
}

TEST(MazeMonsters, TheOwlTakesUpEitherHabitAndKeepsItInASave) {
    for (const Side habit : {Side::left, Side::right}) {
        const session::Setup setup{game().generate(7, {}), 7};
        session::Session session(std::move(game().start(setup).value()));
        session.seat(0, std::move(make_bot(game(), session.match(), 0, 7,
                                           habit == Side::left ? "left-handed" : "right-handed")
                                      .value()));
        const MonsterId owl{*breed_of('O')};
        while (!learned_habit(Match::of(session.match()).state(), owl) && session.advance()) {
        }
        const auto loaded = load(*game().start(setup).value(), save(session.match()));
        EXPECT_EQ(learned_habit(Match::of(*loaded).state(), owl), habit);
    }
}

TEST(MazeMonsters, TheOwlCatchesAPlayerWithAHabitSoonerThanItDoesWithLearningOff) {
    EXPECT_LT(owl_trial(5000, 30, true).seconds_a_catch() * 1.2,
              owl_trial(5000, 30, false).seconds_a_catch());
}

TEST(MazeBot, WinsEveryDesignedLevelAndMostGeneratedOnes) {
    const std::vector<session::LevelSet> sets = show().level_sets();
    for (const session::LevelText& level : sets[0].levels)
        EXPECT_EQ(outcome_for_the_bot({level}), Outcome::won) << level.name;
    int won = 0;
    for (std::uint64_t seed = 5000; seed < 5012; ++seed)
        won += outcome_for_the_bot({game().generate(seed, {}), seed}) == Outcome::won ? 1 : 0;
    EXPECT_GE(won, 10);
}

TEST(MazePlayer, ATurnThatIsTappedEarlyIsTakenAtTheNextCell) {
    session::Pad pad{.held = {1}};
    session::Session session(std::move(game().start({{"a", "@..\n#E*\n"}}).value()));
    session.seat(0, show().make_player(0, pad, {}));
    for (int tick = 0; tick < 8; ++tick) {
        pad.pressed = tick == 1 ? std::vector{2} : std::vector<int>{};
        session.advance();
    }
    EXPECT_EQ(Match::of(session.match()).state().player.at, (Vec2{1, 1} * cell_units));
}

TEST(MazeDebugger, ShowsTheNextLineWhatRanTheRegisterAndWhatWasRewritten) {
    Play play("@E*..S\n", {{"script", "RANGE\nSET 7\nSTORE n\nHALT\nn: SET 0"}});
    const State before = play.state;
    const std::vector<session::Readout> readouts =
        Debugger(play.rules, play.go(1).state, &before, play.id()).readouts();
    EXPECT_THAT(readouts.at(0).text, HasSubstr("The register is 7"));
    EXPECT_EQ(readouts.at(1).marked_row, 4);
    EXPECT_THAT(readouts[1].rows[0], ElementsAre("01", "", "RANGE", "> 0"));
    EXPECT_THAT(readouts[1].rows[4], ElementsAre("05", "n", "SET 7 *", ""));
    EXPECT_THAT(readouts.at(2).rows, Contains(ElementsAre("RANGE", "0", "in sight")));
}

}  // namespace
}  // namespace foothold::maze
