#pragma once
#include <cstdint>
#include <utility>
#include <vector>

#include <foothold/random.hpp>

namespace foothold {

/// An open-addressed table of 32-bit values that only grows. It cannot be iterated, so its order never shows.
/// It stores part of each hash and no keys: the caller tells apart the values that share a hash.
class FlatIndex {
public:
    /// The value under `hash` for which `matches` holds, and false; or else `value`, now added, and true.
    template <class Matches>
    std::pair<std::uint32_t, bool> find_or_add(std::uint64_t hash, std::uint32_t value, Matches matches) {
        if (2 * size_ >= slots_.size()) grow();
        const auto tag = static_cast<std::uint32_t>(hash >> 32U);
        for (std::size_t i = tag;; ++i) {
            Slot& slot = slots_[i & (slots_.size() - 1)];
            if (slot.value == vacant) {
                slot = {tag, value};
                ++size_;
                return {value, true};
            }
            if (slot.tag == tag && matches(slot.value)) return {slot.value, false};
        }
    }

    /// Grows now, so that as many values again can be added without.
    void leave_room() {
        while (slots_.size() <= 4 * size_ + first_capacity) grow();
    }

    [[nodiscard]] std::size_t bytes() const { return slots_.size() * sizeof(Slot); }

private:
    static constexpr std::uint32_t vacant = ~0U;
    static constexpr std::size_t first_capacity = 1024;

    struct Slot {
        std::uint32_t tag = 0;
        std::uint32_t value = vacant;
    };

    void grow() {
        const std::vector<Slot> old =
            std::exchange(slots_, std::vector<Slot>(slots_.empty() ? first_capacity : 2 * slots_.size()));
        for (const Slot& slot : old) {
            if (slot.value == vacant) continue;
            std::size_t i = slot.tag;
            while (slots_[i & (slots_.size() - 1)].value != vacant) ++i;
            slots_[i & (slots_.size() - 1)] = slot;
        }
    }

    std::vector<Slot> slots_;
    std::size_t size_ = 0;
};

/// Numbers 64-bit keys from 0, in the order in which they are first seen.
class KeyNumbers {
public:
    /// The key's number, and whether it is new.
    std::pair<std::uint32_t, bool> number(std::uint64_t key) {
        const std::uint64_t hash = (key ^ (key >> 29U)) * golden_ratio;
        const auto found =
            index_.find_or_add(hash, keys_.size(), [&](std::uint32_t known) { return keys_[known] == key; });
        if (found.second) keys_.push_back(key);
        return found;
    }

private:
    FlatIndex index_;
    std::vector<std::uint64_t> keys_;
};

}  // namespace foothold
