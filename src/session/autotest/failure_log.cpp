#include "session/autotest/failure_log.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>

namespace foothold::session {
namespace {

namespace fs = std::filesystem;

/// Fails if the path is taken, and leaves no part of a file behind.
std::error_code write_new(const fs::path& path, std::string_view bytes) {
    std::FILE* file = std::fopen(path.c_str(), "wbxe");
    if (file == nullptr) return {errno, std::generic_category()};
    const bool is_written = std::fwrite(bytes.data(), bytes.size(), 1, file) == 1;
    if (std::fclose(file) == 0 && is_written) return {};
    const std::error_code cause(errno, std::generic_category());
    std::remove(path.c_str());
    return cause;
}

}  // namespace

FailureLog::Kind FailureLog::kind_of(const Failure& failure) {
    return {failure.mishap, failure.trouble.cause, failure.trouble.place};
}

bool FailureLog::wants_replay_of(const Failure& failure) const {
    return !report_.keeping_error &&
           (bytes_kept_ < request_.replay_bytes || !groups_.contains(kind_of(failure)));
}

void FailureLog::add(Failure failure, std::string_view replay) {
    if (!replay.empty() && wants_replay_of(failure))
        failure.replay = keep(fmt::format("{}-{}", game_.name, failure.seed), replay_extension, replay);
    is_any_unrecorded_ = is_any_unrecorded_ || failure.replay.empty();
    ++(failure.mishap == Mishap::loss ? report_.lost : report_.faults);
    groups_[kind_of(failure)].push_back(std::move(failure));
}

AutotestReport FailureLog::close(const AutotestTotals& totals) {
    report_.totals = totals;
    for (auto& [kind, group] : groups_) {
        std::ranges::sort(group, {}, [&](const Failure& failure) { return failure.seed - request_.seed; });
        report_.groups.push_back(std::move(group));
    }
    std::ranges::stable_sort(report_.groups, {}, [](const FailureGroup& group) {
        return std::pair(group[0].mishap, -std::ssize(group));
    });
    if (is_any_unrecorded_ && !report_.keeping_error) {
        std::string list = "seed\tkind\ttick\tcause\tplace\n";
        for (const FailureGroup& group : report_.groups) {
            for (const Failure& failure : group) {
                list += fmt::format("{}\t{}\t{}\t{}\t{}\n", failure.seed, name_of(failure.mishap),
                                    failure.tick, failure.trouble.cause, failure.trouble.place);
            }
        }
        report_.list = keep(fmt::format("{}-failures", game_.name), ".tsv", list);
    }
    return std::move(report_);
}

fs::path FailureLog::keep(const std::string& stem, std::string_view extension, std::string_view bytes) {
    std::error_code cause;
    fs::create_directories(request_.folder, cause);
    for (int copy = 1; !cause; ++copy) {
        fs::path path = request_.folder /
                        fmt::format("{}{}{}", stem, copy == 1 ? "" : fmt::format(".{}", copy), extension);
        cause = write_new(path, bytes);
        const bool is_taken = cause == std::errc::file_exists;
        // The same test run twice makes the same files, and one of each is enough.
        if (!cause || (is_taken && formats::read_bytes(path).value_or("") == bytes)) {
            bytes_kept_ += bytes.size();
            return path;
        }
        if (is_taken) cause.clear();
    }
    report_.keeping_error = Error{.file = request_.folder,
                                  .what = "cannot keep replays here: " + cause.message(),
                                  .remedy = "choose a folder that you can write to"};
    return {};
}

}  // namespace foothold::session
