#pragma once
#include "formats/input/tree.hpp"

namespace foothold::formats {

/// Parses one of Tiled's XML files into the tree that its JSON twin gives, so that one reader serves both.
[[nodiscard]] Result<Tree> parse_tmx(Source source);

}  // namespace foothold::formats
