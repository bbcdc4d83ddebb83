#pragma once
#include <foothold/kit/game.hpp>

namespace foothold::session {

/// Refuses a key that the game does not know.
[[nodiscard]] Result<void> check_keys(const Game& game, const Options& options);

/// For an option that is on or off, in any of the usual words for those. With no value, it is on.
[[nodiscard]] Result<bool> is_on(const Options& options, std::string_view key, bool otherwise = false);

}  // namespace foothold::session
