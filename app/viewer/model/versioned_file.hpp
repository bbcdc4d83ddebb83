#pragma once
#include <foothold/kit/game.hpp>
#include <nlohmann/json.hpp>

/// The viewer's own files: each a JSON object with a "version".
namespace foothold::viewer {

inline constexpr int file_version = 1;

/// Gives the file, if there is one, to `take`, which may throw nlohmann::json::exception to say that it is
/// damaged. A damaged file is renamed. False if what is now at `path` must not be written over.
bool read_versioned(const std::filesystem::path& path, const std::function<void(const nlohmann::json&)>& take,
                    std::vector<session::Error>& troubles);

[[nodiscard]] session::Result<void> write_versioned(const std::filesystem::path& path,
                                                    nlohmann::json document);

}  // namespace foothold::viewer
