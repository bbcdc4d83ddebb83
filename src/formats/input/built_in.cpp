#include "formats/input/built_in.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "formats/input/suggest.hpp"

namespace foothold::formats {
namespace {

struct BuiltIn {
    Shelf shelf;
    std::string_view name;
    std::string_view text;
};

constexpr auto built_ins = std::to_array<BuiltIn>({
#include "built_in_files.inc"
});

}  // namespace

std::vector<std::string_view> built_in_names(Shelf shelf) {
    std::vector<std::string_view> names;
    for (const BuiltIn& file : built_ins) {
        if (file.shelf == shelf) names.push_back(file.name);
    }
    std::ranges::sort(names);
    return names;
}

Result<Source> read_built_in_or_file(Shelf shelf, std::string_view name_or_path) {
    for (const BuiltIn& file : built_ins) {
        if (file.shelf == shelf && file.name == name_or_path) {
            return Source{std::string(file.name), std::string(file.text)};
        }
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
