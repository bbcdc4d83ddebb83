#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "plain_monster.hpp"

namespace foothold::mind {
namespace {

using test::program_of;
using test::Yard;
using testing::ElementsAre;

const Instructions<Yard>& set = test::yard_instructions();

/// The lines, from 1, that monster 0 runs in its next tick.
std::vector<int> lines_run(Troop& troop) {
    Yard yard(troop.size());
    std::vector<Step> trace;
    troop.tick(set, yard, 0, &trace);
    std::vector<int> lines(trace.size());
    std::ranges::transform(trace, lines.begin(), [](Step step) { return step.line + 1; });
    return lines;
}

std::vector<std::byte> saved(Troop troop) {
    Archive archive;
    archive(troop);
    return archive.saved();
}

/// Some monsters are paused in each tick, so that groups form in every way.
void expect_as_judged(const Program& program, std::size_t size, TroopOptions options, Random& random) {
    const std::span<const Instruction> code = program.instructions();
    std::vector<test::PlainMonster> judges(size, {{code.begin(), code.end()}});
    Troop troop(program, size, options);
    Yard yard(size);
    Yard judged_yard(size);
    for (int tick = 0; tick < 6; ++tick) {
        for (Monster monster = 0; monster < size; ++monster) {
            troop.pause(monster, random.percent(10));
            if (!troop.mind(monster).is_paused) judges[monster].tick(judged_yard, monster, options);
        }
        troop.tick(set, yard);
        ASSERT_EQ(yard.diaries, judged_yard.diaries) << disassemble(program, set);
        for (Monster monster = 0; monster < size; ++monster) {
            ASSERT_EQ(troop.mind(monster).line, judges[monster].line) << disassemble(program, set);
            ASSERT_EQ(troop.mind(monster).value, judges[monster].value) << disassemble(program, set);
        }
    }
    for (Monster monster = 0; monster < size; monster += 7) {
        for (std::size_t line = 0; line < code.size(); ++line)
            ASSERT_EQ(troop.instruction(monster, line), judges[monster].code[line])
                << disassemble(program, set);
    }
}

TEST(Behaviour, TheStandardInstructionsHaveTheirNumbers) {
    const Program program = program_of(
        "RANGE\nMOVE\nTURN LEFT\nTURN RIGHT\nSEARCH\nSEARCH LEFT\nSEARCH RIGHT\nFIRE\nHALT\nVERIFY L\nVERIFY "
        "F\n"
        "TYPE\nJUMPIF 0 1\nJUMPIF 1 1\nJUMP 1\nNOP\nSTEP LEFT\nSTEP RIGHT");
    ASSERT_EQ(program.instructions().size(), 18U);
    for (int op = 0; op < 18; ++op) EXPECT_EQ(static_cast<int>(program.instructions()[op].op), op);
}

TEST(Behaviour, HaltYieldsAndTheFirstLineFollowsTheLastInTheSameTick) {
    Troop troop(program_of("MOVE\nHALT\nFIRE"), 1);
    EXPECT_THAT(lines_run(troop), ElementsAre(1, 2));
    EXPECT_THAT(lines_run(troop), ElementsAre(3, 1, 2));
}

TEST(Behaviour, ALoopWithNoHaltYieldsWhenItsBudgetIsSpentAndCarriesOnFromThere) {
    Troop troop(program_of("MOVE\nFIRE\nJUMP 1"), 1, {.budget = 4});
    EXPECT_THAT(lines_run(troop), ElementsAre(1, 2, 3, 1));
    EXPECT_THAT(lines_run(troop), ElementsAre(2, 3, 1, 2));
}

TEST(Behaviour, NeitherJumpifIsTakenForARegisterAboveOne) {
    Troop troop(program_of("SET 2\nJUMPIF 0 1\nJUMPIF 1 1\nHALT"), 1);
    EXPECT_THAT(lines_run(troop), ElementsAre(1, 2, 3, 4));
}

TEST(Behaviour, AMonsterRewritesOnlyItsOwnCopyAndKeepsItUntilItForgets) {
    Troop troop(program_of("COPY new plan\nHALT\nplan: MOVE\nnew: FIRE"), 2);
    lines_run(troop);
    EXPECT_EQ(troop.instruction(0, 2).op, Op::fire);
    EXPECT_EQ(troop.instruction(1, 2).op, Op::move);
    troop.restart(0);
    EXPECT_EQ(troop.mind(0), Mind());
    EXPECT_EQ(troop.instruction(0, 2).op, Op::fire);
    troop.forget(0);
    EXPECT_EQ(troop.instruction(0, 2).op, Op::move);
}

TEST(Behaviour, TheLastMonsterTakesThePlaceOfOneThatIsRemovedWithAllThatItLearned) {
    Troop troop(program_of("SET 9\nSTORE 4\nHALT\nSET 0"), 2);
    Yard yard(3);
    troop.tick(set, yard, troop.add());
    troop.remove(0);
    ASSERT_EQ(troop.size(), 2U);
    EXPECT_EQ(troop.mind(0), (Mind{3, 9}));
    EXPECT_EQ(troop.instruction(0, 3).number, 9);
    EXPECT_EQ(troop.instruction(1, 3).number, 0);
}

TEST(Behaviour, AMonsterTakesFourBytesAndFourMoreForEachRewritableLine) {
    EXPECT_EQ(Troop(program_of("MOVE\nHALT")).bytes_a_monster(), 4U);
    const Program learner = program_of("SWAP 4 5\nCOPY 1 4\nHALT\nMOVE\nFIRE");
    EXPECT_EQ(Troop(learner).bytes_a_monster(), 12U);
    EXPECT_EQ(saved(Troop(learner, 101)).size() - saved(Troop(learner, 1)).size(), 1200U);
}

TEST(Behaviour, AGameCannotDefineANameTwiceOrAStandardInstructionInAnotherForm) {
    Instructions<Yard> own;
    const auto act = [](Yard&, Monster) {};
    EXPECT_EQ(own.define("dig_down", act), Op::first_own);
    EXPECT_EQ(own[Op::first_own].name, "DIG DOWN");
    EXPECT_EQ(own.define("turn left", act), Op::turn_left);
    for (const char* name : {"DigDown", "TURN LEFT", "HALT", "RANGE", "", "2 UP", "A;B"})
        EXPECT_FALSE(own.define(name, act)) << name;
    for (int op = 33; op < 256; ++op)
        EXPECT_EQ(own.define("OP" + std::to_string(op), act), static_cast<Op>(op));
    EXPECT_FALSE(own.define("ONE MORE", act));
}

TEST(Behaviour, RandomProgramsRunInBatchesAsTheyDoOneMonsterAtATime) {
    Random random(1);
    for (int round = 0; round < 400; ++round) {
        const Program program = test::random_program(random, random.between(1, round % 10 == 0 ? 400 : 30));
        const TroopOptions options{static_cast<std::uint16_t>(random.below(40)), round % 5 != 0};
        ASSERT_NO_FATAL_FAILURE(expect_as_judged(program, random.between(1, 70), options, random));
    }
}

TEST(Behaviour, SoDoThousandsOfMonsters) {
    Random random(2);
    for (const int size : {4095, 4096, 8203})
        ASSERT_NO_FATAL_FAILURE(
            expect_as_judged(test::random_program(random, size / 30), size, {12}, random));
}

TEST(Behaviour, ATraceIsWhatTheMonsterRan) {
    Random random(3);
    for (int round = 0; round < 200; ++round) {
        const Program program = test::random_program(random, 20);
        test::PlainMonster judge{{program.instructions().begin(), program.instructions().end()}};
        Troop troop(program, 3);
        Yard yard(3);
        Yard judged_yard(3);
        for (int tick = 0; tick < 4; ++tick) {
            std::vector<Step> trace;
            troop.tick(set, yard, 2, &trace);
            ASSERT_EQ(trace, judge.tick(judged_yard, 2, {})) << disassemble(program, set);
        }
    }
}

TEST(Behaviour, AnyBytesAtAllRunAsAProgram) {
    Random random(4);
    for (int round = 0; round < 1500; ++round) {
        // Small bytes make for known instructions and lines that are nearly in range.
        std::vector<std::byte> bytes(random.below(120));
        for (std::byte& byte : bytes)
            byte = static_cast<std::byte>(round % 3 == 0       ? random.below(256)
                                          : random.percent(35) ? 0
                                                               : random.below(36));
        const Program program = decode(bytes, set);
        ASSERT_EQ(decode(encode(program, set), set), program);
        ASSERT_NO_FATAL_FAILURE(expect_as_judged(program, 9, {16}, random));
    }
}

TEST(Behaviour, BytesBeyondTheLimitAreDropped) {
    const Program program = decode(std::vector<std::byte>(70'000, std::byte{1}), set);
    EXPECT_EQ(program.instructions().size(), max_instructions);
    Troop troop(program, 1, {.budget = 65'535});
    EXPECT_EQ(lines_run(troop).back(), 65'535);
    EXPECT_EQ(troop.mind(0).line, 0);
}

TEST(Behaviour, ALineBeyondTheEndIsNeverReadOrWritten) {
    const Program program({{Op::store, 0, 4}, {Op::swap, 0, 0, 9}, {Op::load, 0, 65'535}, {Op::jump, 0, 4}});
    EXPECT_EQ(disassemble(program, set), "01 NOP\n02 NOP\n03 NOP\n04 JUMP 1\n");
    EXPECT_EQ(disassemble(decode({}, set), set), "01 HALT\n");
}

TEST(Behaviour, ATroopPlaysOnAlikeAfterASaveAndRefusesOrSurvivesADamagedOne) {
    Random random(5);
    int refused = 0;
    for (int round = 0; round < 300; ++round) {
        const Program program = test::random_program(random, 20);
        Troop troop(program, 10);
        Yard yard(10);
        troop.tick(set, yard);
        std::vector<std::byte> bytes = saved(troop);
        const bool is_damaged = round % 2 == 1;
        if (is_damaged)
            bytes[random.below(static_cast<int>(bytes.size()))] = static_cast<std::byte>(random.below(256));

        Troop loaded(program);
        Archive archive(bytes);
        archive(loaded);
        refused += archive.has_failed() ? 1 : 0;
        ASSERT_EQ(loaded.size(), archive.has_failed() ? 0 : troop.size());
        Yard other_yard = yard;
        troop.tick(set, yard);
        loaded.tick(set, other_yard);
        ASSERT_TRUE(is_damaged || (saved(loaded) == saved(troop) && other_yard.diaries == yard.diaries));
    }
    EXPECT_GT(refused, 50);
}

}  // namespace
}  // namespace foothold::mind
