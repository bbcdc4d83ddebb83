#include "session/replay/changes.hpp"
#include "session/replay/format.hpp"
#include "session/replay/replay_file.hpp"

namespace foothold::session {

Recorder::Recorder(const Game& game, Setup setup, const Match& match)
    : replay_{std::string(game.name), game.rules_version, std::move(setup),
              static_cast<std::int32_t>(match.seats().size())},
      // Half a second, which is still under one at a game's slower speeds.
      ticks_between_writes_(std::max(match.own_tick_rate().value_or(game.tick_rate) / 2, 1)) {
    stepped(match);
}

Recorder::~Recorder() {
    [[maybe_unused]] const Result<void> ignored = close();  // Whoever wants to know has called it already.
}

Result<void> Recorder::keep_in(const std::filesystem::path& path) {
    return close()
        .and_then([&] { return ReplayFile::create(path, replay_); })
        .map([&](std::unique_ptr<ReplayFile> file) { file_ = std::move(file); });
}

Result<void> Recorder::flush() {
    return file_ ? file_->update(replay_) : Result<void>();
}

Result<void> Recorder::close() {
    const std::unique_ptr<ReplayFile> file = std::move(file_);
    return file ? file->close(replay_) : Result<void>();
}

void Recorder::sealed(std::span<const Command> packet) {
    replay_.commands.insert(replay_.commands.end(), packet.begin(), packet.end());
}

void Recorder::stepped(const Match& match) {
    Bytes saved = save(match);
    const auto tick = static_cast<Tick>(replay_.imprints.size());
    replay_.imprints.push_back(
        {hash_of(saved), is_keyframe(tick) ? saved : changes_between(last_saved_, saved)});
    last_saved_ = std::move(saved);
    if (file_ && tick + 1 - file_->ticks_written() >= ticks_between_writes_) {
        [[maybe_unused]] const Result<void> ignored =
            flush();  // The file keeps its failure for the next call.
    }
}

void Recorder::rewind_to(const Match& match) {
    cut_before(replay_, match.tick() + 1);
    last_saved_ = save(match);
    if (file_) file_->forget_from(match.tick() + 1);
}

}  // namespace foothold::session
