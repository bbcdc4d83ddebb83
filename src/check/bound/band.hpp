#pragma once
#include <algorithm>
#include <bit>

#include "check/bound/clearance.hpp"

namespace foothold {

/// A short stretch of lanes at one height: for each sideways speed, the lanes that a flight may be in.
/// It is a view of memory that the flood owns.
struct Band {
    static constexpr int capacity = 16;  ///< Words for each speed.

    Word* words = nullptr;
    int speeds = 1;
    int base = 0;   ///< Which word of a row `words[0]` stands for.
    int first = 0;  ///< Words outside `first` up to `end` count as 0, whatever they hold.
    int end = 0;

    [[nodiscard]] bool empty() const { return first >= end; }
    [[nodiscard]] Word& at(int speed, int word) const { return words[speed * capacity + word - base]; }
    [[nodiscard]] Word at_any_speed(int word) const {
        Word any = at(0, word);
        for (int speed = 1; speed < speeds; ++speed) any |= at(speed, word);
        return any;
    }

    /// Becomes the lanes of `from`, which may be itself, that are set in `row`. False if there are none.
    bool take(const Band& from, const Word* row) {
        const int begin = from.first;
        const int stop = row != nullptr ? from.end : begin;
        int low = stop;
        int high = begin;
        base = from.base;
        for (int word = begin; word < stop; ++word) {
            Word any = at(0, word) = from.at(0, word) & row[word];
            for (int speed = 1; speed < speeds; ++speed)
                any |= at(speed, word) = from.at(speed, word) & row[word];
            low = std::min(low, any != 0 ? word : stop);
            high = any != 0 ? word + 1 : high;
        }
        first = low;
        end = high;
        return !empty();
    }

    /// Adds the lanes of a band with the same base. Both have one speed.
    void add(const Band& other) {
        for (; first > other.first; --first) at(0, first - 1) = 0;
        for (; end < other.end; ++end) at(0, end) = 0;
        for (int word = other.first; word < other.end; ++word) at(0, word) |= other.at(0, word);
    }

    [[nodiscard]] bool has(int lane) const {
        const int word = lane / word_bits;
        return word >= first && word < end && ((at_any_speed(word) >> (lane % word_bits)) & 1U) != 0;
    }

    [[nodiscard]] bool has_any(int first_lane, int end_lane) const {
        for (int word = std::max(first, first_lane / word_bits); word < end && word * word_bits < end_lane;
             ++word) {
            if ((at_any_speed(word) & lanes_in_word(word, first_lane, end_lane)) != 0) return true;
        }
        return false;
    }

    /// Whether it can grow by a word at each end.
    [[nodiscard]] bool has_room() const { return first > base && end < base + capacity; }
};

}  // namespace foothold
