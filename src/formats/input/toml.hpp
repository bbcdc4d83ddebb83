#pragma once
#include "formats/input/tree.hpp"

namespace foothold::formats {

/// A table's values are placed at their keys. Dates and times are errors: no file of ours holds one.
[[nodiscard]] Result<Tree> parse_toml(Source source);

}  // namespace foothold::formats
