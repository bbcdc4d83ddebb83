#include "viewer/screens/editor.hpp"

namespace foothold::viewer {
namespace {

namespace fs = std::filesystem;

using Chosen = std::function<void(const fs::path&)>;

class FileChooser {
public:
    FileChooser(App& app, std::string verb, const fs::path& start, Chosen chosen)
        : app_(&app), verb_(std::move(verb)), chosen_(std::move(chosen)), name_(start.filename()) {
        enter(start.parent_path());
    }

    Page operator()() {
        Page page{.heading = verb_, .text = "In " + abbreviated(folder_), .width = 860, .field = &name_};
        page.items.push_back({verb_, [this] { pick(name_, true); }, "the name or path above"});
        page.items.push_back({"Cancel", [this] { app_->pop(); }});
        for (const Entry& entry : entries_)
            page.items.push_back({entry.second, [this, name = entry.second] { pick(name, false); },
                                  entry.first ? "" : "folder"});
        return page;
    }

private:
    /// Whether it is a file, and its name.
    using Entry = std::pair<bool, std::string>;

    void enter(const fs::path& folder) {
        folder_ = (folder / "").lexically_normal().parent_path();
        entries_.clear();
        if (folder_.has_relative_path()) entries_.emplace_back(false, "..");
        std::error_code error;
        for (fs::directory_iterator entry(folder_, error), end; !error && entry != end;
             entry.increment(error)) {
            std::error_code ignored;
            const std::string name = entry->path().filename();
            if (!name.starts_with('.')) entries_.emplace_back(!entry->is_directory(ignored), name);
        }
        std::ranges::sort(entries_);
    }

    void pick(const std::string& name, bool was_typed) {
        const std::string_view wanted = was_typed ? formats::trimmed(name) : name;
        if (wanted.empty()) return;
        const fs::path path = (folder_ / expanded(wanted)).lexically_normal();
        std::error_code ignored;
        // The data folder's parents may not have been made yet.
        if (wanted != ".." && !fs::is_directory(path, ignored)) return chosen_(path);
        enter(path);
        if (was_typed) name_.clear();
    }

    App* app_;
    std::string verb_;
    Chosen chosen_;
    std::string name_;
    fs::path folder_;
    std::vector<Entry> entries_;
};

}  // namespace

void open_file_chooser(App& app, const std::string& verb, const fs::path& start, const Chosen& chosen) {
    app.push(FileChooser(app, verb, start, chosen));
}

}  // namespace foothold::viewer
