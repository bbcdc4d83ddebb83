// The interpreter. Monsters at one line form a group, which decodes each instruction once, and splits where
// its monsters part ways. A test splits it at once, so the register is usually the same throughout a group,
// and a jump then costs nothing for each monster.
#include <bit>
#include <cassert>
#include <cstring>
#include <foothold/behaviour.hpp>
#include <utility>

#include "mind/behaviour/code.hpp"
#include "mind/behaviour/muster.hpp"
#include "mind/behaviour/shipped.hpp"
#include "mind/behaviour/sift.hpp"

namespace foothold::mind {
namespace {

struct Group {
    static constexpr int mixed = -1;

    std::span<Monster> monsters;
    Line line = 0;
    int value = mixed;  ///< The register of them all. While it is mixed, each has its own in its Mind.
    int budget = 0;     ///< What is left.
};

/// Scratch space, with a place in each for every monster of the largest group.
struct Room {
    Monster* spare = nullptr;
    std::uint8_t* answers = nullptr;
};

}  // namespace

class Troop::Turn {
public:
    Turn(Troop& troop, const InstructionSet& set, void* world, Room room, std::vector<Step>* trace)
        : code_(troop.program_.code()),
          options_(troop.options_),
          minds_(troop.minds_.data()),
          own_lines_(troop.own_lines_.data()),
          set_(set),
          world_(world),
          room_(room),
          trace_(trace) {}

    void run_bin(std::span<Monster> monsters) {
        const bool may_differ = code_.instructions.size() > Muster::bins;
        while (!monsters.empty()) {
            const Line line = minds_[monsters[0]].line;
            const std::size_t alike =
                may_differ ? split(monsters, [&](Monster monster) { return minds_[monster].line != line; })
                           : monsters.size();
            run({monsters.first(alike), line, Group::mixed, options_.budget});
            monsters = monsters.subspan(alike);
        }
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
        const Line line = group.line;
        if (group.value == Group::mixed) {
            for_each(group, [=, minds = minds_](Monster monster) { minds[monster].line = line; });
        } else {
            // As one word: compilers would store the fields one by one.
            const auto word =
                std::bit_cast<std::uint32_t>(Mind{line, static_cast<std::uint8_t>(group.value)});
            for_each(group, [=, minds = minds_](Monster monster) {
                std::memcpy(static_cast<void*>(minds + monster), &word, sizeof word);
            });
        }
    }

private:
    /// One line of each monster's own copy. A fixed line is one Content, with a stride of 0.
    struct Column {
        Content* first = nullptr;
        std::size_t stride = 0;

        Content& operator[](Monster monster) const { return first[monster * stride]; }
    };

    template <class Action>
    static void for_each(const Group& group, const Action& action) {
        detail::run_each(group.monsters, nullptr, action);
    }

    /// Moves those that fail the test to the front, and gives their count.
    template <class Test>
    std::size_t split(std::span<Monster> monsters, const Test& test) {
        detail::run_each(monsters, room_.answers, test);
        return sift(monsters, room_.answers, room_.spare);
    }

    /// The first `count` go on as `group` and the others as `rest`. The smaller part runs to its end now and
    /// the larger is left in `group`, so calls nest at most log2(Muster::max_monsters) deep.
    void fork(Group& group, std::size_t count, Group rest) {
        rest.monsters = group.monsters.subspan(count);
        group.monsters = group.monsters.first(count);
        if (group.monsters.size() < rest.monsters.size()) std::swap(group, rest);
        if (!rest.monsters.empty()) run(rest);
    }

    /// A line that each monster may have rewritten. Those unlike the first are put off.
    void execute_own(Group& group) {
        const Line line = group.line;
        const auto kind_of = [own = column(line)](Monster each) {
            return std::max(own[each], first_copied - 1);
        };
        const Content kind = kind_of(group.monsters[0]);
        const std::size_t alike = split(group.monsters, [=](Monster each) { return kind_of(each) != kind; });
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
                add(group, instruction.number);
                break;
            case Op::load:
                load(group, column(instruction.line));
                break;
            case Op::below:
                below(group, column(instruction.line));
                break;
            case Op::store:
                store(group, column(instruction.line));
                break;
            case Op::copy:
            case Op::swap:
                if (options_.learns) rewrite(group, instruction);
                break;
            default:
                ask_world(group, instruction);
        }
        if (trace_ != nullptr)
            with_values(group, [&](auto value_of) {
                trace_->push_back({line, value_of(group.monsters[0])});
            });
    }

