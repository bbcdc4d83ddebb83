#pragma once
#include <foothold/behaviour.hpp>

/// Behaviours as text. docs/behaviours.md describes the language.
namespace foothold::mind {

inline constexpr std::size_t max_script_errors = 20;

/// Something wrong with a script: where, what, and what to do.
struct Remark {
    int line = 0;    ///< Of the text, from 1.
    int column = 0;  ///< From 1, in characters.
    std::string what;
    std::string remedy;
};

/// Where an instruction came from.
struct Origin {
    int line = 0;  ///< Of the text, from 1.
    int column = 0;
    std::string label;  ///< The first that names it, as it was typed; may be empty.
};

struct Assembly {
    std::optional<Program> program;  ///< Empty if there are errors.
    std::vector<Origin> origins;     ///< By Line.
    std::vector<Remark> errors;      ///< In the order of the text. It stops at max_script_errors.
    std::vector<Remark> warnings;    ///< What analyse() finds.
};

/// Takes any bytes, and reads them as UTF-8. Time and memory grow in step with the text, and it stops at the
/// first instruction over max_instructions.
[[nodiscard]] Assembly assemble(std::string_view text, const InstructionSet& set);

/// Such as "JUMPIF 0 12". A line that has a label in `origins` goes by that.
[[nodiscard]] std::string text_of(const Instruction& instruction, const InstructionSet& set,
                                  std::span<const Origin> origins = {});
/// Numbered lines, which assemble to the same program if `set` has all its instructions.
[[nodiscard]] std::string disassemble(const Program& program, const InstructionSet& set,
                                      std::span<const Origin> origins = {});

/// Lines that deserve a second look.
struct Flaw {
    enum class Kind : std::uint8_t {
        loop_without_halt,  ///< It may go round until the budget is spent.
        dead_code,          ///< No monster ever runs, reads or writes these lines.
    };

    Kind kind = Kind::dead_code;
    Line first = 0;
    Line last = 0;  ///< Included. A loop need not use all the lines between.

    bool operator==(const Flaw&) const = default;
};

/// In the order of their first lines. It follows whether the register is 0, 1 or more, allows any answer from
/// the world, and allows for whatever a line may be rewritten to. So dead code is certain, and every loop is
/// found, though the world may never let a monster take it.
[[nodiscard]] std::vector<Flaw> analyse(const Program& program, const InstructionSet& set);

}  // namespace foothold::mind
