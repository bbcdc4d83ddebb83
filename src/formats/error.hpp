#pragma once
#include <string>
#include <tl/expected.hpp>

namespace foothold::formats {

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

}  // namespace foothold::formats
