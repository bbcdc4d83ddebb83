#include "formats/input/built_in.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include <foothold/kit/input.hpp>

namespace foothold::formats {
namespace {

constexpr auto bodies = std::to_array<EmbeddedFile>({
#include "bodies.inc"
});
constexpr auto legends = std::to_array<EmbeddedFile>({
#include "legends.inc"
});

std::span<const EmbeddedFile> files_on(Shelf shelf) {
    if (shelf == Shelf::bodies) return bodies;
    return legends;
}

}  // namespace

std::vector<std::string_view> built_in_names(Shelf shelf) {
    std::vector<std::string_view> names;
    for (const EmbeddedFile& file : files_on(shelf)) names.push_back(file.stem);
    std::ranges::sort(names);
    return names;
}

Result<Source> read_built_in_or_file(Shelf shelf, std::string_view name_or_path) {
    for (const EmbeddedFile& file : files_on(shelf)) {
        if (file.stem == name_or_path) return Source{std::string(file.stem), std::string(file.text)};
    }
    std::error_code ignored;  // Reading reports it.
    const std::filesystem::path path(name_or_path);
    if (path.has_parent_path() || std::filesystem::exists(path, ignored)) return read_source(path);
    const bool is_body = shelf == Shelf::bodies;
    return tl::unexpected(
        Error{.file = path.string(),
              .what = fmt::format("there is no such file or built-in {}", is_body ? "body" : "legend"),
              .remedy = suggest(name_or_path, built_in_names(shelf), is_body ? "bodies" : "legends")});
}

}  // namespace foothold::formats
