#pragma once
#include <foothold/behaviour.hpp>

namespace foothold::mind {

/// What a line of a monster's own copy holds. Rewriting only moves the program's instructions about and makes
/// SETs, so below `first_copied` it is a SET of that number, and from there on a line of the program. A saved
/// one is therefore safe if it is in range.
using Content = std::uint32_t;
inline constexpr Content first_copied = 256;

[[nodiscard]] constexpr std::uint8_t number_in(Content content) {
    return content < first_copied ? static_cast<std::uint8_t>(content) : 0;
}

struct Program::Code {
    static constexpr std::uint16_t fixed = 0xFFFF;

    std::vector<Instruction> instructions;
    std::vector<Line> rewritable;
    std::vector<std::uint16_t> slots;  ///< By line: its place in `rewritable`, or `fixed`.

    [[nodiscard]] Content first_content(Line line) const {
        return instructions[line].op == Op::set ? instructions[line].number : first_copied + line;
    }
    [[nodiscard]] Instruction instruction_in(Content content) const {
        return content < first_copied ? Instruction{Op::set, number_in(content)}
                                      : instructions[content - first_copied];
    }
    [[nodiscard]] Line after(Line line) const { return line + 1U == instructions.size() ? 0 : line + 1; }
};

}  // namespace foothold::mind
