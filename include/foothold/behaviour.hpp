#pragma once
#include <array>
#include <cstddef>
#include <cstdint>
#include <foothold/archive.hpp>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

/// The behaviour VM: monsters that run tiny programs over one byte-sized register. docs/behaviours.md
/// describes the language, and assembler.hpp reads it.
namespace foothold::mind {

inline constexpr std::size_t max_instructions = 65'535;

/// These numbers are stored, so they never change.
enum class Op : std::uint8_t {
    // The standard instructions.
    range,         ///< The register becomes 0 if the player is in sight, else 1.
    move,          ///< One step forward.
    turn_left,     ///< By an angle that the game sets.
    turn_right,    ///< The same.
    search,        ///< 0 if the way ahead is blocked, else 1.
    search_left,   ///< The same to the left.
    search_right,  ///< The same to the right.
    fire,          ///< Shoots.
    halt,          ///< Yields. The next tick begins at the next line.
    verify_l,      ///< 0 if the player is to the left, else 1.
    verify_f,      ///< 0 if the player is ahead, else 1.
    type,          ///< 0 if the monster is ahead of the player along the line of his movement, else 1.
    jumpif_0,      ///< Goes to `line` if the register is 0.
    jumpif_1,      ///< Goes to `line` if the register is 1.
    jump,          ///< Goes to `line`.
    // The extensions.
    nop,
    step_left,  ///< One step sideways, without turning.
    step_right,
    // For learning. A line's number is n if it is `SET n`, and otherwise 0.
    set,    ///< The register becomes `number`.
    add,    ///< Adds `number`, from -128 to 127. The register stops at 0 and at 255.
    load,   ///< The register becomes the number of `line`.
    below,  ///< 0 if the register is below the number of `line`, else 1.
    store,  ///< `line` becomes a SET of the register's value.
    copy,   ///< `other` becomes what `line` is now.
    swap,   ///< `line` and `other` change places.

    first_own = 32,  ///< A game's own instructions count from here, in the order of their definition.
};

/// An instruction's place in its program, from 0. Scripts and listings count from 1.
using Line = std::uint16_t;

struct Instruction {
    Op op = Op::nop;
    std::uint8_t number = 0;
    Line line = 0;
    Line other = 0;

    bool operator==(const Instruction&) const = default;
};

/// A place in a Troop, from 0.
using Monster = std::uint32_t;

/// What follows an instruction's name.
enum class Operands : std::uint8_t { none, number, signed_number, line, two_lines };

/// What an instruction leaves in the register.
enum class Answer : std::uint8_t { none, zero_or_one, byte };

/// All the state of a monster whose program does not rewrite itself.
struct alignas(4) Mind {
    Line line = 0;           ///< The next to run.
    std::uint8_t value = 0;  ///< The register.
    bool is_paused = false;

    void transfer(Archive& archive) { archive("line", line, "register", value, "is_paused", is_paused); }
    bool operator==(const Mind&) const = default;
};

namespace detail {

/// Calls `function` for each monster, and puts what it returns, if anything, in `answers`.
template <class Function>
void run_each(std::span<const Monster> monsters, std::uint8_t* answers, const Function function) {
    // Four at a time, since a typical instruction costs little more than the loop does, and since storing a
    // byte makes the compiler load the world's pointers again.
    const auto run = [&]<std::size_t... Lane>(std::size_t i, std::index_sequence<Lane...>) {
        if constexpr (std::is_void_v<std::invoke_result_t<Function, Monster>>) {
            (function(monsters[i + Lane]), ...);
        } else {
            const std::array found{function(monsters[i + Lane])...};
            ((answers[i + Lane] = found[Lane]), ...);
        }
    };
    std::size_t i = 0;
    for (; i + 4 <= monsters.size(); i += 4) run(i, std::make_index_sequence<4>());
    for (; i < monsters.size(); ++i) run(i, std::make_index_sequence<1>());
}

}  // namespace detail

/// Monsters that run one instruction together.
struct Batch {
    std::span<const Monster> monsters;  ///< In rising order; never empty.
    /// For the register of each of them, if the instruction has an answer. An Answer::zero_or_one must be so.
    std::uint8_t* answers = nullptr;
    std::uint8_t number = 0;  ///< The operand, if there is one.
};

/// The instructions that a game's scripts may use. It begins with those that touch no world: HALT, the jumps,
/// NOP and those for learning. C++ games use Instructions, below.
class InstructionSet {
public:
    using Handler = std::function<void(void* world, const Batch& batch)>;

