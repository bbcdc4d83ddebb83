#pragma once
#include <algorithm>
#include <cstddef>
#include <memory>
#include <memory_resource>
#include <vector>

namespace foothold {

/// Memory for lists that grow and never shrink. Unlike the standard monotonic resource, it can be told to
/// take its next block now, while a level loads, and not in the middle of a frame.
class Arena final : public std::pmr::memory_resource {
public:
    /// Has at hand as much again as it has given out. Untouched pages cost nothing.
    void leave_room() {
        if (left_ < given_) add_block(given_);
    }

private:
    static constexpr std::size_t least_block = 1 << 18;

    void add_block(std::size_t bytes) {
        left_ = std::max(bytes, least_block);
        next_ = blocks_.emplace_back(std::make_unique_for_overwrite<std::byte[]>(left_)).get();
    }

    void* do_allocate(std::size_t bytes, std::size_t alignment) override {
        if (left_ < bytes + alignment) add_block(bytes + alignment + given_ / 2);
        void* const start = std::align(alignment, bytes, next_, left_);
        next_ = static_cast<std::byte*>(start) + bytes;
        left_ -= bytes;
        given_ += bytes;
        return start;
    }
    void do_deallocate(void* /*start*/, std::size_t /*bytes*/, std::size_t /*alignment*/) override {}
    [[nodiscard]] bool do_is_equal(const memory_resource& other) const noexcept override {
        return this == &other;
    }

    std::vector<std::unique_ptr<std::byte[]>> blocks_;
    void* next_ = nullptr;
    std::size_t left_ = 0;
    std::size_t given_ = 0;
};

}  // namespace foothold
