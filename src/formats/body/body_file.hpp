#pragma once
#include <foothold/body.hpp>
#include <string_view>

#include <foothold/kit/input.hpp>

/// Body files, as docs/bodies.md describes them. What they give is always within the limits of BodySpec.
namespace foothold::formats {

/// A built-in body by its name, or a body file by its path.
[[nodiscard]] Result<BodySpec> load_body(std::string_view name_or_path);

/// The same from memory. A file that it extends is looked for beside `source.file`.
[[nodiscard]] Result<BodySpec> parse_body(Source source);

}  // namespace foothold::formats
