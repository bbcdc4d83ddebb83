#pragma once
#include <atomic>
#include <cstddef>
#include <stop_token>
#include <string_view>
#include <thread>
#include <vector>

namespace foothold::cli {

/// A bar on standard error, if that is a terminal and the work takes a while. It erases itself at the end.
/// Any thread may advance it.
class ProgressBar {
public:
    /// `noun` is for what it counts, if they are not files, and must outlive it.
    explicit ProgressBar(std::size_t files, std::string_view noun = "file");

    /// `share` is of that file's work.
    void advance(std::size_t file, float share) { shares_[file] += share; }
    void finish_file(std::size_t file) {
        shares_[file] = 1;
        ++finished_;
    }

private:
    void draw_until(const std::stop_token& stop) const;

    std::string_view noun_;
    std::vector<std::atomic<float>> shares_;
    std::atomic<std::size_t> finished_ = 0;
    std::jthread painter_;  ///< Last, so that it stops before the rest is destroyed.
};

}  // namespace foothold::cli
