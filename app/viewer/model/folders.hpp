#pragma once
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace foothold::viewer {

/// Where one game's files are kept. None need exist yet.
struct Folders {
    std::filesystem::path config;
    std::filesystem::path data;

    /// By the XDG Base Directory Specification.
    [[nodiscard]] static Folders of_user(std::string_view game);

    [[nodiscard]] std::filesystem::path settings() const { return config / "settings.json"; }
    [[nodiscard]] std::filesystem::path progress() const { return data / "progress.json"; }
    [[nodiscard]] std::filesystem::path replays() const { return data / "replays"; }
    [[nodiscard]] std::filesystem::path levels() const { return data / "levels"; }
    [[nodiscard]] std::filesystem::path recovery() const { return data / "recovery"; }
};

/// `path` if nothing is there, or else the same with the first free number before its extension.
[[nodiscard]] std::filesystem::path unused(const std::filesystem::path& path);
/// An unused name in `folder` from the date, the time and what is safe of `title`.
[[nodiscard]] std::filesystem::path dated_name(const std::filesystem::path& folder, std::string_view title,
                                               std::string_view extension);
/// The newest first. Empty if there is no such folder.
[[nodiscard]] std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder,
                                                          std::string_view extension);
/// When it was last written, in local time, such as "2027-01-04 18:05".
[[nodiscard]] std::string date_of(const std::filesystem::path& file);

/// With ~ for the home folder, and back again.
[[nodiscard]] std::string abbreviated(const std::filesystem::path& path);
[[nodiscard]] std::filesystem::path expanded(std::string_view typed);

}  // namespace foothold::viewer
