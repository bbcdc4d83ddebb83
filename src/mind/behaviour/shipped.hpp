#pragma once
#include <algorithm>
#include <array>
#include <foothold/behaviour.hpp>

/// The instructions that ship, and how names are compared.
namespace foothold::mind {

struct Shipped {
    std::string_view name;
    bool needs_world = false;  ///< The game must define it.
    Answer answer = Answer::none;
    Operands operands = Operands::none;
};

/// By op.
inline constexpr auto shipped = std::to_array<Shipped>({
    {"RANGE", true, Answer::zero_or_one},
    {"MOVE", true},
    {"TURN LEFT", true},
    {"TURN RIGHT", true},
    {"SEARCH", true, Answer::zero_or_one},
    {"SEARCH LEFT", true, Answer::zero_or_one},
    {"SEARCH RIGHT", true, Answer::zero_or_one},
    {"FIRE", true},
    {"HALT"},
    {"VERIFY L", true, Answer::zero_or_one},
    {"VERIFY F", true, Answer::zero_or_one},
    {"TYPE", true, Answer::zero_or_one},
    {"JUMPIF 0", false, Answer::none, Operands::line},
    {"JUMPIF 1", false, Answer::none, Operands::line},
    {"JUMP", false, Answer::none, Operands::line},
    {"NOP"},
    {"STEP LEFT", true},
    {"STEP RIGHT", true},
    {"SET", false, Answer::byte, Operands::number},
    {"ADD", false, Answer::byte, Operands::signed_number},
    {"LOAD", false, Answer::byte, Operands::line},
    {"BELOW", false, Answer::zero_or_one, Operands::line},
    {"STORE", false, Answer::none, Operands::line},
    {"COPY", false, Answer::none, Operands::two_lines},
    {"SWAP", false, Answer::none, Operands::two_lines},
});
static_assert(shipped.size() == static_cast<std::size_t>(Op::swap) + 1);

[[nodiscard]] constexpr bool is_jump(Op op) {
    return op == Op::jump || op == Op::jumpif_0 || op == Op::jumpif_1;
}

[[nodiscard]] constexpr int count_of(Operands operands) {
    return operands == Operands::none ? 0 : operands == Operands::two_lines ? 2 : 1;
}

[[nodiscard]] constexpr bool names_lines(Operands operands) {
    return operands == Operands::line || operands == Operands::two_lines;
}

/// What ADD leaves in the register.
[[nodiscard]] constexpr std::uint8_t sum_of(std::uint8_t value, std::uint8_t number) {
    return static_cast<std::uint8_t>(std::clamp(value + static_cast<std::int8_t>(number), 0, 255));
}

[[nodiscard]] constexpr bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

[[nodiscard]] constexpr char capital(char letter) {
    return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
}

/// In capitals, without spaces, '_' or '-'.
[[nodiscard]] std::string key_of(std::string_view name);
[[nodiscard]] std::optional<Op> find_shipped(std::string_view name);

}  // namespace foothold::mind
