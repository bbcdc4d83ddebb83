#include "viewer/model/folders.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <cstdlib>
#include <ctime>

namespace foothold::viewer {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t longest_title = 40;

/// The specification has a relative path ignored.
fs::path folder_from(const char* variable, const fs::path& otherwise) {
    const char* value = std::getenv(variable);  // NOLINT(concurrency-mt-unsafe): nothing sets any.
    return value != nullptr && value[0] == '/' ? fs::path(value) : otherwise;
}

fs::path home() {
    return folder_from("HOME", ".");
}

std::string local_time(std::time_t time, const char* format) {
    std::tm parts{};
    localtime_r(&time, &parts);
    std::array<char, 64> text{};
    return {text.data(), std::strftime(text.data(), text.size(), format, &parts)};
}

}  // namespace

Folders Folders::of_user(std::string_view game) {
    return {folder_from("XDG_CONFIG_HOME", home() / ".config") / "foothold" / game,
            folder_from("XDG_DATA_HOME", home() / ".local/share") / "foothold" / game};
}

fs::path unused(const fs::path& path) {
    fs::path candidate = path;
    std::error_code ignored;
    for (int number = 2; fs::exists(fs::symlink_status(candidate, ignored)); ++number)
        candidate.replace_filename(path.stem().concat("-").concat(std::to_string(number))) +=
            path.extension();
    return candidate;
}

fs::path dated_name(const fs::path& folder, std::string_view title, std::string_view extension) {
    std::string name = local_time(std::time(nullptr), "%Y%m%d-%H%M%S-");
    for (const unsigned char byte : title.substr(0, longest_title)) {
        if (byte < 0x80 && std::isalnum(byte) != 0) {
            name += static_cast<char>(std::tolower(byte));
        } else if (name.back() != '-') {
            name += '-';
        }
    }
    if (name.back() == '-') name.pop_back();
    return unused(folder / name.append(extension));
}

std::vector<fs::path> files_in(const fs::path& folder, std::string_view extension) {
    std::vector<std::pair<fs::file_time_type, fs::path>> found;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        std::error_code ignored;
        if (entry->path().extension() == extension && entry->is_regular_file(ignored))
            found.emplace_back(entry->last_write_time(ignored), entry->path());
    }
    std::sort(found.rbegin(), found.rend());
    std::vector<fs::path> files(found.size());
    std::ranges::transform(found, files.begin(), [](const auto& file) { return file.second; });
    return files;
}

std::string date_of(const fs::path& file) {
    struct stat status {};
    return stat(file.c_str(), &status) == 0 ? local_time(status.st_mtime, "%Y-%m-%d %H:%M") : "";
}

std::string abbreviated(const fs::path& path) {
    const std::string prefix = home() / "";
    const bool is_inside = prefix.size() > 2 && path.native().starts_with(prefix);
    return is_inside ? "~/" + path.native().substr(prefix.size()) : path.native();
}

fs::path expanded(std::string_view typed) {
    return typed.starts_with("~/") ? home() / typed.substr(2) : fs::path(typed);
}

}  // namespace foothold::viewer
