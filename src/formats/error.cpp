#include <foothold/kit/input.hpp>

#include <fmt/format.h>

namespace foothold::formats {

std::string Error::message() const {
    std::string text = file;
    if (line > 0) text += fmt::format(":{}", line);
    if (line > 0 && column > 0) text += fmt::format(":{}", column);
    text += text.empty() ? what : ": " + what;

    if (source_line.empty()) return remedy.empty() ? text : fmt::format("{}\n    {}", text, remedy);
    const std::string number = fmt::format("{:>5}", line);
    text += fmt::format("\n{} | {}\n{:{}} | ", number, source_line, "", number.size());
    if (column > 0) text += std::string(column - 1, ' ') + (remedy.empty() ? "^" : "^ ");
    return text + remedy;
}

}  // namespace foothold::formats
