#pragma once
#include <algorithm>

#include "yard.hpp"

namespace foothold::test {

/// The judge: one monster with a whole copy of its program, run as docs/behaviours.md reads. It goes by the
/// instructions' numbers, and shares no code with the VM.
struct PlainMonster {
    std::vector<mind::Instruction> code;
    std::size_t line = 0;
    int value = 0;

    std::vector<mind::Step> tick(Yard& yard, mind::Monster me, mind::TroopOptions options) {
        std::vector<mind::Step> ran;
        for (bool has_halted = false; !has_halted && ran.size() < options.budget;) {
            const auto here = static_cast<mind::Line>(line);
            const mind::Instruction now = code[line];
            line = (line + 1) % code.size();
            has_halted = static_cast<int>(now.op) == 8;
            run(now, yard, me, options.learns);
            ran.push_back({here, static_cast<std::uint8_t>(value)});
        }
        return ran;
    }

    void run(mind::Instruction now, Yard& yard, mind::Monster me, bool learns) {
        const int op = static_cast<int>(now.op);
        const auto is_one_of = [op](std::initializer_list<int> ops) {
            return std::ranges::count(ops, op) > 0;
        };
        const int number_there = static_cast<int>(code[now.line].op) == 18 ? code[now.line].number : 0;
        if (is_one_of({0, 4, 5, 6, 9, 10, 11, 33})) value = yard.call(me, op, now.number) % 2;
        if (is_one_of({1, 2, 3, 7, 16, 17, 32})) yard.call(me, op, 0);
        if (op == 34) value = yard.call(me, op, 0) % 4;
        if ((op == 12 && value == 0) || (op == 13 && value == 1) || op == 14) line = now.line;
        if (op == 18) value = now.number;
        if (op == 19) value = std::clamp(value + (now.number < 128 ? now.number : now.number - 256), 0, 255);
        if (op == 20) value = number_there;
        if (op == 21) value = value < number_there ? 0 : 1;
        if (op == 22) code[now.line] = {mind::Op{18}, static_cast<std::uint8_t>(value)};
        if (op == 23 && learns) code[now.other] = code[now.line];
        if (op == 24 && learns) std::swap(code[now.other], code[now.line]);
    }
};

}  // namespace foothold::test
