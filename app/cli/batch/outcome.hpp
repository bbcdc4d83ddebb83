#pragma once
#include <cstdint>
#include <filesystem>
#include <foothold/check.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <foothold/kit/input.hpp>
#include "cli/batch/findings.hpp"
#include "cli/commands/commands.hpp"

namespace foothold::cli {

struct WrittenFile {
    std::string_view kind;
    std::filesystem::path path;
};

/// How one command speaks of its outcomes.
struct Wording {
    std::string_view command;
    std::string_view heading = "verdict";  ///< Of Outcome::verdict, in tables and in JSON.
    std::string_view success = "passed";
    std::string_view untried = name_of(Verdict::unknown);  ///< The verdict on bad input.
};

/// All that is told about one level, or about a file that could not be read. It outlives the level.
struct Outcome {
    std::string file;
    std::string level;
    std::string title;  ///< The file, and the level's name if the file holds several.

    std::string_view verdict;
    bool succeeded = false;
    std::string reason;
    std::optional<std::size_t> ticks;     ///< Of a proof or a walk.
    std::optional<formats::Error> error;  ///< Bad input, or an output that could not be written.
    std::int64_t steps = 0;
    double seconds = 0;
    std::vector<std::pair<std::string_view, std::int64_t>> counts;  ///< Further columns, by their headings.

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
        return error ? Status::bad_input : succeeded ? Status::all_well : Status::negative;
    }
};

}  // namespace foothold::cli
