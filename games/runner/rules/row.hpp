#pragma once
#include <bit>

#include "runner/rules/world.hpp"

namespace foothold::runner {

/// Columns, both ends included.
struct Span {
    int left = 0;
    int right = 0;
};

[[nodiscard]] constexpr int first_bit(Word word) {
    return std::countr_zero(word);
}

[[nodiscard]] constexpr int last_bit(Word word) {
    return static_cast<int>(std::bit_width(word)) - 1;
}

/// The words of one row. Each is known by the column at which it begins, called `first`. In compact storage
/// there is only one, and every loop over them compiles away.
template <class S>
class Row {
public:
    Row(const World<S>& world, int y) : world_(world), y_(y) {}

    [[nodiscard]] int first_of(int column) const { return is_one_word() ? 0 : column & -word_bits; }
    [[nodiscard]] WordIndex word(int first) const { return world_.spot(first, y_).word; }

    /// The bits of a word whose columns are in `span`.
    [[nodiscard]] Word bits_in(Span span, int first) const {
        return bits_from(span.left - first) & ~bits_after(span.right - first);
    }
    /// Those from `bit` on, which may lie outside the word.
    [[nodiscard]] Word bits_from(int bit) const {
        if (!is_one_word() && (bit < 0 || bit >= word_bits)) return bit < 0 ? ~Word{0} : 0;
        return ~Word{0} << bit;
    }
    [[nodiscard]] Word bits_after(int bit) const {
        return !is_one_word() && bit < 0 ? ~Word{0} : bits_from(bit) << 1U;
    }

    /// The nearest column after `column` that is in `set(word)`, which must hold the spare ones.
    [[nodiscard]] int next_in(auto set, int column) const {
        int first = first_of(column);
        Word found = set(word(first)) & bits_after(column - first);
        while (!is_one_word() && found == 0) found = set(word(first += word_bits));
        return first + first_bit(found);
    }

    /// The nearest before it, or else 0.
    [[nodiscard]] int previous_in(auto set, int column) const {
        int first = first_of(column);
        Word found = set(word(first)) & ~bits_from(column - first);
        while (found == 0 && first > 0) found = set(word(first -= word_bits));
        return first + last_bit(found | 1U);
    }

private:
    [[nodiscard]] bool is_one_word() const { return world_.words_in_row() == 1; }

    const World<S>& world_;
    int y_;
};

}  // namespace foothold::runner
