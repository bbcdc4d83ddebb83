#include "viewer/model/versioned_file.hpp"

#include "viewer/model/folders.hpp"

namespace foothold::viewer {

bool read_versioned(const std::filesystem::path& path, const std::function<void(const nlohmann::json&)>& take,
                    std::vector<session::Error>& troubles) {
    const auto leave = [&](std::string what) {
        troubles.push_back({.file = abbreviated(path),
                            .what = std::move(what),
                            .remedy = "It is left as it is, and nothing is saved to it."});
        return false;
    };
    std::error_code error;
    if (!std::filesystem::exists(path, error) && !error) return true;
    session::Result<std::string> bytes = formats::read_bytes(path);
    if (!bytes) return leave(bytes.error().what);
    try {
        const session::Result<formats::Source> source = formats::source_of(path, std::move(*bytes));
        const auto document = nlohmann::json::parse(source ? source->text : "");
        if (document.at("version").get<double>() > file_version) return leave("it is from a newer Foothold");
        take(document);
        return true;
    } catch (const nlohmann::json::exception&) {
        const std::filesystem::path aside = unused(path.native() + ".damaged");
        std::filesystem::rename(path, aside, error);
        if (error) return leave("it is damaged");
        troubles.push_back({.file = abbreviated(path),
                            .what = "it is damaged",
                            .remedy = "It has been kept as " + aside.filename().string() + "."});
        return true;
    }
}

session::Result<void> write_versioned(const std::filesystem::path& path, nlohmann::json document) {
    document["version"] = file_version;
    return formats::write_atomically(
        path, document.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n');
}

}  // namespace foothold::viewer
