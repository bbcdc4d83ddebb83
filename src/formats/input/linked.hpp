#pragma once
#include <filesystem>
#include <optional>

#include "formats/input/tree.hpp"

namespace foothold::formats {

/// The file that a field names, from the folder of the file that the field is in.
[[nodiscard]] std::filesystem::path linked_path(const Field& link);

/// Reads that file. If it cannot be read, the error is recorded at the link.
[[nodiscard]] std::optional<Source> read_linked(const Field& link);

/// Parses that file with `parse(Source)` and calls `read(Field)` on it. Its errors go to the link's tree.
template <class Parse, class Read>
void follow(const Field& link, Parse parse, Read read) {
    std::optional<Source> source = read_linked(link);
    if (!source) return;
    Result<Tree> tree = parse(std::move(*source));
    if (!tree) return link.fail(tree.error());
    read(tree->top());
    if (tree->error) link.fail(*tree->error);
}

}  // namespace foothold::formats
