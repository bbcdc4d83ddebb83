#include "harness.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <ctime>
#include <limits>
#include <new>
#include <stdexcept>

namespace foothold::bench {
namespace {

thread_local std::int64_t allocation_count = 0;

double thread_seconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) * 1e-9;
}

}  // namespace

double seconds_of(const Work& work) {
    const double start = thread_seconds();
    work();
    return thread_seconds() - start;
}

std::int64_t allocations() {
    return allocation_count;
}

Times race(const Work& ours, const Work& peer, int rounds) {
    constexpr double never = std::numeric_limits<double>::infinity();
    Times best{never, never};
    for (int round = 0; round < rounds; ++round) {
        best.ours = std::min(best.ours, seconds_of(ours));
        best.peer = std::min(best.peer, seconds_of(peer));
    }
    return best;
}

void require_same_answers(bool same, std::string_view what) {
    if (!same) throw std::runtime_error("the answers differ from the peer's: " + std::string(what));
}

}  // namespace foothold::bench

// The array and nothrow forms call these.
void* operator new(std::size_t size, std::align_val_t alignment) {
    ++foothold::bench::allocation_count;
    void* memory = nullptr;
    if (posix_memalign(&memory, static_cast<std::size_t>(alignment), size) != 0) throw std::bad_alloc();
    return memory;
}

void* operator new(std::size_t size) {
    return operator new (size, std::align_val_t{alignof(std::max_align_t)});
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept {
    std::free(memory);
}
