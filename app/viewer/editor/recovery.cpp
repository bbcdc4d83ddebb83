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

json json_of(const std::vector<session::LevelText>& levels) {
    json list;
    json prefaces = json::array();
    std::map<const std::string*, int> places{{nullptr, -1}};  // Many levels share one preface.
    for (const session::LevelText& level : levels) {
        const auto [place, is_new] =
            places.emplace(level.origin.preface.get(), static_cast<int>(prefaces.size()));
        if (is_new) prefaces.push_back(*level.origin.preface);
        list.push_back({{"name", level.name},
                        {"text", level.text},
                        {"note", level.note},
                        {"preface", place->second},
                        {"comments", level.origin.comments}});
    }
    return {{"levels", std::move(list)}, {"prefaces", std::move(prefaces)}};
}

std::vector<session::LevelText> levels_from(const json& saved) {
    std::map<int, std::shared_ptr<const std::string>> prefaces;
    for (const json& preface : saved.at("prefaces"))
        prefaces.emplace(static_cast<int>(prefaces.size()),
                         std::make_shared<const std::string>(preface.get<std::string>()));
    std::vector<session::LevelText> levels;
    const json& list = saved.at("levels");
    do {  // With none, at() finds it damaged.
        const json& entry = list.at(levels.size());
        session::LevelText& level = levels.emplace_back();
        entry.at("name").get_to(level.name);
        entry.at("text").get_to(level.text);
        entry.at("note").get_to(level.note);
        entry.at("comments").get_to(level.origin.comments);
        level.origin.preface = prefaces[entry.at("preface").get<int>()];
    } while (levels.size() < list.size());
    return levels;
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
        document = Document::unsaved(
            show, levels_from(saved),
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
    json saved = json_of(document.draft().levels());
    saved["file"] = document.home().path.string();
    saved["file_hash"] = document.home().hash;
    return write_versioned(copy_, std::move(saved));
}

void Recovery::discard() {
    std::error_code ignored;
    if (!copy_.empty()) fs::remove(copy_, ignored);
    unlock();
}

}  // namespace foothold::viewer
