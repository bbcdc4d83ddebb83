// The interpreter. Monsters at one line form a group, which decodes each instruction once, and splits where
// its monsters part ways. A test splits it at once, so the register is usually the same throughout a group,
// and a jump then costs nothing for each monster.
#include <cassert>
#include <foothold/behaviour.hpp>
#include <utility>

#include "mind/behaviour/code.hpp"
#include "mind/behaviour/shipped.hpp"

namespace foothold::mind {
namespace {

/// Monsters that are grouped at a time. More would spread the decoding further, but leave the cache.
constexpr std::size_t slice_size = 4096;
/// Groups are found by a counting sort on the low byte of the line, with a last bin for the paused.
constexpr std::size_t line_bins = 256;

struct Group {
    static constexpr int mixed = -1;

    std::span<Monster> monsters;
    Line line = 0;
    int value = mixed;  ///< The register of them all. While it is mixed, each has its own in its Mind.
    int budget = 0;     ///< What is left.
};

}  // namespace

class Troop::Turn {
public:
    Turn(Troop& troop, const InstructionSet& set, void* world, Monster* spare, std::vector<Step>* trace)
        : code_(troop.program_.code()),
          options_(troop.options_),
          minds_(troop.minds_.data()),
          own_lines_(troop.own_lines_.data()),
          set_(set),
          world_(world),
          spare_(spare),
          trace_(trace) {}

    /// Runs the monsters from `first` on, with `order` as room for their numbers.
    void run_slice(Monster first, std::span<Monster> order) {
        const std::size_t bins = std::min(code_.instructions.size(), line_bins);
        const Mind* const minds = minds_;
        const auto bin_of = [&](Monster monster) {
            return minds[monster].is_paused ? bins : minds[monster].line % line_bins;
        };
        std::array<std::uint16_t, line_bins + 1> ends{};
        const Monster end = first + static_cast<Monster>(order.size());
        for (Monster monster = first; monster < end; ++monster) ++ends[bin_of(monster)];
        std::uint16_t total = 0;
        for (std::size_t bin = 0; bin <= bins; ++bin) total += std::exchange(ends[bin], total);
        for (Monster monster = first; monster < end; ++monster) order[ends[bin_of(monster)]++] = monster;

        for (std::size_t bin = 0, begin = 0; bin < bins; begin = ends[bin++])
            run_bin(order.subspan(begin, ends[bin] - begin));
    }

    /// Until all of them have yielded.
    void run(Group group) {
        while (group.budget > 0) {
            if (code_.slots[group.line] == Program::Code::fixed) {
                execute(group, code_.instructions[group.line]);
            } else {
                execute_own(group);
            }
        }
        Mind* const minds = minds_;
        if (group.value == Group::mixed) {
            for (const Monster monster : group.monsters) minds[monster].line = group.line;
        } else {
            const Mind mind{group.line, static_cast<std::uint8_t>(group.value)};
            for (const Monster monster : group.monsters) minds[monster] = mind;
        }
    }

private:
    template <class Test>
    std::size_t split(std::span<Monster> monsters, const Test& test) {
        return Batch{.monsters = monsters, .spare = spare_}.split(test);
    }

    void run_bin(std::span<Monster> monsters) {
        const bool may_differ = code_.instructions.size() > line_bins;
        while (!monsters.empty()) {
            const Line line = minds_[monsters[0]].line;
            const std::size_t alike =
                may_differ ? split(monsters, [&](Monster monster) { return minds_[monster].line != line; })
                           : monsters.size();
            run({monsters.first(alike), line, Group::mixed, options_.budget});
            monsters = monsters.subspan(alike);
        }
    }

    /// The first `count` go on as `group` and the others as `rest`. The smaller part runs to its end now and
    /// the larger is left in `group`, so calls nest at most log2(slice_size) deep.
    void fork(Group& group, std::size_t count, Group rest) {
        rest.monsters = group.monsters.subspan(count);
        group.monsters = group.monsters.first(count);
        if (group.monsters.size() < rest.monsters.size()) std::swap(group, rest);
        if (!rest.monsters.empty()) run(rest);
    }

    /// A line that each monster may have rewritten. Those unlike the first are put off.
    void execute_own(Group& group) {
        const Line line = group.line;
        const auto kind_of = [&](Monster monster) { return std::max(own(monster, line), first_copied - 1); };
        const Content kind = kind_of(group.monsters[0]);
        const std::size_t alike = split(group.monsters, [&](Monster each) { return kind_of(each) != kind; });
        if (alike < group.monsters.size()) return fork(group, alike, group);
        // SETs of different numbers stay together.
        execute(group,
                kind < first_copied ? Instruction{.op = Op::load, .line = line} : code_.instruction_in(kind));
    }