    void jump_if(Group& group, int value, Line target) {
        if (group.value == Group::mixed) {
            const Mind* const minds = minds_;
            const std::size_t staying =
                split(group.monsters, [=](Monster monster) { return minds[monster].value == value; });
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
        entry.run(world_, {group.monsters, room_.answers, instruction.number});
        if (entry.answer == Answer::zero_or_one) {
            part_by_answer(group, sift(group.monsters, room_.answers, room_.spare));
        } else if (entry.answer == Answer::byte) {
            for (std::size_t i = 0; i < group.monsters.size(); ++i)
                minds_[group.monsters[i]].value = room_.answers[i];
            group.value = Group::mixed;
        }
    }

    /// Calls `use` with a function that gives each monster's register.
    template <class Use>
    void with_values(const Group& group, const Use& use) const {
        if (group.value == Group::mixed)
            return use([minds = minds_](Monster each) { return minds[each].value; });
        use([value = static_cast<std::uint8_t>(group.value)](Monster) { return value; });
    }

    void add(Group& group, std::uint8_t number) {
        if (group.value != Group::mixed) {
            group.value = sum_of(static_cast<std::uint8_t>(group.value), number);
            return;
        }
        for_each(group, [=, minds = minds_](Monster each) {
            minds[each].value = sum_of(minds[each].value, number);
        });
    }

    void load(Group& group, Column from) {
        for_each(group, [=, minds = minds_](Monster each) { minds[each].value = number_in(from[each]); });
        group.value = Group::mixed;
    }

    void below(Group& group, Column limits) {
        std::size_t zeros = 0;
        with_values(group, [&](auto value_of) {
            zeros = split(group.monsters,
                          [=](Monster each) { return value_of(each) >= number_in(limits[each]); });
        });
        part_by_answer(group, zeros);
    }

    void store(const Group& group, Column to) {
        with_values(
            group, [&](auto value_of) { for_each(group, [=](Monster each) { to[each] = value_of(each); }); });
    }

    void rewrite(const Group& group, const Instruction& instruction) {
        const Column from = column(instruction.line);
        const Column to = column(instruction.other);
        if (instruction.op == Op::copy) return for_each(group, [=](Monster each) { to[each] = from[each]; });
        for_each(group, [=](Monster each) { std::swap(to[each], from[each]); });
    }

    /// That of a fixed line is valid until the next call for one.
    [[nodiscard]] Column column(Line line) {
        if (code_.slots[line] != Program::Code::fixed)
            return {own_lines_ + code_.slots[line], code_.rewritable.size()};
        fixed_content_ = code_.first_content(line);
        return {&fixed_content_};
    }

    const Program::Code& code_;
    TroopOptions options_;
    Mind* minds_;
    Content* own_lines_;
    Content fixed_content_ = 0;
    const InstructionSet& set_;
    void* world_;
    Room room_;
    std::vector<Step>* trace_;  ///< Only for a lone monster.
};

void Troop::tick_untyped(const InstructionSet& set, void* world) {
    std::array<Monster, Muster::max_monsters> spare;
    std::array<std::uint8_t, Muster::max_monsters> answers;
    Turn turn(*this, set, world, {spare.data(), answers.data()}, nullptr);
    for (std::size_t first = 0; first < size(); first += Muster::max_monsters) {
        const std::size_t count = std::min(Muster::max_monsters, size() - first);
        Muster muster({minds_.data() + first, count}, static_cast<Monster>(first));
        for (std::span<Monster> bin = muster.next_bin(); !bin.empty(); bin = muster.next_bin())
            turn.run_bin(bin);
    }
}

void Troop::tick_untyped(const InstructionSet& set, void* world, Monster monster, std::vector<Step>* trace) {
    assert(monster < size());
    if (minds_[monster].is_paused) return;
    Monster spare = 0;
    std::uint8_t answer = 0;
    Turn(*this, set, world, {&spare, &answer}, trace)
        .run({std::span(&monster, 1), minds_[monster].line, Group::mixed, options_.budget});
}

}  // namespace foothold::mind
