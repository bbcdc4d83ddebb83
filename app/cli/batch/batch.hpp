#pragma once
#include <filesystem>
#include <foothold/body.hpp>
#include <foothold/level.hpp>
#include <functional>
#include <string_view>

#include "cli/batch/outcome.hpp"
#include "cli/batch/output_files.hpp"
#include "cli/commands/commands.hpp"

namespace foothold::cli {

/// One level to work on.
struct Task {
    const Level& level;
    const BodySpec& body;
    const BodySpec& true_body;  ///< The same, unless another was asked for.
    const OutputFiles& files;
    std::filesystem::path output_name;  ///< No other level of the batch has it.
    std::function<void(float)> progress;

    [[nodiscard]] std::filesystem::path path_in(const std::filesystem::path& folder,
                                                const FileKind& kind) const {
        return (folder / output_name).concat(kind.extension);
    }
    /// Tells `outcome` of the file, or of why it could not be written.
    void write(const std::filesystem::path& folder, const FileKind& kind, std::string_view bytes,
               Outcome& outcome) const;
};

using Work = std::function<void(const Task&, Outcome&)>;

/// Calls `work` for each level, from several threads, and then reports the outcomes in the order of the
/// files. A bad file or level stops no other.
[[nodiscard]] Status run_batch(const BatchOptions& options, const Wording& wording, const Work& work);

}  // namespace foothold::cli
