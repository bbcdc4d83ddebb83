#include <foothold/assembler.hpp>

#include "mind/behaviour/shipped.hpp"

namespace foothold::mind {
namespace {

/// A longer label pushes its own instruction along, and no other.
constexpr std::size_t widest_label_column = 16;

std::string_view label_of(std::size_t line, std::span<const Origin> origins) {
    return line < origins.size() ? std::string_view(origins[line].label) : std::string_view();
}

}  // namespace

std::string text_of(const Instruction& instruction, const InstructionSet& set,
                    std::span<const Origin> origins) {
    if (!set.has(instruction.op)) return "NOP";
    const auto address = [&](Line line) {
        const std::string_view label = label_of(line, origins);
        return label.empty() ? std::to_string(line + 1) : std::string(label);
    };
    const InstructionSet::Entry& entry = set[instruction.op];
    switch (entry.operands) {
        case Operands::number:
            return entry.name + " " + std::to_string(instruction.number);
        case Operands::signed_number:
            return entry.name + " " + std::to_string(static_cast<std::int8_t>(instruction.number));
        case Operands::line:
            return entry.name + " " + address(instruction.line);
        case Operands::two_lines:
            return entry.name + " " + address(instruction.line) + " " + address(instruction.other);
        default:
            return entry.name;
    }
}

std::string disassemble(const Program& program, const InstructionSet& set, std::span<const Origin> origins) {
    const std::span<const Instruction> instructions = program.instructions();
    const std::size_t digits = std::max<std::size_t>(2, std::to_string(instructions.size()).size());
    std::size_t label_column = 0;
    for (const Origin& origin : origins) {
        if (!origin.label.empty())
            label_column = std::max(label_column, std::min(origin.label.size() + 2, widest_label_column));
    }

    std::string text;
    for (std::size_t line = 0; line < instructions.size(); ++line) {
        const std::string number = std::to_string(line + 1);
        std::string label(label_of(line, origins));
        if (!label.empty()) label += ": ";
        label.resize(std::max(label.size(), label_column), ' ');
        text.append(digits - number.size(), '0').append(number).append(" ").append(label);
        text.append(text_of(instructions[line], set, origins)).append("\n");
    }
    return text;
}

}  // namespace foothold::mind
