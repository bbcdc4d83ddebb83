#pragma once
#include <foothold/check.hpp>
#include <foothold/kit/game.hpp>

namespace foothold::platformer {

/// A level and the body that plays it. A replay holds both whole, so it outlives any change to their files.
struct Stage {
    Level level;
    BodySpec body;
};

/// This game's LevelText::text, which is not for reading: the stage as an Archive saves it.
[[nodiscard]] std::string text_of(const Stage& stage);
/// Any bytes are safe, but only a Referee says whether the result can be played.
[[nodiscard]] std::optional<Stage> stage_of(std::string_view text);

/// A run of floors, gaps, steps, spikes and planks, which the `reference` body can finish.
[[nodiscard]] session::LevelText generate(std::uint64_t seed);

}  // namespace foothold::platformer
