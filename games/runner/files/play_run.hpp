#pragma once
#include <foothold/kit/replay.hpp>

#include "runner/files/level_text.hpp"
#include "runner/files/trace.hpp"
#include "runner/rules/engine.hpp"

/// Running plays on the engine.
namespace foothold::runner {

struct Played {
    Ending ending;  ///< What really came of it.
    /// Each way in which that is not what the play says, such as "the score is 250, not 500".
    std::vector<std::string> differences;
};

/// Plays its keys until they or the game end, and gives its trace to `trace` if that is set. A draw that is
/// wanting or unusable is a difference, and the generator stands in for it.
[[nodiscard]] Played run_play(const Loaded& level, const Play& play, const TextSink& trace = {});
/// The same without compact storage, as for a board that is too large for it.
[[nodiscard]] Played run_play_roomily(const Loaded& level, const Play& play, const TextSink& trace = {});

/// The play that `keys` make on a level, with the draws of its own generator, as a solver writes it down.
/// Keys after the end are dropped.
[[nodiscard]] Play play_of(const Loaded& level, std::span<const Key> keys, std::string name,
                           std::string level_name);

/// For the viewer.
[[nodiscard]] formats::Result<session::Replay> replay_of(const Play& play, const session::LevelText& level);

/// A play and the level that it names.
struct StagedPlay {
    struct Stage {
        session::LevelText level;
        Loaded loaded;
    };

    Play play;
    std::shared_ptr<const Stage> stage;
};

/// The plays in `source`, or only those called `name`, each with its level from among `level_files`. It
/// refuses a level that is missing, has no runner, or shares its name with a different one.
[[nodiscard]] formats::Result<std::vector<StagedPlay>> stage_plays(
    const formats::Source& source, std::span<const std::string> level_files,
    const std::optional<std::string>& name = {});

}  // namespace foothold::runner
