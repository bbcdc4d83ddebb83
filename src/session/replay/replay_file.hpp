#pragma once
#include <cstdio>

#include "session/replay/format.hpp"

namespace foothold::session {

/// A replay file that is being written. It is only added to, so what has reached it survives a crash.
class ReplayFile {
public:
    /// Refuses a path that is taken.
    [[nodiscard]] static Result<std::unique_ptr<ReplayFile>> create(const std::filesystem::path& path,
                                                                    const Replay& replay);

    /// Adds what it does not have yet. After a failure it adds nothing more, and gives that failure each
    /// time.
    [[nodiscard]] Result<void> update(const Replay& replay);
    /// The ticks from `tick` on have changed.
    void forget_from(Tick tick);
    [[nodiscard]] Result<void> close(const Replay& replay);

    /// The imprints that it has.
    [[nodiscard]] Tick ticks_written() const { return ticks_written_; }

private:
    struct Closer {
        void operator()(std::FILE* file) const { std::fclose(file); }
    };

    void add(const Block& block);
    void write(std::string_view bytes);
    void note_failure(std::error_code cause);
    [[nodiscard]] Result<void> status() const;

    std::filesystem::path path_;
    std::unique_ptr<std::FILE, Closer> file_;
    std::uint64_t length_ = 0;
    std::size_t inflated_size_ = 0;
    Tick ticks_written_ = 0;
    bool was_set_back_ = false;
    std::optional<Error> failure_;
};

}  // namespace foothold::session
