#pragma once
#include <sys/mman.h>

#include <algorithm>
#include <array>
#include <memory>
#include <new>
#include <span>
#include <string>
#include <type_traits>

/// Memory that a process shares with the children that it makes afterwards.
namespace foothold::session {

/// A page costs nothing until it is touched.
template <class T>
class Shared {
    static_assert(std::is_trivially_destructible_v<T>);

public:
    explicit Shared(std::size_t count = 1) : count_(std::max<std::size_t>(count, 1)) {
        void* memory = mmap(nullptr, count_ * sizeof(T), PROT_READ | PROT_WRITE,
                            MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
        if (memory == MAP_FAILED) throw std::bad_alloc();
        items_ = static_cast<T*>(memory);
        std::uninitialized_default_construct_n(items_, count_);  // Plain numbers are 0 already.
    }
    Shared(const Shared&) = delete;
    Shared& operator=(const Shared&) = delete;
    ~Shared() { munmap(items_, count_ * sizeof(T)); }

    T& operator*() const { return *items_; }
    T* operator->() const { return items_; }
    [[nodiscard]] std::span<T> all() const { return {items_, count_}; }

private:
    std::size_t count_;
    T* items_;
};

/// Text that can be shared. What does not fit is dropped.
class ShortText {
public:
    void assign(std::string_view text) { size_ = text.copy(bytes_.data(), bytes_.size()); }
    [[nodiscard]] std::string str() const { return {bytes_.data(), std::min(size_, bytes_.size())}; }

private:
    std::array<char, 1000> bytes_{};
    std::size_t size_ = 0;
};

}  // namespace foothold::session
