#pragma once
#include <cstddef>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <tl/expected.hpp>
#include <vector>

/// Reading and writing users' files, and saying what is wrong with them.
namespace foothold::formats {

inline constexpr std::size_t max_file_megabytes = 256;
inline constexpr std::size_t max_file_bytes = max_file_megabytes << 20U;  ///< On disk, and once inflated.
inline constexpr int max_nesting = 64;  ///< Of lists, tables, elements and groups.

/// Bad input: where it is, what is wrong and what to do about it.
struct Error {
    std::string file;
    int line = 0;    ///< From 1; 0 when the place is not a line, and `what` names it instead.
    int column = 0;  ///< From 1, in characters; 0 when unknown.
    std::string what;
    std::string remedy;
    std::string source_line;  ///< The text of `line`, if it is short enough to show.

    /// "file:line:column: what", then the source line with a caret, and the remedy. No final newline.
    [[nodiscard]] std::string message() const;
};

template <class T>
using Result = tl::expected<T, Error>;

/// The text of one input file, in UTF-8 and without a byte-order mark.
struct Source {
    std::string file;  ///< What messages call it.
    std::string text;

    /// An error with the line and column of the byte at `offset`.
    [[nodiscard]] Error error_at(std::size_t offset, std::string what, std::string remedy) const;
    /// The same for the start of `part`, which must be a view into `text`.
    [[nodiscard]] Error error_in(std::string_view part, std::string what, std::string remedy) const;
    [[nodiscard]] Error too_deep_at(std::size_t offset) const;
};

/// Up to max_file_bytes.
[[nodiscard]] Result<std::string> read_bytes(const std::filesystem::path& path);
/// From UTF-8, or any Unicode encoding that a byte-order mark announces.
[[nodiscard]] Result<Source> source_of(std::string file, std::string bytes);
[[nodiscard]] Result<Source> read_source(const std::filesystem::path& path);

/// Makes the folders on the way. Whatever happens, `path` holds either what it held or all of `bytes`. A
/// symbolic link is followed, and a file keeps its permissions.
[[nodiscard]] Result<void> write_atomically(const std::filesystem::path& path, std::string_view bytes);

/// Views into `text`, without their ends, which are LF, CR LF or CR.
[[nodiscard]] std::vector<std::string_view> lines_of(std::string_view text);
/// Without white space at either end. It is still a view into `text`.
[[nodiscard]] std::string_view trimmed(std::string_view text);
/// For comparing names: "Don't_Touch" and "dont touch" both give "donttouch". Non-ASCII text is kept.
[[nodiscard]] std::string folded(std::string_view name);

/// A remedy for a word that is not among `known`: "did you mean 'speed'? Known keys: speed, braking".
/// `kind` is the plural, such as "keys". The question is left out when nothing comes close.
[[nodiscard]] std::string suggest(std::string_view word, std::span<const std::string_view> known,
                                  std::string_view kind);

/// A file that is compiled into the program; see foothold_embed() in cmake/embed.cmake.
struct EmbeddedFile {
    std::string_view stem;
    std::string_view text;
};

}  // namespace foothold::formats
