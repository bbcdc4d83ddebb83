#include "session/replay/replay_file.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>

namespace foothold::session {
namespace {

std::error_code last_error() {
    return {errno, std::generic_category()};
}

}  // namespace

Result<std::unique_ptr<ReplayFile>> ReplayFile::create(const std::filesystem::path& path,
                                                       const Replay& replay) {
    auto file = std::make_unique<ReplayFile>();
    file->path_ = path;
    std::error_code cause;
    if (path.has_parent_path()) std::filesystem::create_directories(path.parent_path(), cause);
    if (!cause) file->file_.reset(std::fopen(path.c_str(), "wbxe"));
    if (!file->file_) file->note_failure(cause ? cause : last_error());
    file->write(header_of(0));
    file->add(setup_block(replay, file->length_));
    const Result<void> written = file->update(replay);
    if (!written && file->file_) std::filesystem::remove(path, cause);  // It has no tick, and would not open.
    return written.map([&] { return std::move(file); });
}

Result<void> ReplayFile::update(const Replay& replay) {
    if (was_set_back_ || replay.ticks() >= ticks_written_) add(ticks_block(replay, ticks_written_, length_));
    ticks_written_ = static_cast<Tick>(replay.imprints.size());
    was_set_back_ = false;
    return status();
}

void ReplayFile::forget_from(Tick tick) {
    ticks_written_ = std::min(ticks_written_, tick);
    was_set_back_ = true;
}

Result<void> ReplayFile::close(const Replay& replay) {
    // The header may claim the whole length only once that much is on the disk.
    if (update(replay) && (fsync(fileno(file_.get())) != 0 || std::fseek(file_.get(), 0, SEEK_SET) != 0))
        note_failure(last_error());
    write(header_of(length_));
    file_.reset();
    return status();
}

void ReplayFile::add(const Block& block) {
    inflated_size_ += block.inflated_size;
    if (!failure_ &&
        std::max<std::uint64_t>(inflated_size_, length_ + block.bytes.size()) > formats::max_file_bytes) {
        // More would make a file that cannot be opened at all.
        failure_ = Error{.file = path_,
                         .what = fmt::format("the replay has reached the limit of {} MB, and ends at tick {}",
                                             formats::max_file_megabytes, std::max(ticks_written_ - 1, 0)),
                         .remedy = "start the play again to record more"};
    }
    write(block.bytes);
}

void ReplayFile::write(std::string_view bytes) {
    if (failure_) return;
    if (std::fwrite(bytes.data(), bytes.size(), 1, file_.get()) != 1 || std::fflush(file_.get()) != 0)
        note_failure(last_error());
    length_ += bytes.size();
}

void ReplayFile::note_failure(std::error_code cause) {
    failure_ = Error{.file = path_,
                     .what = "cannot write the replay: " + cause.message(),
                     .remedy = "choose a new name, in a place that you can write to"};
}

Result<void> ReplayFile::status() const {
    if (failure_) return tl::unexpected(*failure_);
    return {};
}

}  // namespace foothold::session
