#include <foothold/assembler.hpp>
#include <map>
#include <utility>

#include "core/words.hpp"
#include "mind/behaviour/scanner.hpp"
#include "mind/behaviour/shipped.hpp"

namespace foothold::mind {
namespace {

using Words = std::span<const std::string_view>;

/// The stretch of the line from the first to the last.
std::string_view whole(Words words) {
    return {words.front().data(), words.back().data() + words.back().size()};
}

std::string joined(Words words) {
    std::string text;
    for (const std::string_view word : words) text += word;
    return text;
}

std::string capitals(std::string_view word) {
    std::string text(word);
    std::ranges::transform(text, text.begin(), capital);
    return text;
}

/// As "03", "3." or "3)".
std::optional<int> line_number_in(std::string_view word) {
    if (!is_digit(word[0])) return std::nullopt;
    if (word.ends_with('.') || word.ends_with(')')) word.remove_suffix(1);
    return integer_in(word);
}

std::string usage_of(const InstructionSet::Entry& entry) {
    constexpr auto forms = std::to_array<std::string_view>(
        {"' alone on its line", "' and a number from 0 to 255", "' and a number from -128 to 127",
         "' and a label or a line number", "' and two labels or line numbers"});
    return std::string("write '").append(entry.name).append(forms[static_cast<std::size_t>(entry.operands)]);
}

class Assembler {
public:
    explicit Assembler(const InstructionSet& set) : set_(set) {}

    Assembly assemble(std::string_view text) {
        while (!text.empty() && !has_given_up()) {
            scan_line(text, line_);
            read_line();
        }
        for (const Address& address : addresses_) {
            if (!has_given_up()) resolve(address);
        }
        if (instructions_.empty() && errors_.empty())
            errors_.push_back({1, 1, "the script has no instructions", "write at least one, such as HALT"});

        std::ranges::stable_sort(errors_, {}, &Remark::line);
        errors_.resize(std::min(errors_.size(), max_script_errors));
        if (!errors_.empty()) return {.errors = std::move(errors_)};
        Assembly assembly{Program(std::move(instructions_)), std::move(origins_)};
        for (const Flaw& flaw : analyse(*assembly.program, set_))
            assembly.warnings.push_back(warning_of(flaw, assembly.origins));
        return assembly;
    }

private:
    struct Label {
        std::string_view name;
        int text_line = 0;
        std::size_t instruction = 0;
    };

    /// An operand that names a line, which may come later.
    struct Address {
        std::string_view word;
        int text_line = 0;
        int column = 0;
        std::size_t instruction = 0;
        Line Instruction::*field = nullptr;
    };

    [[nodiscard]] bool has_given_up() const {
        return errors_.size() >= max_script_errors || instructions_.size() > max_instructions;
    }

    void refuse(std::string_view word, std::string what, std::string remedy) {
        errors_.push_back({line_.number, column_of(word, line_.text), std::move(what), std::move(remedy)});
    }

    void read_line() {
        Words words = line_.words;
        if (words.size() == ScannedLine::max_words) {
            refuse(words[0], "this line has too many words",
                   "write one instruction on a line, and begin a comment with ';'");
            return;
        }
        std::string_view number;
        while (!words.empty()) {
            const bool has_colon = words.size() > 1 && words[1] == ":";
            if (number.empty() && line_number_in(words[0])) {
                number = words[0];
            } else if (has_colon) {
                define(words[0]);
            } else {
                break;
            }
            words = words.subspan(has_colon ? 2 : 1);
        }
        if (words.empty()) {
            if (!number.empty())
                refuse(number, "this line has a number but no instruction",
                       "write NOP, or remove the number");
            return;
        }

        origins_.push_back({line_.number, column_of(words[0], line_.text), std::string(next_label_)});
        next_label_ = {};
        instructions_.emplace_back();
        if (instructions_.size() > max_instructions) {
            refuse(words[0], "the script is over the limit of 65,535 instructions",
                   "shorten it, or split it into several behaviours");
            return;
        }
        if (!number.empty()) check_number(number);
        read_instruction(words);
    }

    void define(std::string_view name) {
        if (is_digit(name[0]) || name == ":" || integer_in(name)) {
            refuse(name, quoted(name) + " cannot be a label", "begin a label with a letter");
            return;
        }
        const auto [found, is_new] =
            labels_.try_emplace(capitals(name), Label{name, line_.number, instructions_.size()});
        if (!is_new) {
            refuse(name,
                   "the label " + quoted(name) + " is already on line " +
                       std::to_string(found->second.text_line),
                   "rename one of them; letter case makes no difference");
        }
        if (next_label_.empty()) next_label_ = name;
    }

    /// Jumps go by these numbers, so a wrong one must not pass. Those after it would only say the same.
    void check_number(std::string_view number) {
        const int position = static_cast<int>(instructions_.size());
        if (line_number_in(number) == position || std::exchange(is_misnumbered_, true)) return;
        refuse(number, "instruction " + std::to_string(position) + " is numbered " + quoted(number),
               "number the instructions 1, 2, 3 and so on, and the jumps to match; or use labels instead");
    }

    /// A name may be several words. The longest that leaves the right count of operands wins.
    void read_instruction(Words words) {
        std::optional<Op> longest;
        std::size_t longest_words = 0;
        for (std::size_t count = words.size(); count > 0; --count) {
            const std::optional<Op> op = set_.find(joined(words.first(count)));
            if (!op) continue;
            if (count + count_of(set_[*op].operands) == words.size())
                return read_operands(*op, words.subspan(count));
            if (longest) continue;
            longest = op;
            longest_words = count;
        }
        explain(words, longest, longest_words);
    }

