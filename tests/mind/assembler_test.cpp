#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "plain_monster.hpp"

namespace foothold::mind {
namespace {

using test::program_of;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const InstructionSet& set = test::yard_instructions();

/// Each as "line:column: what | remedy".
std::vector<std::string> errors_in(std::string_view text, const InstructionSet& instructions = set) {
    std::vector<std::string> errors;
    for (const Remark& error : assemble(text, instructions).errors) {
        errors.push_back(std::to_string(error.line) + ":" + std::to_string(error.column) + ": " + error.what +
                         " | " + error.remedy);
    }
    return errors;
}

/// Each as "loop 1-3" or "dead 4-4", in lines from 1.
std::vector<std::string> flaws_in(std::string_view text) {
    std::vector<std::string> flaws;
    for (const Flaw& flaw : analyse(program_of(text), set)) {
        flaws.push_back((flaw.kind == Flaw::Kind::dead_code ? "dead " : "loop ") +
                        std::to_string(flaw.first + 1) + "-" + std::to_string(flaw.last + 1));
    }
    return flaws;
}

TEST(Assembler, ReadsOneProgramHoweverItIsTyped) {
    const Program expected({{Op::search_left}, {Op::jumpif_0, 0, 3}, {Op::add, 255}, {Op::halt}});
    for (const char* text : {
             "01 SEARCH LEFT\n02 JUMPIF 0 4\n03 ADD -1\n04 HALT\n",
             "SEARCH LEFT\nJUMPIF 0 04\nADD -1\nHALT",
             "1: search_left\r\n2. jumpif0 4\r\n3) Add -1\r\n4 halt\r\n",
             "\xEF\xBB\xBF; Look.\r\tSearchLeft# there\r\r  Jump If 0, Rest//\r add -1\rREST :\r\r halt ;",
             "search\xC2\xA0left\njumpif 0 \xC3\xA9nd\nadd -1\n4 other: \xC3\xA9nd:halt\n\n",
         }) {
        EXPECT_EQ(program_of(text), expected) << text;
    }
}

TEST(Assembler, ALabelMayBeNamedAsAnInstructionIsAndOneAtTheEndIsTheFirstLine) {
    EXPECT_EQ(program_of("HALT\nmove: MOVE\nJUMPIF 0 move\nJUMP end\nend:"),
              program_of("HALT\nMOVE\nJUMPIF 0 2\nJUMP 1"));
}

TEST(Assembler, AnErrorGivesTheLineTheColumnAndTheRemedy) {
    const auto expect = [](std::string_view text, const char* error) {
        EXPECT_THAT(errors_in(text), ElementsAre(testing::StartsWith(error))) << text;
    };
    expect("HALT\n  MOVW", "2:3: unknown instruction 'MOVW' | did you mean 'MOVE'?");
    expect("SEARCH LEFFT", "1:1: unknown instruction 'SEARCH LEFFT' | did you mean 'SEARCH LEFT'?");
    expect("JMP 1", "1:1: unknown instruction 'JMP' | did you mean 'JUMP'?");
    expect("again\nHALT", "1:1: unknown instruction 'again' | a label ends with ':'");
    expect("MOVE 3", "1:6: unexpected '3' after MOVE | write 'MOVE' alone on its line");
    expect("JUMP", "1:1: JUMP lacks an operand | write 'JUMP' and a label or a line number");
    expect("JUMPIF 0", "1:1: JUMPIF 0 lacks an operand");
    expect("JUMPIF 2 1", "1:1: JUMPIF tests for 0 or for 1");
    expect("HALT\nJUMP 3", "2:6: there is no instruction '3' | give a number from 1 to 2");
    expect("JUMP 0", "1:6: there is no instruction '0'");
    expect("JUMP 4294967297", "1:6: there is no instruction '4294967297'");
    expect("\xC3\xA9tape: JUMP \xC3\xA9tap",
           "1:13: there is no label '\xC3\xA9tap' | did you mean '\xC3\xA9tape'?");
    expect("a: HALT\nA: HALT", "2:1: the label 'A' is already on line 1");
    expect("2nd: HALT", "1:1: '2nd' cannot be a label");
    expect("01 MOVE\n03 MOVE\n04 HALT", "2:1: instruction 2 is numbered '03'");
    expect("01 MOVE\n02 ; gone", "2:1: this line has a number but no instruction");
    expect("SET 256", "1:5: SET cannot take '256' | write 'SET' and a number from 0 to 255");
    expect("ADD 128", "1:5: ADD cannot take '128'");
    expect("STORE end\nend:", "1:7: no instruction follows the label 'end'");
    expect("; Nothing.\n", "1:1: the script has no instructions");
    EXPECT_THAT(errors_in("FIRE", InstructionSet()),
                ElementsAre(HasSubstr("this game does not define 'FIRE'")));
}

TEST(Assembler, ReportsSeveralErrorsInOrderUpToALimit) {
    EXPECT_THAT(errors_in("JUMP nowhere\nFLY"), ElementsAre(HasSubstr("1:6"), HasSubstr("2:1")));
    std::string text;
    for (int line = 0; line < 100; ++line) text += "FLY\n";
    EXPECT_EQ(errors_in(text).size(), max_script_errors);
}

TEST(Assembler, TakesTheMostInstructionsAndStopsAtOneMore) {
    std::string text;
    for (std::size_t line = 1; line < max_instructions; ++line) text += "NOP\n";
    text += "JUMP 65535\n";
    EXPECT_EQ(program_of(text).instructions().back().line, 65'534);
    EXPECT_THAT(errors_in(text + "HALT\nFLY\n"),
                ElementsAre(HasSubstr("65536:1: the script is over the limit of 65,535")));
}

TEST(Assembler, ReadsBackTheDisassemblyOfAnyProgram) {
    Random random(1);
    for (int round = 0; round < 300; ++round) {
        const Program program = test::random_program(random, random.between(1, 120));
        ASSERT_EQ(program_of(disassemble(program, set)), program);
    }
    const Assembly labelled = assemble("top: RANGE\nJUMPIF 0 TOP\nHALT\nJUMP 3", set);
    const std::string listing = disassemble(*labelled.program, set, labelled.origins);
    EXPECT_EQ(listing, "01 top: RANGE\n02      JUMPIF 0 top\n03      HALT\n04      JUMP 3\n");
    EXPECT_EQ(program_of(listing), labelled.program);
}

TEST(Assembler, GivesAProgramOrAnErrorWithARemedyForAnyText) {
    Random random(2);
    constexpr std::string_view marks = ":;,#/ \n\r-0123456789AJ\xC2\xA0\x80";
    for (int round = 0; round < 1500; ++round) {
        std::string text = disassemble(test::random_program(random, 4), set);
        for (int slips = random.between(1, 4); slips > 0; --slips) {
            const char slip =
                random.percent(80) ? marks[random.below(marks.size())] : static_cast<char>(random.below(256));
            text[random.below(static_cast<int>(text.size()))] = slip;
        }
        const Assembly assembly = assemble(text, set);
        ASSERT_EQ(assembly.program.has_value(), assembly.errors.empty());
        for (const Remark& error : assembly.errors)
            ASSERT_TRUE(error.line > 0 && error.column > 0 && !error.remedy.empty());
    }
}

TEST(Analysis, FindsLoopsWithNoHaltEvenRoundTheEnd) {
    EXPECT_THAT(flaws_in("MOVE\nHALT"), IsEmpty());
    EXPECT_THAT(flaws_in("MOVE\nFIRE"), ElementsAre("loop 1-2"));
    EXPECT_THAT(flaws_in("HALT\nJUMP 2"), ElementsAre("loop 2-2"));
    EXPECT_THAT(flaws_in("HALT\nTURN LEFT\nSEARCH\nJUMPIF 0 2\nMOVE"), ElementsAre("loop 2-4"));
}

TEST(Analysis, FollowsTheRegister) {
    EXPECT_THAT(flaws_in("HALT\nRANGE\nJUMPIF 0 1\nJUMPIF 1 1\nMOVE\nJUMP 2"), ElementsAre("dead 5-6"));
    EXPECT_THAT(flaws_in("HALT\nCOUNT\nJUMPIF 0 1\nJUMPIF 1 1\nMOVE\nJUMP 2"), ElementsAre("loop 2-6"));
}

TEST(Analysis, AllowsForRewriting) {
    EXPECT_THAT(flaws_in("LOAD 4\nHALT\nJUMP 1\nSET 3\nSET 4"), ElementsAre("dead 5-5"));
    EXPECT_THAT(flaws_in("COPY 3 2\nHALT\nMOVE"), ElementsAre("loop 1-3"));
    EXPECT_THAT(flaws_in("COPY 4 3\nHALT\nJUMP 1\nJUMP 5\nFIRE"), IsEmpty());
}

TEST(Analysis, WarnsAtTheLinesOfTheText) {
    const std::vector<Remark> warnings = assemble("; Spin.\n\nspin: MOVE\n JUMP spin\n\n FIRE", set).warnings;
    ASSERT_EQ(warnings.size(), 2U);
    EXPECT_EQ(warnings[0].what, "a loop with no HALT, in lines 3 to 4");
    EXPECT_EQ(std::pair(warnings[0].line, warnings[0].column), std::pair(3, 7));
    EXPECT_EQ(warnings[1].what, "dead code: line 6 can never run");
}

TEST(Analysis, NoMonsterRunsDeadCodeOrSpendsItsBudgetOutsideAReportedLoop) {
    Random random(3);
    int dead = 0;
    int loopless = 0;
    for (int round = 0; round < 1500; ++round) {
        const Program program = test::random_program(random, random.between(2, 14), round % 2 == 0);
        const std::vector<Flaw> flaws = analyse(program, set);
        const auto is_in = [&](Flaw::Kind kind, Line line) {
            return std::ranges::any_of(flaws, [&](Flaw flaw) {
                return flaw.kind == kind && flaw.first <= line && line <= flaw.last;
            });
        };
        dead += std::ranges::count(flaws, Flaw::Kind::dead_code, &Flaw::kind) > 0 ? 1 : 0;
        loopless += std::ranges::count(flaws, Flaw::Kind::loop_without_halt, &Flaw::kind) == 0 ? 1 : 0;
        test::PlainMonster monster{{program.instructions().begin(), program.instructions().end()}};
        test::Yard yard(1);
        for (int tick = 0; tick < 8; ++tick) {
            // A fourth visit to a line repeats a kind of value.
            std::vector<int> visits(program.instructions().size());
            for (const Step step : monster.tick(yard, 0, {})) {
                ASSERT_FALSE(is_in(Flaw::Kind::dead_code, step.line)) << disassemble(program, set);
                ASSERT_TRUE(++visits[step.line] < 4 || is_in(Flaw::Kind::loop_without_halt, step.line))
                    << disassemble(program, set);
            }
        }
    }
    EXPECT_GT(dead, 200);
    EXPECT_GT(loopless, 100);
}

}  // namespace
}  // namespace foothold::mind
