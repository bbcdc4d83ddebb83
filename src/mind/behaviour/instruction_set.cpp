#include <foothold/behaviour.hpp>
#include <utility>

#include "mind/behaviour/shipped.hpp"

namespace foothold::mind {
namespace {

constexpr std::size_t op_count = 256;

bool is_gap(char letter) {
    return letter == ' ' || letter == '_' || letter == '-';
}

/// As listings show it. Empty if a script could not spell it.
std::string tidied(std::string_view name) {
    std::string tidy;
    bool is_after_gap = false;
    for (const char typed : name) {
        const char letter = capital(typed);
        if (is_gap(letter)) {
            is_after_gap = !tidy.empty();
            continue;
        }
        if ((letter < 'A' || letter > 'Z') && (tidy.empty() || !is_digit(letter))) return {};
        if (std::exchange(is_after_gap, false)) tidy += ' ';
        tidy += letter;
    }
    return tidy;
}

}  // namespace

std::string key_of(std::string_view name) {
    std::string key;
    for (const char letter : name) {
        if (!is_gap(letter)) key += capital(letter);
    }
    return key;
}

std::optional<Op> find_shipped(std::string_view name) {
    const std::string key = key_of(name);
    for (std::size_t op = 0; op < shipped.size(); ++op) {
        if (key_of(shipped[op].name) == key) return static_cast<Op>(op);
    }
    return std::nullopt;
}

InstructionSet::InstructionSet() : entries_(op_count), keys_(static_cast<std::size_t>(Op::first_own)) {
    for (std::size_t op = 0; op < shipped.size(); ++op) {
        if (shipped[op].needs_world) continue;
        entries_[op] = {std::string(shipped[op].name), shipped[op].operands, shipped[op].answer};
        keys_[op] = key_of(shipped[op].name);
    }
}

std::optional<Op> InstructionSet::define_batch(std::string_view name, bool takes_number, Answer answer,
                                               Handler run) {
    Entry entry{tidied(name), takes_number ? Operands::number : Operands::none, answer, std::move(run)};
    if (entry.name.empty() || !entry.run || find(name)) return std::nullopt;
    std::size_t op = keys_.size();
    if (const std::optional<Op> known = find_shipped(name)) {
        op = static_cast<std::size_t>(*known);
        if (takes_number || answer != shipped[op].answer) return std::nullopt;
        entry.name = shipped[op].name;
    } else {
        if (op == op_count) return std::nullopt;
        keys_.emplace_back();
    }
    keys_[op] = key_of(name);
    entries_[op] = std::move(entry);
    return static_cast<Op>(op);
}

std::optional<Op> InstructionSet::find(std::string_view name) const {
    const std::string key = key_of(name);
    const auto found = std::ranges::find(keys_, key);
    if (key.empty() || found == keys_.end()) return std::nullopt;
    return static_cast<Op>(found - keys_.begin());
}

std::vector<std::string_view> InstructionSet::names() const {
    std::vector<std::string_view> names;
    for (const Entry& entry : entries_) {
        if (!entry.name.empty()) names.emplace_back(entry.name);
    }
    return names;
}

}  // namespace foothold::mind
