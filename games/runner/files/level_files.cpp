#include "runner/files/level_files.hpp"

#include <fmt/format.h>

#include <array>
#include <iterator>

#include "runner/files/apple_disk.hpp"
#include "runner/files/total_recall.hpp"
#include "runner/files/words.hpp"

namespace foothold::runner {
namespace {

namespace fs = std::filesystem;
using formats::Result;

/// The files that count in a folder. A file that is named on its own may end in anything.
constexpr std::array<std::string_view, 5> level_extensions{".txt", ".dsk", ".do", ".po",
                                                           total_recall_extension};

tl::unexpected<formats::Error> refusal(std::string file, std::string what, std::string remedy) {
    return tl::unexpected(
        formats::Error{.file = std::move(file), .what = std::move(what), .remedy = std::move(remedy)});
}

Levels imported(Levels levels) {
    for (session::LevelText& level : levels) level.origin.is_imported = true;
    return levels;
}

/// Sorts "Level 2" before "level 10".
std::string sort_key(const std::string& name) {
    std::string key;
    for (std::size_t at = 0; at < name.size();) {
        const std::size_t digits = std::min(name.find_first_not_of("0123456789", at), name.size()) - at;
        key += digits > 0 ? fmt::format("{:0>20}", name.substr(at, digits))
                          : std::string(1, upper_case(name[at]));
        at += std::max<std::size_t>(digits, 1);
    }
    return key + '\0' + name;
}

bool is_level_file(const fs::directory_entry& entry) {
    std::error_code ignored;  // Reading it reports that.
    const std::string extension = entry.path().extension().string();
    return !entry.is_directory(ignored) && !entry.path().filename().string().starts_with('.') &&
           std::ranges::any_of(level_extensions, [&](auto known) { return is_word(extension, known); });
}

Result<Levels> read_file(const fs::path& path) {
    return formats::read_bytes(path).and_then(
        [&](std::string bytes) { return decode_levels(path.string(), std::move(bytes)); });
}

Result<Levels> read_folder(const fs::path& folder) {
    std::map<std::string, fs::path> files;
    std::error_code cause;
    for (fs::directory_iterator entry(folder, cause); !cause && entry != end(entry); entry.increment(cause)) {
        if (is_level_file(*entry)) files[sort_key(entry->path().filename().string())] = entry->path();
    }
    if (cause)
        return refusal(folder, "cannot read the folder: " + cause.message(), "give one that you can read");
    if (files.empty()) {
        return refusal(folder, "the folder holds no level files",
                       fmt::format("their names end in {}", fmt::join(level_extensions, ", ")));
    }
    Levels levels;
    for (const auto& [key, file] : files) {
        Result<Levels> more = read_file(file);
        if (!more) return more;
        std::ranges::move(*more, std::back_inserter(levels));
    }
    return imported(std::move(levels));
}

}  // namespace

Result<Levels> read_levels(const fs::path& path) {
    std::error_code ignored;  // Reading it reports that.
    return fs::is_directory(path, ignored) ? read_folder(path) : read_file(path);
}

Result<Levels> decode_levels(const std::string& file, std::string bytes) {
    const bool is_binary = bytes.find('\0') != std::string::npos;  // Or UTF-16.
    const std::size_t size = bytes.size();
    std::optional<Result<Levels>> disk;
    if (size == apple_disk_bytes) disk = parse_apple_disk(file, bytes).map(imported);
    if (disk && *disk && is_binary) return *disk;

    const Result<formats::Source> source = formats::source_of(file, std::move(bytes));
    if (source)
        return is_total_recall(*source) ? parse_total_recall(*source).map(imported)
                                        : parse_level_text(*source);
    if (disk) return *disk;
    if (!is_binary) return tl::unexpected(source.error());
    return refusal(
        file,
        fmt::format("this is neither UTF-8 text nor an Apple II disk image, which has {} bytes and not {}",
                    apple_disk_bytes, size),
        "save text as UTF-8; unpack an image, or convert it to .dsk");
}

std::vector<session::Export> level_exports() {
    return {{"Level text", ".txt", level_text_of},
            {"Total Recall backup", total_recall_extension, total_recall_backup_of}};
}

}  // namespace foothold::runner
