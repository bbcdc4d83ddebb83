#pragma once
#include <filesystem>
#include <foothold/kit/platform_files.hpp>
#include <string>
#include <string_view>
#include <vector>

#include <foothold/kit/input.hpp>
#include "formats/document/document.hpp"
#include "formats/legend/legend.hpp"

/// From a file to levels: read_document() says what is in it, and build_levels() what that means.
namespace foothold::formats {

/// Reads a text level, a Tiled map or an LDtk project, with the tilesets, templates and levels it refers to.
[[nodiscard]] Result<Document> read_document(const std::filesystem::path& path);
/// The same from memory. `source.file` stands for the path.
[[nodiscard]] Result<Document> parse_document(Source source);

/// A built-in legend by its name, or a legend file by its path.
[[nodiscard]] Result<Legend> load_legend(std::string_view name_or_path);
[[nodiscard]] Result<Legend> parse_legend(Source source);

/// One for each level of the document, in file order. Without a legend, only obvious names have a meaning.
[[nodiscard]] std::vector<BuiltLevel> build_levels(const Document& document, const Legend* legend = nullptr);

/// A text level from memory.
[[nodiscard]] Result<Level> level_from_text(std::string_view text, const Legend* legend = nullptr);

/// A commented legend with a rule for everything in the document. It loads as it is: obvious names
/// have their meanings, and the rest is "unexplained" until the user says what it is.
[[nodiscard]] std::string starter_legend(const Document& document);

}  // namespace foothold::formats