    struct Entry {
        std::string name;  ///< In capitals, with one space between words. Empty if there is no such op.
        Operands operands = Operands::none;
        Answer answer = Answer::none;
        Handler run;  ///< Empty for the VM's own.
    };

    InstructionSet();

    /// As Instructions::define(), for a function that takes many monsters at a time.
    std::optional<Op> define_batch(std::string_view name, bool takes_number, Answer answer, Handler run);

    [[nodiscard]] const Entry& operator[](Op op) const { return entries_[static_cast<std::size_t>(op)]; }
    [[nodiscard]] bool has(Op op) const { return !(*this)[op].name.empty(); }
    /// Letter case, spaces, '_' and '-' make no difference.
    [[nodiscard]] std::optional<Op> find(std::string_view name) const;
    /// In the order of their numbers. Valid until the next definition.
    [[nodiscard]] std::vector<std::string_view> names() const;

private:
    std::vector<Entry> entries_;     ///< By op; all 256.
    std::vector<std::string> keys_;  ///< The same, as find() compares them, up to the last that is defined.
};

/// An instruction set for one type of world.
///
///     Instructions<Cave> set;
///     set.define("MOVE", [](Cave& cave, Monster bat) { cave.fly(bat); });
///     set.define("SEARCH", [](Cave& cave, Monster bat) { return cave.is_free_ahead(bat); });
///     set.define("HEAR", [](Cave& cave, Monster bat, std::uint8_t cells) { return cave.gap(bat) > cells; });
template <class World>
class Instructions : public InstructionSet {
public:
    /// Gives a meaning to a standard instruction or an extension, or adds one of the game's own.
    ///
    /// `function` takes the world, a monster, and for an instruction of the game's own perhaps a number from
    /// 0 to 255. If it returns a bool or a std::uint8_t, that goes into the register. A lambda is inlined
    /// into the loop over a batch. It must not change or tick the troop.
    ///
    /// Defines nothing and gives nothing if the name is taken or is not words of letters and digits that
    /// begin with a letter, if a shipped instruction has another form, or after 224 of the game's own.
    template <class Function>
    std::optional<Op> define(std::string_view name, Function function) {
        constexpr bool takes_number = std::is_invocable_v<const Function&, World&, Monster, std::uint8_t>;
        const auto call = [function](World& world, Monster monster, [[maybe_unused]] std::uint8_t number) {
            if constexpr (takes_number) {
                return std::invoke(function, world, monster, number);
            } else {
                return std::invoke(function, world, monster);
            }
        };
        using Result = std::invoke_result_t<decltype(call), World&, Monster, std::uint8_t>;
        constexpr Answer answer = std::is_void_v<Result>         ? Answer::none
                                  : std::is_same_v<Result, bool> ? Answer::zero_or_one
                                                                 : Answer::byte;
        static_assert(answer != Answer::byte || std::is_same_v<Result, std::uint8_t>,
                      "An instruction returns nothing, a bool or a std::uint8_t");
        return define_batch(name, takes_number, answer, [call](void* any_world, const Batch& batch) {
            detail::run_each(batch.monsters, batch.answers,
                             [&call, world = static_cast<World*>(any_world), number = batch.number](
                                 Monster monster) { return call(*world, monster, number); });
        });
    }
};

/// From 1 to max_instructions instructions, all safe to run. After the last comes the first, in the same
/// tick. It never changes, and copies share it.
class Program {
public:
    /// Mends whatever could not run. A jump beyond the end goes to the first line, any other instruction that
    /// names a line beyond the end becomes NOP, those past the limit are dropped, and none at all is one
    /// HALT.
    explicit Program(std::vector<Instruction> instructions);
    Program() : Program(std::vector<Instruction>()) {}

