#pragma once
#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

namespace foothold {

/// Entries by whole-number priority, least first and newest first among equals. A priority may be below the
/// last that was taken, as it often is in a greedy search.
template <class Entry>
class OpenList {
public:
    /// Priorities past this count as equal, which bounds the memory.
    static constexpr std::uint32_t max_priority = 1U << 22U;

    void push(std::uint32_t priority, const Entry& entry) {
        priority = std::min(priority, max_priority);
        if (priority >= newest_.size()) newest_.resize(priority + priority / 2 + 1, none);
        std::uint32_t slot = free_;
        if (slot == none) {
            slot = slots_.size();
            slots_.emplace_back();
        } else {
            free_ = slots_[slot].older;
        }
        slots_[slot] = {entry, std::exchange(newest_[priority], slot)};
        least_ = std::min(least_, priority);
        ++size_;
    }

    /// Needs an entry. Gives its priority too.
    std::pair<std::uint32_t, Entry> pop() {
        while (newest_[least_] == none) ++least_;
        const std::uint32_t slot = newest_[least_];
        newest_[least_] = std::exchange(slots_[slot].older, std::exchange(free_, slot));
        --size_;
        return {least_, slots_[slot].entry};
    }

    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] std::size_t bytes() const {
        return slots_.size() * sizeof(Slot) + newest_.size() * sizeof(std::uint32_t);
    }

private:
    static constexpr std::uint32_t none = UINT32_MAX;

    struct Slot {
        Entry entry;
        std::uint32_t older = none;
    };

    std::vector<Slot> slots_;
    std::vector<std::uint32_t> newest_;  ///< For each priority.
    std::uint32_t free_ = none;
    std::uint32_t least_ = none;
    std::size_t size_ = 0;
};

}  // namespace foothold
