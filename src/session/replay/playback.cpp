#include <fmt/format.h>

#include "session/replay/changes.hpp"

namespace foothold::session {
namespace {

bool fits(const Replay& replay, std::span<const Seat> seats) {
    if (replay.seats != std::ssize(seats)) return false;
    for (std::size_t i = 0; i < replay.commands.size(); ++i) {
        if (replay.commands[i] >= seats[i % seats.size()].commands) return false;
    }
    return true;
}

/// `recorded` holds the state of the tick before, and is brought up to this one.
std::optional<Difference> compare(const Match& match, const Imprint& imprint, Bytes& recorded) {
    if (!apply(imprint, match.tick(), recorded)) return Difference{"changes", "well formed", "malformed"};
    if (std::optional<Difference> found = difference(match, recorded)) return found;
    const std::uint64_t hash = hash_of(recorded);
    if (hash == imprint.hash) return std::nullopt;
    return Difference{"hash", fmt::format("{:016x}", hash), fmt::format("{:016x}", imprint.hash)};
}

}  // namespace

Playback::Playback(const Replay& replay, std::unique_ptr<Match> first)
    : replay_(&replay), first_(std::move(first)), match_(first_->copy()) {}

Result<Playback> Playback::open(const Game& game, const Replay& replay) {
    const auto refuse = [&](std::string what, std::string remedy) {
        return tl::unexpected(Error{.file = "replay", .what = std::move(what), .remedy = std::move(remedy)});
    };
    if (replay.game != game.name || replay.rules_version != game.rules_version) {
        return refuse(fmt::format("the replay is of {} rules {}, and this Foothold has {} rules {}",
                                  replay.game, replay.rules_version, game.name, game.rules_version),
                      replay.rules_version > game.rules_version ? "open it with a newer Foothold"
                                                                : "open it with the Foothold that made it");
    }
    Result<std::unique_ptr<Match>> first = start(game, replay.setup);
    if (!first) return refuse("the replay cannot be started: " + first.error().what, "get another copy");
    if (!fits(replay, (*first)->seats()))
        return refuse("the replay has seats or commands that its game does not", "get another copy");
    return Playback(replay, std::move(*first));
}

bool Playback::advance() {
    if (match_->tick() >= replay_->ticks() || match_->outcome() != Outcome::running) return false;
    match_->step(replay_->packet(match_->tick() + 1));
    return true;
}

void Playback::seek(Tick tick) {
    tick = std::clamp(tick, 0, static_cast<Tick>(replay_->imprints.size()) - 1);
    // Its own state may be from a part of the play that has since been set back, so it is never built on.
    match_.reset();
    for (Tick key = tick - tick % keyframe_interval; key > 0 && !match_; key -= keyframe_interval) {
        // A keyframe that breaks an invariant is refused, and is then reached from an earlier one.
        match_ = load(*first_, replay_->imprints[key].changes);
        if (match_ && match_->tick() != key) match_.reset();
    }
    if (!match_) match_ = first_->copy();
    while (match_->tick() < tick && advance()) {
    }
}

Result<Verification> verify(const Game& game, const Replay& replay) {
    Result<Playback> playback = Playback::open(game, replay);
    if (!playback) return tl::unexpected(playback.error());
    Verification result;
    Bytes recorded;
    do {
        const Match& match = playback->match();
        result = {match.tick(), match.outcome(), std::nullopt, match.broken_invariant()};
        if (match.tick() == std::ssize(replay.imprints)) break;
        if (std::optional<Difference> found = compare(match, replay.imprints[match.tick()], recorded))
            result.divergence = {match.tick(), std::move(*found)};
    } while (result.is_verified() && playback->advance());
    if (result.is_verified() && result.ticks < replay.ticks())
        result.divergence = {result.ticks, {"outcome", "over", "running"}};
    return result;
}

}  // namespace foothold::session
