#pragma once
#include <foothold/kit/platform_files.hpp>
#include <string_view>

#include <foothold/kit/input.hpp>

/// Body files, as docs/bodies.md describes them. What they give is always within the limits of BodySpec.
namespace foothold::formats {

/// As load_body(), from memory. A file that it extends is looked for beside `source.file`.
[[nodiscard]] Result<BodySpec> parse_body(Source source);

}  // namespace foothold::formats
