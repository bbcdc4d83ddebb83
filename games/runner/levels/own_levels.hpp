#pragma once
#include <foothold/kit/show.hpp>

namespace foothold::runner {

/// The level files of this folder, which are compiled in: the campaign, then the tour of the guards' quirks.
[[nodiscard]] std::vector<session::LevelSet> own_level_sets();

}  // namespace foothold::runner