    void execute(Group& group, const Instruction& instruction) {
        const Line line = std::exchange(group.line, code_.after(group.line));
        --group.budget;
        switch (instruction.op) {
            case Op::halt:
                group.budget = 0;
                break;
            case Op::jump:
                group.line = instruction.line;
                break;
            case Op::jumpif_0:
                jump_if(group, 0, instruction.line);
                break;
            case Op::jumpif_1:
                jump_if(group, 1, instruction.line);
                break;
            case Op::set:
                group.value = instruction.number;
                break;
            case Op::add:
            case Op::load:
            case Op::below:
                calculate(group, instruction);
                break;
            case Op::store:
            case Op::copy:
            case Op::swap:
                rewrite(group, instruction);
                break;
            default:
                ask_world(group, instruction);
        }
        if (trace_ != nullptr) trace_->push_back({line, value_of(group, group.monsters[0])});
    }

    void jump_if(Group& group, int value, Line target) {
        if (group.value == Group::mixed) {
            const Mind* const minds = minds_;
            const std::size_t staying =
                split(group.monsters, [&](Monster monster) { return minds[monster].value == value; });
            fork(group, staying, {.line = target, .value = value, .budget = group.budget});
        } else if (group.value == value) {
            group.line = target;
        }
    }

    /// The first `zeros` have 0 in their registers, and the others 1.
    void part_by_answer(Group& group, std::size_t zeros) {
        group.value = 0;
        fork(group, zeros, {.line = group.line, .value = 1, .budget = group.budget});
    }

    void ask_world(Group& group, const Instruction& instruction) {
        const InstructionSet::Entry& entry = set_[instruction.op];
        if (!entry.run) return;
        const std::size_t zeros = entry.run(world_, {group.monsters, instruction.number, minds_, spare_});
        if (entry.answer == Answer::zero_or_one) part_by_answer(group, zeros);
        if (entry.answer == Answer::byte) group.value = Group::mixed;
    }

    void calculate(Group& group, const Instruction instruction) {
        if (instruction.op == Op::below) {
            part_by_answer(group, split(group.monsters, [&](Monster monster) {
                               return value_of(group, monster) >=
                                      number_in(content(monster, instruction.line));
                           }));
            return;
        }
        for (const Monster monster : group.monsters) {
            minds_[monster].value = instruction.op == Op::load
                                        ? number_in(content(monster, instruction.line))
                                        : sum_of(value_of(group, monster), instruction.number);
        }
        group.value = Group::mixed;
    }

    void rewrite(const Group& group, const Instruction instruction) {
        const auto [op, number, line, other] = instruction;
        if (op == Op::store) {
            for (const Monster monster : group.monsters) own(monster, line) = value_of(group, monster);
        } else if (options_.learns && op == Op::copy) {
            for (const Monster monster : group.monsters) own(monster, other) = content(monster, line);
        } else if (options_.learns) {
            for (const Monster monster : group.monsters) std::swap(own(monster, line), own(monster, other));
        }
    }

    [[nodiscard]] std::uint8_t value_of(const Group& group, Monster monster) const {
        return group.value == Group::mixed ? minds_[monster].value : static_cast<std::uint8_t>(group.value);
    }
    [[nodiscard]] Content& own(Monster monster, Line line) const {
        return own_lines_[monster * code_.rewritable.size() + code_.slots[line]];
    }
    [[nodiscard]] Content content(Monster monster, Line line) const {
        return code_.slots[line] == Program::Code::fixed ? code_.first_content(line) : own(monster, line);
    }

    const Program::Code& code_;
    TroopOptions options_;
    Mind* minds_;
    Content* own_lines_;
    const InstructionSet& set_;
    void* world_;
    Monster* spare_;
    std::vector<Step>* trace_;  ///< Only for a lone monster.
};

void Troop::tick_untyped(const InstructionSet& set, void* world) {
    std::array<Monster, slice_size> order;
    std::array<Monster, slice_size> spare;
    Turn turn(*this, set, world, spare.data(), nullptr);
    for (std::size_t first = 0; first < size(); first += slice_size) {
        const std::size_t count = std::min(slice_size, size() - first);
        turn.run_slice(static_cast<Monster>(first), std::span(order).first(count));
    }
}

void Troop::tick_untyped(const InstructionSet& set, void* world, Monster monster, std::vector<Step>* trace) {
    assert(monster < size());
    if (minds_[monster].is_paused) return;
    Monster spare = 0;
    Turn(*this, set, world, &spare, trace)
        .run({std::span(&monster, 1), minds_[monster].line, Group::mixed, options_.budget});
}

}  // namespace foothold::mind
