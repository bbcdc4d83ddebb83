#pragma once
#include <cstdint>
#include <filesystem>
#include <foothold/check.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/batch/findings.hpp"
#include "cli/commands/commands.hpp"
#include "formats/error.hpp"

namespace foothold::cli {

struct WrittenFile {
    std::string_view kind;
    std::filesystem::path path;
};

/// All that is told about one level, or about a file that could not be read. It outlives the level.
struct Outcome {
    std::string file;
    std::string level;
    std::string title;  ///< The file, and the level's name if the file holds several.

    std::string_view verdict = name_of(Verdict::unknown);
    std::string reason;
    std::optional<std::size_t> ticks;     ///< Only for a pass.
    std::optional<formats::Error> error;  ///< Bad input, or an output that could not be written.
    std::int64_t steps = 0;
    double seconds = 0;

    std::vector<Finding> findings;
    std::vector<std::string> assumptions;
    std::vector<std::string> unexplained;
    std::string starter_legend;  ///< On the first level of a file that needs one.
    std::vector<WrittenFile> written;

    void refuse(formats::Error cause) {
        reason = cause.what;
        error = std::move(cause);
    }
    [[nodiscard]] Status status() const {
        return error ? Status::bad_input : ticks ? Status::all_well : Status::negative;
    }
};

}  // namespace foothold::cli
