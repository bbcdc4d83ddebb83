#pragma once
#include <algorithm>
#include <bit>

#include "check/bound/clearance.hpp"

namespace foothold {

/// Each set bit, and the `count` bits above or below it.
inline Word smear_up(Word bits, int count) {
    for (int done = 1; done <= count; done *= 2) bits |= bits << std::min(done, count + 1 - done);
    return bits;
}
inline Word smear_down(Word bits, int count) {
    for (int done = 1; done <= count; done *= 2) bits |= bits >> std::min(done, count + 1 - done);
    return bits;
}

/// A word of a row, with its neighbours.
struct Three {
    Word below;
    Word word;
    Word above;

    /// After the row moves `lanes` to the right, or left if negative; at most 63.
    [[nodiscard]] Word shifted(int lanes) const {
        if (lanes == 0) return word;
        return lanes > 0 ? (word << lanes) | (below >> (word_bits - lanes))
                         : (word >> -lanes) | (above << (word_bits + lanes));
    }
    /// The union of shifted() from 0 to `lanes`.
    [[nodiscard]] Word swept(int lanes) const {
        if (lanes >= 0) {
            const Word entering = lanes > 0 ? below >> (word_bits - lanes) : 0;
            return smear_up(word, lanes) | ((Word{1} << std::bit_width(entering)) - 1);
        }
        const Word entering = above << (word_bits + lanes);
        return smear_down(word, -lanes) | entering | (0 - entering);
    }
};

template <class Read>
Three three_at(int word, int first, int end, Read read) {
    const auto or_none = [&](int at) { return at >= first && at < end ? read(at) : 0; };
    return {or_none(word - 1), or_none(word), or_none(word + 1)};
}

/// The lanes of one word in which `bits`, going `lanes` across, come up against a wall with travel to spare.
inline Word stopped_by_walls(const Three& bits, int lanes, const Word* fits, int word, int words) {
    if (lanes == 0) return 0;
    const int side = lanes > 0 ? 1 : -1;
    const Word before_wall =
        fits[word] & ~three_at(word, 0, words, [&](int at) { return fits[at]; }).shifted(-side);
    return before_wall != 0 ? bits.swept(lanes - side) & before_wall : 0;
}

}  // namespace foothold