    [[nodiscard]] std::span<const Instruction> instructions() const;
    /// The lines that a STORE, COPY or SWAP names for writing, in order. No other can ever change, so a
    /// monster's own copy of the program is just these, at 4 bytes each.
    [[nodiscard]] std::span<const Line> rewritable_lines() const;

    bool operator==(const Program& other) const;

    struct Code;  ///< Private to the library.
    [[nodiscard]] const Code& code() const { return *code_; }

private:
    std::shared_ptr<const Code> code_;
};

/// For each instruction its op, then a byte for a number, or two for each line, from 1 and low byte first.
[[nodiscard]] std::vector<std::byte> encode(const Program& program, const InstructionSet& set);
/// Any bytes at all give a program. An op that `set` lacks becomes NOP, missing bytes are 0, and the rest is
/// mended as by Program(). Nothing needed mending if encode() gives the same bytes back.
[[nodiscard]] Program decode(std::span<const std::byte> bytes, const InstructionSet& set);

struct TroopOptions {
    /// The most instructions that a monster runs in a tick, HALT included. It then yields, and carries on
    /// from there in the next tick.
    std::uint16_t budget = 64;
    bool learns = true;  ///< If not, COPY and SWAP do nothing. STORE still keeps counts.
};

/// An instruction that a monster ran.
struct Step {
    Line line = 0;
    std::uint8_t value = 0;  ///< The register after it.

    bool operator==(const Step&) const = default;
};

/// Monsters that run one program: a value that can be copied and saved. A tick never allocates, and takes
/// about 48 KB of stack. Every Monster given to it must be below size().
class Troop {
public:
    Troop() = default;
    /// Each monster begins at the first line, with 0 in its register.
    explicit Troop(Program program, std::size_t size = 0, TroopOptions options = {});

    Monster add();
    /// The last monster takes its number.
    void remove(Monster monster);
    /// A paused monster runs nothing.
    void pause(Monster monster, bool is_paused = true) { minds_[monster].is_paused = is_paused; }
    /// Back to the first line with 0 in the register. It keeps what it has rewritten.
    void restart(Monster monster) { minds_[monster] = {.is_paused = minds_[monster].is_paused}; }
    /// Undoes all its rewriting.
    void forget(Monster monster);

    /// Runs every monster until it yields. Those at the same line run it together, so the turns of different
    /// monsters are interleaved. The order follows from the state alone and is the same on every platform,
    /// but is not that of their numbers. Where no monster senses what another does in the same tick, the
    /// result is that of ticking them one by one.
    template <class World>
    void tick(const Instructions<World>& set, World& world) {
        tick_untyped(set, &world);
    }
    /// Runs just one until it yields, and adds what it ran to `trace`.
    template <class World>
    void tick(const Instructions<World>& set, World& world, Monster monster,
              std::vector<Step>* trace = nullptr) {
        tick_untyped(set, &world, monster, trace);
    }
    /// The same two, for handlers that were given to InstructionSet::define_batch().
    void tick_untyped(const InstructionSet& set, void* world);
    void tick_untyped(const InstructionSet& set, void* world, Monster monster, std::vector<Step>* trace);

    [[nodiscard]] std::size_t size() const { return minds_.size(); }
    [[nodiscard]] const Program& program() const { return program_; }
    [[nodiscard]] const Mind& mind(Monster monster) const { return minds_[monster]; }
    /// That line of the monster's own copy.
    [[nodiscard]] Instruction instruction(Monster monster, Line line) const;
    [[nodiscard]] std::size_t bytes_a_monster() const;

    /// Saves or loads the monsters, but not the program or the options. Bytes that are no state of this
    /// program fail the archive, and leave the troop empty.
    void transfer(Archive& archive);

private:
    class Turn;

    Program program_;
    TroopOptions options_;
    std::vector<Mind> minds_;
    std::vector<std::uint32_t> own_lines_;  ///< For each monster, what each rewritable line now holds.
};

}  // namespace foothold::mind
