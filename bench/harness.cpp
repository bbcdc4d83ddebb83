#include "harness.hpp"

#include <algorithm>
#include <ctime>
#include <limits>
#include <stdexcept>

namespace foothold::bench {
namespace {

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
