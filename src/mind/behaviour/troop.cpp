#include <algorithm>
#include <cassert>
#include <foothold/behaviour.hpp>

#include "mind/behaviour/code.hpp"

namespace foothold::mind {

Troop::Troop(Program program, std::size_t size, TroopOptions options)
    : program_(std::move(program)), options_(options) {
    minds_.reserve(size);
    own_lines_.reserve(size * program_.rewritable_lines().size());
    while (minds_.size() < size) add();
}

Monster Troop::add() {
    const auto monster = static_cast<Monster>(size());
    minds_.emplace_back();
    own_lines_.resize(size() * program_.rewritable_lines().size());
    forget(monster);
    return monster;
}

void Troop::remove(Monster monster) {
    assert(monster < size());
    const std::size_t stride = program_.rewritable_lines().size();
    const std::size_t last = size() - 1;
    minds_[monster] = minds_[last];
    for (std::size_t slot = 0; slot < stride; ++slot)
        own_lines_[monster * stride + slot] = own_lines_[last * stride + slot];
    minds_.resize(last);
    own_lines_.resize(last * stride);
}

void Troop::forget(Monster monster) {
    assert(monster < size());
    const Program::Code& code = program_.code();
    std::size_t own = monster * code.rewritable.size();
    for (const Line line : code.rewritable) own_lines_[own++] = code.first_content(line);
}

Instruction Troop::instruction(Monster monster, Line line) const {
    const Program::Code& code = program_.code();
    assert(monster < size() && line < code.instructions.size());
    if (code.slots[line] == Program::Code::fixed) return code.instructions[line];
    return code.instruction_in(own_lines_[monster * code.rewritable.size() + code.slots[line]]);
}

std::size_t Troop::bytes_a_monster() const {
    return sizeof(Mind) + sizeof(Content) * program_.rewritable_lines().size();
}

void Troop::transfer(Archive& archive) {
    archive("minds", minds_, "own_lines", own_lines_);
    if (!archive.is_loading()) return;
    const std::size_t lines = program_.instructions().size();
    if (own_lines_.size() != size() * program_.rewritable_lines().size() ||
        std::ranges::any_of(minds_, [&](const Mind& mind) { return mind.line >= lines; }) ||
        std::ranges::any_of(own_lines_, [&](Content content) { return content >= first_copied + lines; })) {
        archive.fail();
    }
    if (archive.has_failed()) {
        minds_.clear();
        own_lines_.clear();
    }
}

}  // namespace foothold::mind
