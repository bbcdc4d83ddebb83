#include <foothold/behaviour.hpp>

#include "mind/behaviour/code.hpp"
#include "mind/behaviour/shipped.hpp"

namespace foothold::mind {
namespace {

/// With its lines in range, and 0 in what it does not use.
Instruction mended(Instruction instruction, std::size_t size) {
    const auto [op, number, line, other] = instruction;
    if (op >= Op::first_own) return {op, number};
    if (op > Op::swap) return {};
    switch (shipped[static_cast<std::size_t>(op)].operands) {
        case Operands::none:
            return {op};
        case Operands::line:
            return line < size ? Instruction{.op = op, .line = line}
                               : Instruction{is_jump(op) ? op : Op::nop};
        case Operands::two_lines:
            return line < size && other < size ? Instruction{op, 0, line, other} : Instruction{};
        default:
            return {op, number};
    }
}

}  // namespace

Program::Program(std::vector<Instruction> instructions) {
    if (instructions.empty()) instructions.push_back({Op::halt});
    instructions.resize(std::min(instructions.size(), max_instructions));
    std::vector<bool> is_written(instructions.size());
    for (Instruction& instruction : instructions) {
        instruction = mended(instruction, instructions.size());
        if (instruction.op == Op::store || instruction.op == Op::swap) is_written[instruction.line] = true;
        if (instruction.op == Op::copy || instruction.op == Op::swap) is_written[instruction.other] = true;
    }

    Code code{.instructions = std::move(instructions)};
    for (std::size_t line = 0; line < is_written.size(); ++line) {
        code.slots.push_back(is_written[line] ? static_cast<Line>(code.rewritable.size()) : Code::fixed);
        if (is_written[line]) code.rewritable.push_back(static_cast<Line>(line));
    }
    code_ = std::make_shared<const Code>(std::move(code));
}

std::span<const Instruction> Program::instructions() const {
    return code_->instructions;
}

std::span<const Line> Program::rewritable_lines() const {
    return code_->rewritable;
}

bool Program::operator==(const Program& other) const {
    return code_->instructions == other.code_->instructions;
}

std::vector<std::byte> encode(const Program& program, const InstructionSet& set) {
    Archive archive;
    for (Instruction instruction : program.instructions()) {
        const Operands operands = set[instruction.op].operands;
        ++instruction.line;
        ++instruction.other;
        archive(instruction.op);
        if (operands == Operands::number || operands == Operands::signed_number) archive(instruction.number);
        if (names_lines(operands)) archive(instruction.line);
        if (operands == Operands::two_lines) archive(instruction.other);
    }
    return std::move(archive.saved());
}

Program decode(std::span<const std::byte> bytes, const InstructionSet& set) {
    std::size_t used = 0;
    const auto byte = [&] {
        return used < bytes.size() ? static_cast<std::uint8_t>(bytes[used++]) : std::uint8_t{0};
    };
    // Line 0 wraps round to one that is beyond the end of any program.
    const auto line = [&] {
        const int low = byte();
        return static_cast<Line>(low + 256 * byte() - 1);
    };

    std::vector<Instruction> instructions;
    while (used < bytes.size() && instructions.size() < max_instructions) {
        Instruction& instruction = instructions.emplace_back();
        const Op op{byte()};
        if (!set.has(op)) continue;
        const Operands operands = set[op].operands;
        instruction.op = op;
        if (operands == Operands::number || operands == Operands::signed_number) instruction.number = byte();
        if (names_lines(operands)) instruction.line = line();
        if (operands == Operands::two_lines) instruction.other = line();
    }
    return Program(std::move(instructions));
}

}  // namespace foothold::mind
