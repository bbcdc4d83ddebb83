#include "formats/input/linked.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace foothold::formats {

std::filesystem::path linked_path(const Field& link) {
    std::string name = link.text().value_or("");
    std::ranges::replace(name, '\\', '/');
    return std::filesystem::path(link.file()).parent_path() / name;
}

std::optional<Source> read_linked(const Field& link) {
    if (link.failed()) return std::nullopt;
    Result<Source> source = read_source(linked_path(link));
    if (source) return std::move(*source);
    const Error& error = source.error();
    if (error.line > 0) link.fail(error);
    link.fail(fmt::format("{}: {}", error.file, error.what), "put that file in place, or correct this path");
    return std::nullopt;
}

}  // namespace foothold::formats
