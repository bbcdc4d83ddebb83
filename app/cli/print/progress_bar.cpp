#include "cli/print/progress_bar.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <iostream>
#include <mutex>
#include <numeric>

#include "cli/print/terminal.hpp"
#include "core/words.hpp"

namespace foothold::cli {
namespace {

constexpr int bar_width = 24;
constexpr std::chrono::milliseconds first_pause{300};
constexpr std::chrono::milliseconds later_pause{100};

/// False as soon as a stop is asked for.
bool sleep(const std::stop_token& stop, std::chrono::milliseconds pause) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    return !std::condition_variable_any().wait_for(lock, stop, pause, [&] { return stop.stop_requested(); });
}

}  // namespace

ProgressBar::ProgressBar(std::size_t files, std::string_view noun) : noun_(noun), shares_(files) {
    if (isatty(STDERR_FILENO) != 0)
        painter_ = std::jthread([this](const std::stop_token& stop) { draw_until(stop); });
}

void ProgressBar::draw_until(const std::stop_token& stop) const {
    const auto start = std::chrono::steady_clock::now();
    std::string line;
    for (auto pause = first_pause; sleep(stop, pause); pause = later_pause) {
        // A level's pictures are drawn after its check is done, so the bar is never full while it shows.
        const double share =
            std::clamp(std::accumulate(shares_.begin(), shares_.end(), 0.0) / shares_.size(), 0.0, 0.99);
        const auto elapsed =
            std::chrono::floor<std::chrono::seconds>(std::chrono::steady_clock::now() - start);
        line = fmt::format("[{:.<{}}] {:2.0f}%  {} of {}  {} s",
                           std::string(static_cast<std::size_t>(share * bar_width), '#'), bar_width,
                           100 * share, finished_.load(), counted(shares_.size(), noun_), elapsed.count());
        std::cerr << '\r' + line;
    }
    if (!line.empty()) std::cerr << fmt::format("\r{:{}}\r", "", line.size());
}

}  // namespace foothold::cli
