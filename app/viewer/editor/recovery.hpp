#pragma once
#include "viewer/editor/document.hpp"

namespace foothold::viewer {

/// One editor's copy of its unsaved work, which outlasts a kill. The editor holds a lock beside it, so that
/// another window can tell a copy that is in use from one that was abandoned.
class Recovery {
public:
    explicit Recovery(std::filesystem::path folder) : folder_(std::move(folder)) {}
    Recovery(const Recovery&) = delete;
    Recovery& operator=(const Recovery&) = delete;
    /// Leaves the copy, if there is one.
    ~Recovery() { unlock(); }

    /// The copies that no editor holds, the newest first.
    [[nodiscard]] static std::vector<std::filesystem::path> abandoned(const std::filesystem::path& folder);
    /// Reads one, and holds it from now on as this editor's own.
    [[nodiscard]] session::Result<Document> adopt(const session::Show& show,
                                                  const std::filesystem::path& copy);

    /// Brings the copy up to date, or removes it if the document has no changes.
    [[nodiscard]] session::Result<void> keep(const Document& document);
    void discard();

private:
    [[nodiscard]] bool lock(const std::filesystem::path& copy);
    void unlock();

    std::filesystem::path folder_;
    std::filesystem::path copy_;
    int lock_ = -1;
};

}  // namespace foothold::viewer
