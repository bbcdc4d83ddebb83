// Prints tests/data/judged_maps.txt: set, variant, seed and least ticks (-1 for none). It takes some minutes.
#include <iostream>

#include "support/judged_maps.hpp"
#include "support/rule_book.hpp"

namespace {

using foothold::test::JudgedMap;

JudgedMap judge(JudgedMap judged) {
    judged.least_ticks = foothold::test::RuleBook(judged.map(), judged.variant).least_ticks();
    return judged;
}

void print(const JudgedMap& judged) {
    std::cout << judged.set << ' ' << judged.variant << ' ' << judged.seed << ' '
              << judged.least_ticks.value_or(-1) << std::endl;
}

}  // namespace

int main() {
    constexpr int maps_a_variant = 1000;
    constexpr int deciding_maps_a_variant = 100;
    std::uint64_t seed = 0;
    for (const std::string_view variant : foothold::test::variants) {
        for (int i = 0; i < maps_a_variant; ++i) print(judge({"mixed", std::string(variant), seed++}));
    }
    // Maps on which momentum or fall damage alone turns the answer.
    for (const char* variant : {"heavy", "fragile"}) {
        for (int found = 0; found < deciding_maps_a_variant; ++seed) {
            const JudgedMap base = judge({"ledges", "base", seed});
            if (!base.least_ticks) continue;
            const JudgedMap changed = judge({"ledges", variant, seed});
            if (changed.least_ticks) continue;
            print(base);
            print(changed);
            ++found;
        }
    }
}
