#pragma once
#include <foothold/assembler.hpp>
#include <foothold/random.hpp>
#include <stdexcept>

namespace foothold::test {

/// A world in which each monster has a diary. Every call adds to it and every answer follows from it, so one
/// call that is missing, extra or out of order changes it for good.
struct Yard {
    explicit Yard(std::size_t monsters) {
        for (std::size_t monster = 0; monster < monsters; ++monster) diaries.push_back(monster);
    }

    std::uint8_t call(mind::Monster monster, int op, int number) {
        diaries[monster] = scramble(diaries[monster] + 1 + op + 256 * number);
        return static_cast<std::uint8_t>(diaries[monster]);
    }

    std::vector<std::uint64_t> diaries;
};

/// All that ships, then `DIG` (32), an action; `HEAR n` (33), a test; and `COUNT` (34), which gives 0 to 3.
inline const mind::Instructions<Yard>& yard_instructions() {
    static const mind::Instructions<Yard> instructions = [] {
        using Named = std::pair<const char*, int>;
        mind::Instructions<Yard> set;
        for (const Named& action : {Named{"MOVE", 1},
                                    {"TURN LEFT", 2},
                                    {"TURN RIGHT", 3},
                                    {"FIRE", 7},
                                    {"STEP LEFT", 16},
                                    {"STEP RIGHT", 17},
                                    {"DIG", 32}})
            set.define(action.first, [op = action.second](Yard& yard, mind::Monster monster) {
                yard.call(monster, op, 0);
            });
        for (const Named& test : {Named{"RANGE", 0},
                                  {"SEARCH", 4},
                                  {"SEARCH LEFT", 5},
                                  {"SEARCH RIGHT", 6},
                                  {"VERIFY L", 9},
                                  {"VERIFY F", 10},
                                  {"TYPE", 11}})
            set.define(test.first, [op = test.second](Yard& yard, mind::Monster monster) {
                return yard.call(monster, op, 0) % 2 == 1;
            });
        set.define("HEAR", [](Yard& yard, mind::Monster monster, std::uint8_t number) {
            return yard.call(monster, 33, number) % 2 == 1;
        });
        set.define("COUNT", [](Yard& yard, mind::Monster monster) {
            return static_cast<std::uint8_t>(yard.call(monster, 34, 0) % 4);
        });
        return set;
    }();
    return instructions;
}

inline mind::Program program_of(std::string_view text) {
    const mind::Assembly assembly = mind::assemble(text, yard_instructions());
    if (!assembly.program) throw std::invalid_argument(assembly.errors.at(0).what);
    return *assembly.program;
}

/// Every instruction is as likely, but for more jumps; all its lines are in range.
inline mind::Program random_program(Random& random, int size, bool rewrites = true) {
    std::vector<mind::Instruction> instructions(size);
    for (mind::Instruction& instruction : instructions) {
        int op = random.percent(25) ? random.between(12, 14) : random.below(28);
        if (op >= 25) op += 7;
        if (!rewrites && op >= 22 && op <= 24) op = 8;
        instruction.op = static_cast<mind::Op>(op);
        if (op == 18 || op == 19 || op == 33) instruction.number = random.below(random.percent(60) ? 3 : 256);
        instruction.line = random.below(size);
        instruction.other = random.below(size);
    }
    return mind::Program(instructions);
}

}  // namespace foothold::test
