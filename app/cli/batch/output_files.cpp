#include "cli/batch/output_files.hpp"

#include <fmt/format.h>
#include <sys/stat.h>

#include <cerrno>
#include <fstream>
#include <sstream>

#include "cli/print/junit.hpp"
#include "fit/fit.hpp"
#include "scene/draw/gif.hpp"
#include "scene/draw/png.hpp"

namespace foothold::cli {

const FileKind proof_file{"proof", ".inputs", [](std::string_view /*bytes*/) { return true; }};
const FileKind picture_file{"picture", ".png", scene::is_our_png};
const FileKind animation_file{"animation", ".gif", scene::is_our_gif};
const FileKind junit_file{"report", ".xml", is_junit};
const FileKind body_file{"body", ".toml",
                         [](std::string_view bytes) { return bytes.starts_with(fit::body_text_opening); }};

OutputFiles::OutputFiles(std::span<const std::string> inputs) {
    for (const std::string& input : inputs) {
        if (const std::optional<Identity> identity = identity_of(input)) inputs_.insert(*identity);
    }
}

std::optional<OutputFiles::Identity> OutputFiles::identity_of(const std::filesystem::path& path) {
    struct stat facts {};
    if (stat(path.c_str(), &facts) != 0 || !S_ISREG(facts.st_mode)) return std::nullopt;
    return Identity{facts.st_dev, facts.st_ino};
}

bool OutputFiles::must_keep(const std::filesystem::path& path, const FileKind& kind) const {
    const std::optional<Identity> identity = identity_of(path);
    if (!identity) return false;
    if (inputs_.contains(*identity)) return true;
    const std::ifstream stream(path, std::ios::binary);
    std::ostringstream bytes;
    bytes << stream.rdbuf();
    return !stream || (!bytes.view().empty() && !kind.is_replaceable(bytes.view()));
}

std::optional<formats::Error> OutputFiles::write(const std::filesystem::path& path, const FileKind& kind,
                                                 std::string_view bytes) const {
    if (must_keep(path, kind)) {
        return formats::Error{
            .file = path,
            .what = fmt::format("the {} would overwrite a file that is not an earlier one", kind.name),
            .remedy = "write it somewhere else, or move that file away"};
    }
    std::error_code cause;
    if (path.has_parent_path()) std::filesystem::create_directories(path.parent_path(), cause);
    if (!cause) {
        std::ofstream stream(path, std::ios::binary);
        if (stream << bytes << std::flush) return std::nullopt;
        cause = {errno, std::generic_category()};
    }
    return formats::Error{.file = path,
                          .what = fmt::format("cannot write the {}: {}", kind.name, cause.message()),
                          .remedy = "choose a place that you can write to"};
}

void OutputFiles::discard(const std::filesystem::path& path, const FileKind& kind) const {
    std::error_code ignored;  // A folder that cannot be changed has been reported by write().
    if (identity_of(path) && !must_keep(path, kind)) std::filesystem::remove(path, ignored);
}

}  // namespace foothold::cli
