#pragma once
#include <filesystem>
#include <foothold/kit/session.hpp>

/// Recording plays, and playing them again. docs/replays.md gives the file's format.
namespace foothold::session {

inline constexpr int replay_format_version = 1;
inline constexpr std::string_view replay_extension = ".replay";
/// Ticks from one keyframe to the next, and so the most steps that a seek takes.
inline constexpr Tick keyframe_interval = 256;

/// What is kept of the state at the end of one tick.
struct Imprint {
    std::uint64_t hash = 0;
    /// The saved bytes that differ from the tick before. In a keyframe, it is all of them.
    Bytes changes;
};

struct Replay {
    std::string game;
    std::int32_t rules_version = 0;
    Setup setup;
    std::int32_t seats = 0;
    /// The packets one after another. If a step never returned, its packet is here, with no imprint.
    std::vector<Command> commands;
    std::vector<Imprint> imprints;  ///< By tick, from 0.
    bool was_interrupted = false;   ///< Its file was never closed, as after a crash.

    [[nodiscard]] Tick ticks() const { return static_cast<Tick>(commands.size() / seats); }
    /// For the step that ends in `tick`, from 1 to ticks().
    [[nodiscard]] std::span<const Command> packet(Tick tick) const {
        return std::span(commands).subspan(static_cast<std::size_t>(tick - 1) * seats, seats);
    }
};

/// Whether a file that begins with `bytes` claims to be a replay.
[[nodiscard]] bool is_replay(std::string_view bytes);
/// Any bytes are safe. An interrupted file gives all that reached it.
[[nodiscard]] Result<Replay> read_replay(const std::filesystem::path& path);
[[nodiscard]] Result<Replay> decode_replay(std::string_view bytes, const std::string& file);
/// The bytes of a closed file.
[[nodiscard]] std::string encode_replay(const Replay& replay);

class ReplayFile;

/// Records a session that has it as its listener.
class Recorder final : public Listener {
public:
    /// `match` is at tick 0.
    Recorder(const Game& game, Setup setup, const Match& match);
    Recorder(const Recorder&) = delete;
    Recorder& operator=(const Recorder&) = delete;
    /// Closes the file.
    ~Recorder() override;

    /// Keeps the recording in a new file as well, adding to it every half second of play. It makes the
    /// folders on the way, and refuses a path that is taken.
    [[nodiscard]] Result<void> keep_in(const std::filesystem::path& path);
    /// Brings the file up to date, as at a pause. It also reports any earlier failure to write; the recording
    /// in memory is whole regardless.
    [[nodiscard]] Result<void> flush();
    /// The same, and marks the file as complete. Nothing is added to it afterwards.
    [[nodiscard]] Result<void> close();

    void sealed(std::span<const Command> packet) override;
    void stepped(const Match& match) override;
    /// Forgets what came after `match`, which is an earlier state of this play.
    void rewind_to(const Match& match);

    [[nodiscard]] const Replay& replay() const { return replay_; }

private:
    Replay replay_;
    Bytes last_saved_;
    Tick ticks_between_writes_;
    std::unique_ptr<ReplayFile> file_;
};

/// Moves about in a replay, which must outlive it and may still be growing.
class Playback {
public:
    /// Refuses a replay of other rules, or whose level or commands the game does not accept.
    [[nodiscard]] static Result<Playback> open(const Game& game, const Replay& replay);

    /// False at the end of the replay or of the match.
    bool advance();
    /// To the nearest tick that there is, by way of a keyframe.
    void seek(Tick tick);
    /// A seek may replace it.
    [[nodiscard]] const Match& match() const { return *match_; }

private:
    Playback(const Replay& replay, std::unique_ptr<Match> first);

    const Replay* replay_;
    std::unique_ptr<Match> first_;
    std::unique_ptr<Match> match_;
};

struct Divergence {
    Tick tick = 0;
    /// `ours` is from playing it again. The field is "hash" if that alone is wrong, and "outcome" if the
    /// match ends before the recording does.
    Difference difference;
};

struct Verification {
    Tick ticks = 0;  ///< Those played.
    Outcome outcome = Outcome::running;
    std::optional<Divergence> divergence;
    std::optional<Trouble> broken_invariant;  ///< At the last tick played.

    [[nodiscard]] bool is_verified() const { return !divergence && !broken_invariant; }
};

/// Plays it from its setup, and stops at the first state that is not the recorded one or breaks an invariant.
[[nodiscard]] Result<Verification> verify(const Game& game, const Replay& replay);

}  // namespace foothold::session
