#include "viewer/editor/recovery.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "viewer/model/folders.hpp"
#include "viewer/model/versioned_file.hpp"

namespace foothold::viewer {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;

fs::path lock_of(fs::path copy) {
    return copy.replace_extension(".lock");
}

}  // namespace

bool Recovery::lock(const fs::path& copy) {
    unlock();
    const int file = open(lock_of(copy).c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    // Where there can be no lock, the work must still be kept and offered.
    if (flock(file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        close(file);
        return false;
    }
    lock_ = file;
    copy_ = copy;
    return true;
}

void Recovery::unlock() {
    std::error_code ignored;
    if (lock_ >= 0) {
        fs::remove(lock_of(copy_), ignored);
        close(std::exchange(lock_, -1));
    }
    copy_.clear();
}

std::vector<fs::path> Recovery::abandoned(const fs::path& folder) {
    std::vector<fs::path> copies = files_in(folder, ".json");
    std::erase_if(copies, [&](const fs::path& copy) { return !Recovery(folder).lock(copy); });
    return copies;
}

session::Result<Document> Recovery::adopt(const session::Show& show, const fs::path& copy) {
    std::vector<session::Error> troubles;
    std::optional<Document> document;
    const auto take = [&](const json& saved) {
        std::vector<session::LevelText> levels;
        const json& list = saved.at("levels");
        do {  // With none, at() finds it damaged.
            const json& level = list.at(levels.size());
            levels.push_back({level.at("name").get<std::string>(), level.at("text").get<std::string>(),
                              level.at("note").get<std::string>()});
        } while (levels.size() < list.size());
        document = Document::unsaved(
            show, std::move(levels),
            {saved.at("file").get<std::string>(), saved.at("file_hash").get<std::uint64_t>()});
    };
    if (lock(copy)) read_versioned(copy, take, troubles);
    if (document) return std::move(*document);
    unlock();
    return tl::unexpected(troubles.empty()
                              ? session::Error{.file = copy, .what = "another window has taken it"}
                              : troubles.front());
}

session::Result<void> Recovery::keep(const Document& document) {
    if (!document.is_changed()) {
        discard();
        return {};
    }
    std::error_code ignored;
    fs::create_directories(folder_, ignored);
    for (int attempt = 1; copy_.empty() && !lock(dated_name(folder_, std::to_string(attempt), ".json"));)
        ++attempt;
    json levels;
    for (const session::LevelText& level : document.draft().levels())
        levels.push_back({{"name", level.name}, {"text", level.text}, {"note", level.note}});
    const Origin& origin = document.origin();
    return write_versioned(
        copy_, {{"file", origin.path.string()}, {"file_hash", origin.hash}, {"levels", std::move(levels)}});
}

void Recovery::discard() {
    std::error_code ignored;
    if (!copy_.empty()) fs::remove(copy_, ignored);
    unlock();
}

}  // namespace foothold::viewer