    /// `op` is what the first `op_words` spell, if they spell anything.
    void explain(Words words, std::optional<Op> op, std::size_t op_words) {
        const std::vector<std::string_view> names = set_.names();
        const std::string key = key_of(joined(words));
        if (const std::optional<Op> known = find_shipped(key); known && !set_.has(*known)) {
            return refuse(words[0], "this game does not define " + quoted(whole(words)),
                          suggestion(std::nullopt, names, "instructions"));
        }
        if (key.starts_with("JUMPIF") && op != Op::jumpif_0 && op != Op::jumpif_1) {
            return refuse(words[0], "JUMPIF tests for 0 or for 1",
                          "write 'JUMPIF 0' or 'JUMPIF 1', and a label or a line number");
        }
        const std::optional<std::string_view> near_whole = nearest(key, names, key_of);
        if (op && (!near_whole || near_whole == set_[*op].name)) {
            const InstructionSet::Entry& entry = set_[*op];
            const std::size_t wanted = op_words + count_of(entry.operands);
            if (words.size() < wanted)
                return refuse(words[0], entry.name + " lacks an operand", usage_of(entry));
            return refuse(words[wanted], "unexpected " + quoted(words[wanted]) + " after " + entry.name,
                          usage_of(entry) + "; begin a comment with ';'");
        }
        for (std::size_t count = words.size(); count > 0; --count) {
            const std::optional<std::string_view> near =
                nearest(key_of(joined(words.first(count))), names, key_of);
            if (near) {
                return refuse(words[0], "unknown instruction " + quoted(whole(words.first(count))),
                              suggestion(near, names, "instructions"));
            }
        }
        refuse(words[0], "unknown instruction " + quoted(whole(words)),
               "a label ends with ':', and a comment begins with ';'. " +
                   suggestion(std::nullopt, names, "instructions"));
    }

    void read_operands(Op op, Words operands) {
        Instruction& instruction = instructions_.back();
        instruction.op = op;
        if (operands.empty()) return;
        const InstructionSet::Entry& entry = set_[op];
        if (names_lines(entry.operands)) {
            for (std::size_t i = 0; i < operands.size(); ++i) {
                addresses_.push_back({operands[i], line_.number, column_of(operands[i], line_.text),
                                      instructions_.size() - 1,
                                      i == 0 ? &Instruction::line : &Instruction::other});
            }
            return;
        }
        const int least = entry.operands == Operands::signed_number ? -128 : 0;
        const std::optional<int> number = integer_in(operands[0]);
        if (!number || *number < least || *number > least + 255)
            return refuse(operands[0], entry.name + " cannot take " + quoted(operands[0]), usage_of(entry));
        instruction.number = static_cast<std::uint8_t>(*number);
    }

    void resolve(const Address& address) {
        const auto fail = [&](std::string what, std::string remedy) {
            errors_.push_back({address.text_line, address.column, std::move(what), std::move(remedy)});
        };
        Instruction& instruction = instructions_[address.instruction];
        const int count = static_cast<int>(instructions_.size());
        if (const std::optional<int> number = integer_in(address.word)) {
            if (*number < 1 || *number > count) {
                return fail("there is no instruction " + quoted(address.word),
                            "give a number from 1 to " + std::to_string(count) + ", or a label");
            }
            instruction.*address.field = static_cast<Line>(*number - 1);
            return;
        }
        const auto found = labels_.find(capitals(address.word));
        if (found == labels_.end())
            return fail("there is no label " + quoted(address.word), remedy_for(address.word));
        const bool is_at_end = found->second.instruction == instructions_.size();
        if (is_at_end && !is_jump(instruction.op))
            return fail("no instruction follows the label " + quoted(address.word),
                        "put one there, such as SET 0");
        instruction.*address.field = static_cast<Line>(is_at_end ? 0 : found->second.instruction);
    }

    [[nodiscard]] std::string remedy_for(std::string_view missing) const {
        std::vector<std::string_view> names;
        for (const auto& [key, label] : labels_) names.push_back(label.name);
        const std::optional<std::string_view> near = nearest(capitals(missing), names, capitals);
        return near ? "did you mean " + quoted(*near) + "?"
                    : "put " + quoted(std::string(missing) + ":") + " before the instruction that it names";
    }

    static Remark warning_of(const Flaw& flaw, std::span<const Origin> origins) {
        const Origin& first = origins[flaw.first];
        const std::string lines = flaw.first == flaw.last ? "line " + std::to_string(first.line)
                                                          : "lines " + std::to_string(first.line) + " to " +
                                                                std::to_string(origins[flaw.last].line);
        if (flaw.kind == Flaw::Kind::dead_code) {
            return {first.line, first.column, "dead code: " + lines + " can never run",
                    "remove it, or jump to it"};
        }
        return {first.line, first.column, "a loop with no HALT, in " + lines,
                "put a HALT in it, or the monster may go round until its budget for the tick is spent"};
    }

    const InstructionSet& set_;
    ScannedLine line_;
    std::vector<Instruction> instructions_;
    std::vector<Origin> origins_;
    std::vector<Remark> errors_;
    std::map<std::string, Label> labels_;  ///< By name in capitals.
    std::vector<Address> addresses_;
    std::string_view next_label_;
    bool is_misnumbered_ = false;
};

}  // namespace

Assembly assemble(std::string_view text, const InstructionSet& set) {
    return Assembler(set).assemble(text);
}

}  // namespace foothold::mind
